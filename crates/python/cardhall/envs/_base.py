"""What every kind of environment has."""

import copy
from collections.abc import Sequence
from typing import Any, Self, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardhall._native import Batch

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Flags: TypeAlias = NDArray[np.bool_]
Info: TypeAlias = dict[str, Any]

RENDERING = {"render_modes": ["ansi", "human"], "render_fps": 1}


class Base:
    """A batch of games in Rust. A copy or a pickle goes on with the same games, by itself."""

    features: list[str]
    """The name of each number of an observation."""
    moves: list[str]
    """The move that each action stands for."""
    np_random: np.random.Generator
    _followed: np.random.Generator | None = None
    """The `np_random` that the games in Rust have their chance from."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        if render_mode not in (None, "ansi", "human"):
            # Stable-Baselines3 asks for pictures first, and does without after a TypeError.
            raise TypeError(f"render_mode: expected 'ansi' or 'human', found {render_mode!r}")
        self._batch, self.render_mode = batch, render_mode
        self.features = [name for name, _, _ in self._batch.features]
        self.moves = self._batch.actions

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_ezpickle_args" in state:
            # The first release pickled only the arguments.
            state = vars(type(self)(*state["_ezpickle_args"], **state["_ezpickle_kwargs"]))
        vars(self).update(state)

    def _new_seeds(self) -> list[int] | None:
        """A seed for each table, if `np_random` has been replaced."""
        if self.np_random is self._followed:
            return None
        self._followed = self.np_random
        seeds: list[int] = self.np_random.integers(2**63, size=self._batch.environments).tolist()
        return seeds

    def _follow_np_random(self) -> None:
        """Lets a new `np_random` deal the rest of the episodes in progress."""
        if seeds := self._new_seeds():
            self._batch.reshuffle(seeds)

    def _observations(self) -> spaces.Space[Any]:
        low, high = np.array([bounds for _, *bounds in self._batch.features], np.float32).T
        return spaces.Box(low, high)

    def _actions(self) -> "spaces.Discrete[np.int64]":
        return spaces.Discrete(len(self.moves))

    def _draw(self, environment: int = 0, agent: int = 0) -> str | None:
        if self.render_mode is None:
            return None
        board = repr(self._batch.view(environment, agent))
        if self.render_mode == "ansi":
            return board
        print(board, end="\n\n")
        return None


def listed(opponent: str | Sequence[str] | None) -> Sequence[str] | None:
    if callable(opponent):
        raise TypeError("opponent: expected a built-in bot; in SelfPlayEnv you move every seat")
    return [opponent] if isinstance(opponent, str) else opponent
