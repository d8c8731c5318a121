from collections.abc import Mapping
from os import PathLike
from typing import Any, final

import numpy as np
from numpy.typing import NDArray

__all__ = ["Batch", "FEATURES", "FEATURE_LIMIT", "STEPS_PER_SECOND"]

FEATURES: int
FEATURE_LIMIT: float
STEPS_PER_SECOND: int

@final
class Batch:
    def __new__(
        cls,
        count: int,
        mission: str | None,
        config: str | PathLike[str] | Mapping[str, Any] | None,
        continuous: bool,
        max_steps: int | None,
    ) -> Batch: ...
    def __deepcopy__(self, memo: object) -> Batch: ...
    def reset(self, index: int, seed: int | None) -> None: ...
    def step(
        self, actions: NDArray[np.int64] | NDArray[np.float64]
    ) -> tuple[
        NDArray[np.float32],
        NDArray[np.float64],
        NDArray[np.bool_],
        NDArray[np.bool_],
        list[tuple[int, dict[str, Any]]],
    ]: ...
    def observations(self) -> NDArray[np.float32]: ...
    def picture(self, index: int) -> NDArray[np.uint8]: ...
    def save_replay(self, index: int, path: str | PathLike[str]) -> None: ...
