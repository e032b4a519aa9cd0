from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from cardhall._commands import Path, Setting
from cardhall._native import Batch, View
from cardhall.envs._base import RENDERING, Base, Flags, Info, Observation, listed


class Env(Base, gymnasium.Env[Observation, np.int64]):
    """One agent against built-in bots, for Gymnasium.

    `opponent` is a bot's name, or a list for a larger table. Without a `seat`, each duel draws one.
    `info` holds the `action_mask`, and whether an `illegal` action has forfeited the episode.
    """

    metadata = RENDERING

    def __init__(
        self,
        game: str,
        rules: Path | None = None,
        *,
        opponent: str | Sequence[str] | None = None,
        seat: int | None = None,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        batch = Batch(game, {"rules": rules, **settings}, 1, opponent=listed(opponent), seat=seat)
        super().__init__(batch, render_mode)
        self.observation_space, self.action_space = self._observations(), self._actions()
        self._ended = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        if seed is not None:
            super().reset(seed=seed)
        generator = self.np_random
        key, is_fresh = generator.bit_generator.random_raw(), generator is not self._followed
        observation, mask, _, self._ended, _ = self._batch.reset_one(key, is_fresh)
        self._followed = generator
        if self.render_mode == "human":
            self._draw()
        return observation, {"action_mask": mask, "illegal": False}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        if self._ended:
            raise ResetNeeded("no episode is in progress; call reset()")
        if self._np_random is not self._followed:
            self._follow_np_random()
        observation, mask, reward, self._ended, illegal = self._batch.step_one(action)
        if self.render_mode == "human":
            self._draw()
        info = {"action_mask": mask, "illegal": illegal}
        return observation, reward, self._ended, False, info

    def action_masks(self) -> Flags:
        """The legal actions, under the name that sb3-contrib looks for."""
        return self._batch.masks().reshape(-1)

    def view(self) -> View:
        """All that the agent knows."""
        return self._batch.view(0, 0)

    def render(self) -> Any:
        return self._draw()
