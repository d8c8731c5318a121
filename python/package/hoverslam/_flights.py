"""What the single and the vector environment share: the native batch, its spaces, and the checks on its input."""

import reprlib
from collections.abc import Mapping
from os import PathLike
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from hoverslam._native import FEATURE_LIMIT, FEATURES, STEPS_PER_SECOND, Batch

Path = str | PathLike[str]
Config = Path | Mapping[str, Any]
Observation = NDArray[np.float32]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": STEPS_PER_SECOND}
# The game's seeds have 64 bits, and Gymnasium's any number.
SEEDS = 2**64


class Flights:
    def __init__(
        self,
        count: int,
        mission: str | None,
        config: Config | None,
        continuous: bool,
        render_mode: str | None,
        max_steps: int | None = None,
    ) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"render_mode must be None or 'rgb_array', not {render_mode!r}")
        if not isinstance(mission, str | None):
            raise TypeError(f"mission must be an id such as 'night', not {mission!r}")
        if continuous not in (False, True):
            raise TypeError(f"continuous must be True or False, not {continuous!r}")
        self._batch = Batch(count, mission, config, bool(continuous), max_steps)
        self._continuous = continuous
        self._unseeded = set(range(count))
        self.observation_space = spaces.Box(-FEATURE_LIMIT, FEATURE_LIMIT, (FEATURES,), np.float32)
        self.action_space: spaces.Space[Any] = (
            spaces.Box(-1, 1, (2,), np.float32) if continuous else spaces.Discrete(4)
        )

    @property
    def batch(self) -> Batch:
        """The native episodes, once each has been reset."""
        if self._unseeded:
            raise gymnasium.error.ResetNeeded("there is no episode yet: call reset() first")
        return self._batch

    def reset(self, index: int, seed: int | None, random: np.random.Generator) -> None:
        """Begins an episode. `random` is drawn from only if this one has never had a seed."""
        if seed is None and index in self._unseeded:
            seed = int(random.integers(2**32))
        self._batch.reset(index, None if seed is None else seed % SEEDS)
        self._unseeded.discard(index)

    def actions(self, given: ArrayLike, shape: tuple[int, ...]) -> NDArray[Any]:
        """The array that the batch takes, with one action for each place in `shape`. The batch checks the values."""
        try:
            array = np.asarray(given)
        except ValueError as cause:
            raise ValueError(f"action {reprlib.repr(given)} is not an array: {cause}") from None
        if self._continuous:
            if array.shape == (*shape, 2) and array.dtype.kind in "fiu":
                return np.ascontiguousarray(array, np.float64).reshape(-1, 2)
            wanted = f"[main engine, steering] from -1 to 1, in shape {(*shape, 2)}"
        else:
            if array.shape == shape and array.dtype.kind in "iu":
                return np.ascontiguousarray(array, np.int64)
            wanted = f"an integer from 0 to 3, in shape {shape}, unless continuous=True"
        raise ValueError(
            f"action {reprlib.repr(given)} is {array.dtype} in shape {array.shape}, and must be {wanted}"
        )
