"""Measures the vector environments of Hoverslam and LunarLander-v3 in one run, each on one core.

Needs `pip install ./python box2d pygame`. docs/programming/learning.md has the figures.
"""

import statistics
import time

import gymnasium

ROUNDS = 5
RESETS = 5
# Each is stepped for this many CPU seconds in a round, which covers many episodes.
SECONDS = 0.5


def measure(env_id: str, mode: str, count: int) -> tuple[float, float]:
    """Steps per CPU second under random actions, with autoresets; and CPU microseconds for one reset."""
    envs = gymnasium.make_vec(env_id, count, vectorization_mode=mode)
    envs.action_space.seed(1)
    actions = [envs.action_space.sample() for _ in range(1000)]
    envs.reset(seed=1)
    start = time.process_time()
    for _ in range(RESETS):
        envs.reset()
    reset_us = 1e6 * (time.process_time() - start) / (RESETS * count)

    steps, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        for _ in range(10):
            envs.step(actions[steps % len(actions)])
            steps += 1
    return steps * count / (time.process_time() - start), reset_us


if __name__ == "__main__":
    print(f"Medians of {ROUNDS} rounds, with Gymnasium {gymnasium.__version__}")
    print(f"{'num_envs':>8} {'steps/s':>10} {'peer':>7} {'ratio':>6} {'reset µs':>9} {'peer':>6}")
    for count in 4, 16, 64, 256:
        rounds = []
        # They take turns, so that both meet the same load on the machine.
        for _ in range(ROUNDS):
            ours, our_reset = measure("hoverslam:Hoverslam-v0", "vector_entry_point", count)
            peer, peer_reset = measure("LunarLander-v3", "sync", count)
            rounds.append((ours, peer, ours / peer, our_reset, peer_reset))
        medians = map(statistics.median, zip(*rounds))
        print("{:8} {:10.0f} {:7.0f} {:6.0f} {:9.1f} {:6.0f}".format(count, *medians))
