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
# The name of each steering's case in benches/simulation.rs.
CASES = {"thrusters": "autopilot", "tilt": "autopilot, tilt"}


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


def hoverslam(case: str) -> float:
    """The same figure for one case of the Rust benchmark."""
    command = ["cargo", "bench", "--quiet", "--no-default-features", "--bench", "simulation", "--", case]
    root = Path(__file__).parent.parent
    table = subprocess.run(command, cwd=root, check=True, stdout=subprocess.PIPE, text=True).stdout
    _nanoseconds, speed, _allocations = table.splitlines()[-1].removeprefix(case).split()
    return float(speed)


if __name__ == "__main__":
    print(f"Simulated seconds per CPU second, with Gymnasium {gymnasium.__version__}")
    print(f"{'steering':<10} {'Hoverslam':>10} {'LunarLander':>12} {'ratio':>6}")
    ratios: dict[str, list[float]] = {steering: [] for steering in CASES}
    # They take turns, so that all meet the same load on the machine.
    for _ in range(ROUNDS):
        speeds = {steering: hoverslam(case) for steering, case in CASES.items()}
        peer = lunar_lander()
        for steering, speed in speeds.items():
            ratios[steering].append(speed / peer)
            print(f"{steering:<10} {speed:10.0f} {peer:12.0f} {speed / peer:6.0f}")
    for steering, found in ratios.items():
        print(f"Median ratio with {steering}: {statistics.median(found):.0f} ({min(found):.0f} to {max(found):.0f})")
