"""The single environment."""

import copy
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import ArrayLike, NDArray

from hoverslam._flights import METADATA, Config, Flights, Observation, Path


class HoverslamEnv(gymnasium.Env[Observation, ArrayLike], EzPickle):
    """The landing phase of a flight, in steps of 4 ticks. docs/programming/learning.md has the observation and the reward.

    Args:
        mission: A mission's id, such as "storm". Left out, the default flight.
        config: Changes to lay over it: a TOML file, or a dict such as `{"world": {"gravity": 1.62}}`.
        continuous: Whether an action is `[main engine, steering]`, each from -1 to 1, in place of
            0 (nothing), 1 (left), 2 (main engine) or 3 (right).
        render_mode: None or "rgb_array".
    """

    metadata = METADATA

    def __init__(
        self,
        mission: str | None = None,
        config: Config | None = None,
        continuous: bool = False,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, mission, config, continuous, render_mode)
        self._flights = Flights(1, mission, config, continuous, render_mode)
        self._last_step: tuple[bool, bool, dict[str, Any]] | None = None
        self.continuous = continuous
        self.render_mode = render_mode
        self.observation_space = self._flights.observation_space
        self.action_space = self._flights.action_space

    def __deepcopy__(self, memo: dict[int, Any]) -> "HoverslamEnv":
        """Copies the episode under way too. Without this, `EzPickle` would copy only the arguments."""
        twin = memo[id(self)] = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begins the flight that the game has for `seed`. It also fixes the flights of later resets with none."""
        super().reset(seed=seed)
        self._flights.reset(0, seed, self.np_random)
        self._last_step = None
        return self._flights.batch.observations()[0], {}

    def step(self, action: ArrayLike) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """The `info` of the last step has the flight's `seed`, `outcome`, `score` and `is_success`."""
        batch, actions = self._flights.batch, self._flights.actions(action, ())
        if self._last_step:
            gymnasium.logger.warn("step() does nothing once the episode has ended: call reset()")
            ended, cut_short, info = self._last_step
            return batch.observations()[0], 0.0, ended, cut_short, dict(info)
        observations, rewards, terminated, truncated, endings = batch.step(actions)
        ended, cut_short, info = terminated.item(), truncated.item(), endings[0][1] if endings else {}
        if endings:
            self._last_step = ended, cut_short, dict(info)
        return observations[0], rewards.item(), ended, cut_short, info

    def render(self) -> NDArray[np.uint8] | None:
        """A picture of 600 by 400 pixels."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs an environment made with render_mode='rgb_array'")
            return None
        return self._flights.batch.picture(0)

    def save_replay(self, path: Path) -> None:
        """Writes this episode for `hoverslam replay`. If it has not ended, the rest is flown with hands off."""
        self._flights.batch.save_replay(0, path)
