"""Measures Hoverslam and Gymnasium's LunarLander-v3 in one run, each on one core under its own pilot.

Needs `pip install gymnasium box2d pygame`. docs/developing/performance.md has the method and the figures.
"""

import statistics
import subprocess
import time
from pathlib import Path

import gymnasium
from gymnasium.envs.box2d.lunar_lander import FPS, heuristic

EPISODES = 100
ROUNDS = 5


def lunar_lander() -> float:
    """Simulated seconds per CPU second, with no drawing."""
    env = gymnasium.make("LunarLander-v3")
    steps = 0
    start = time.process_time()
    for seed in range(EPISODES):
        state, _ = env.reset(seed=seed)
        ended = cut_short = False
        while not (ended or cut_short):
            state, _, ended, cut_short, _ = env.step(heuristic(env, state))
            steps += 1
    return steps / float(FPS) / (time.process_time() - start)


def hoverslam() -> float:
    """The same figure for the default flight, from the Rust benchmark."""
    command = ["cargo", "bench", "--quiet", "--bench", "simulation", "--", "autopilot"]
    root = Path(__file__).parent.parent
    table = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout
    return float(table.split()[-1])


if __name__ == "__main__":
    # They take turns, so that both meet the same load on the machine.
    rounds = [(hoverslam(), lunar_lander()) for _ in range(ROUNDS)]
    print(f"Simulated seconds per CPU second, with Gymnasium {gymnasium.__version__}")
    print(f"{'Hoverslam':>10} {'LunarLander':>12} {'ratio':>6}")
    for ours, peer in rounds:
        print(f"{ours:10.0f} {peer:12.0f} {ours / peer:6.0f}")
    print(f"Median ratio: {statistics.median(ours / peer for ours, peer in rounds):.0f}")
