"""Ways to fly that the tests share."""

import json
import os
import subprocess
from pathlib import Path

ID = "hoverslam:Hoverslam-v0"
PROGRAM = os.environ.get("HOVERSLAM_PROGRAM", Path(__file__).parents[2] / "target/debug/hoverslam")


def land(observation):
    """Continuous actions that land the default flight."""
    x, y, vx, vy = observation[:4]
    return [-20 * (vy + 0.5 * y + 0.05), -20 * (vx + 0.5 * x)]


def fly(env, pilot, seed):
    """The total reward, and the last step's terminated, truncated and info."""
    observation, _ = env.reset(seed=seed)
    total = 0.0
    while True:
        observation, reward, terminated, truncated, info = env.step(pilot(observation))
        assert observation in env.observation_space
        total += reward
        if terminated or truncated:
            return total, terminated, truncated, info


def game(*arguments):
    """The flight line that the game prints. It must succeed."""
    return json.loads(subprocess.run([PROGRAM, *arguments], check=True, stdout=subprocess.PIPE).stdout)
