"""The vector environment, which steps in Rust."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from hoverslam._flights import METADATA, Config, Flights, Observation, Path

# Each has a world of its own, so far more than this would not fit in memory.
_MAX_ENVS = 100_000
# Of each key in the `info` of a last step.
_INFO_TYPES = {"seed": np.uint64, "outcome": object, "score": np.int64, "is_success": np.bool_}


class HoverslamVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """`num_envs` of `HoverslamEnv` on one thread, with the results that `SyncVectorEnv` would give.

    The step after an episode's last ignores its action, and returns the first observation of the next.
    """

    metadata = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        mission: str | None = None,
        config: Config | None = None,
        continuous: bool = False,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        if not 1 <= num_envs <= _MAX_ENVS:
            raise ValueError(f"num_envs must be from 1 to {_MAX_ENVS}, not {num_envs}")
        if max_episode_steps is not None and max_episode_steps < 1:
            raise ValueError(f"max_episode_steps must be at least 1, not {max_episode_steps}")
        self._flights = Flights(num_envs, mission, config, continuous, render_mode, max_episode_steps)
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.single_observation_space = self._flights.observation_space
        self.single_action_space = self._flights.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed counts up across the environments. `options["reset_mask"]` picks which to reset."""
        seeds: Sequence[int | None]
        if isinstance(seed, Sequence):
            seeds = seed
        else:
            super().reset(seed=seed)
            seeds = [None] * self.num_envs if seed is None else range(seed, seed + self.num_envs)
        if len(seeds) != self.num_envs or not all(one is None or _is_seed(one) for one in seeds):
            raise ValueError(f"seed must be one integer from 0 or a list of {self.num_envs}, not {seed!r}")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} bools, not {mask!r}")
        for index in np.flatnonzero(mask).tolist():
            self._flights.reset(index, seeds[index], self.np_random)
        return self._flights.batch.observations(), {}

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Every array is new, so it can be kept."""
        batch, actions = self._flights.batch, self._flights.actions(actions, (self.num_envs,))
        observations, rewards, terminated, truncated, endings = batch.step(actions)
        return observations, rewards, terminated, truncated, self._infos(endings) if endings else {}

    def _infos(self, endings: list[tuple[int, dict[str, Any]]]) -> dict[str, Any]:
        """Gymnasium's form: an array for each key, and under `_key` the mask of those that have it."""
        infos: dict[str, Any] = {}
        for key, dtype in _INFO_TYPES.items():
            values = np.empty(self.num_envs, object) if dtype is object else np.zeros(self.num_envs, dtype)
            mask = np.zeros(self.num_envs, np.bool_)
            for index, info in endings:
                values[index], mask[index] = info[key], True
            infos[key], infos[f"_{key}"] = values, mask
        return infos

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:
        """A picture of each environment."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs an environment made with render_mode='rgb_array'")
            return None
        return tuple(self._flights.batch.picture(index) for index in range(self.num_envs))

    def save_replay(self, path: Path, index: int) -> None:
        """Writes one environment's episode. Call it right after the step that ends it: the next one resets."""
        if not 0 <= index < self.num_envs:
            raise IndexError(f"index must be from 0 to {self.num_envs - 1}, not {index}")
        self._flights.batch.save_replay(index, path)


def _is_seed(seed: object) -> bool:
    return isinstance(seed, int) and seed >= 0
