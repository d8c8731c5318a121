"""Measures the vector environments of Hoverslam and LunarLander-v3 in one run, each on one core.

Needs `pip install ./python box2d pygame`. docs/programming/learning.md has the figures.
"""

import statistics
import time

import gymnasium
import numpy as np

ROUNDS = 3
# Each is stepped until its environments have ended this many episodes each, on average, so that resets count in full.
EPISODES = 1
# It is also stepped for at least this many CPU seconds.
SECONDS = 0.5


def measure(env_id: str, mode: str, count: int) -> float:
    """Steps per CPU second under random actions, with autoresets."""
    envs = gymnasium.make_vec(env_id, count, vectorization_mode=mode)
    envs.action_space.seed(1)
    actions = [envs.action_space.sample() for _ in range(1000)]
    envs.reset(seed=1)

    steps, endings, start = 0, 0, time.process_time()
    while endings < EPISODES * count or time.process_time() - start < SECONDS:
        results = [envs.step(actions[(steps + step) % len(actions)]) for step in range(20)]
        steps += len(results)
        endings += int(np.count_nonzero([result[2:4] for result in results]))
    return steps * count / (time.process_time() - start)


if __name__ == "__main__":
    print(f"Medians of {ROUNDS} rounds, with Gymnasium {gymnasium.__version__}")
    print(f"{'num_envs':>8} {'steps/s':>10} {'peer':>7} {'ratio':>6}")
    for count in 16, 256, 1024, 4096:
        rounds = []
        # They take turns, so that both meet the same load on the machine.
        for _ in range(ROUNDS):
            ours = measure("hoverslam:Hoverslam-v0", "vector_entry_point", count)
            peer = measure("LunarLander-v3", "sync", count)
            rounds.append((ours, peer, ours / peer))
        medians = map(statistics.median, zip(*rounds))
        print("{:8} {:10.0f} {:7.0f} {:6.0f}".format(count, *medians))
