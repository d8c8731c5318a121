"""Measures Hoverslam and Gymnasium's LunarLander-v3 in one run, each on one core under its own pilot.

Needs `pip install gymnasium box2d pygame`. docs/performance.md has the method and the figures.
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
    return steps / FPS / (time.process_time() - start)


def hoverslam() -> float:
    """The same figure from the first row of the Rust benchmark, which is the default flight."""
    command = ["cargo", "bench", "--quiet", "--bench", "simulation"]
    root = Path(__file__).parent.parent
    table = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout
    print(table)
    return float(table.splitlines()[1].split()[-1])


if __name__ == "__main__":
    ours = hoverslam()
    peer = statistics.median(lunar_lander() for _ in range(ROUNDS))
    print(f"LunarLander-v3 (Gymnasium {gymnasium.__version__}): {peer:.0f} simulated s per CPU s")
    print(f"Hoverslam: {ours:.0f}, which is {ours / peer:.0f} times as many")
