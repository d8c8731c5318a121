"""Hoverslam as a Gymnasium environment: `gymnasium.make("hoverslam:Hoverslam-v0")`."""

import gymnasium

from hoverslam.env import HoverslamEnv
from hoverslam.vector import HoverslamVectorEnv

__all__ = ["HoverslamEnv", "HoverslamVectorEnv"]

gymnasium.register(
    id="Hoverslam-v0",
    entry_point="hoverslam.env:HoverslamEnv",
    vector_entry_point="hoverslam.vector:HoverslamVectorEnv",
    reward_threshold=200,
)
