from collections.abc import Sequence
from typing import Any

import gymnasium.vector
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from cardhall._commands import Path, Setting
from cardhall._native import Batch, Error
from cardhall.envs._base import RENDERING, Base, Flags, Info, Mask, Observation, listed


class _Vector(Base, gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Each agent of each table is one of the `num_envs` environments."""

    def __init__(
        self, batch: Batch, autoreset_mode: AutoresetMode | str, render_mode: str | None
    ) -> None:
        super().__init__(batch, render_mode)
        self._tables, self._agents = batch.environments, batch.agents
        self.num_envs = self._tables * self._agents
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**RENDERING, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = self._observations()
        self.single_action_space = self._actions()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._everyone = np.ones(self.num_envs, np.bool_)
        self._ended = ~self._everyone

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, Info]:
        """Table `i` gets `seed + i`. `options={"reset_mask": ...}` resets only some."""
        chosen = self._tables_in(np.array((options or {}).get("reset_mask", self._everyone)))
        if seed is None and self._np_random is None:
            seed = self.np_random_seed
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(seed, int(seed) + self._tables)
        elif seed is None:
            seed = self._new_seeds()
        self._followed = self.np_random
        observations, masks, _, self._ended, due, illegal = self._batch.reset(chosen, seed)
        return observations, self._show(masks, due, illegal)

    def _tables_in(self, mask: NDArray[Any]) -> Flags:
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise Error(f"reset_mask: expected {self.num_envs} booleans, one for each environment")
        tables = mask[:: self._agents].copy()
        if self._agents > 1 and not np.array_equal(tables.repeat(self._agents), mask):
            raise Error("reset_mask: the seats of a table are reset together")
        return tables

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        actions = np.asarray(actions).astype(np.int64, "C", casting="same_kind", copy=False)
        if actions.shape not in ((self.num_envs,), (self._tables, self._agents)):
            raise Error(f"expected actions of shape {self.action_space.shape}, not {actions.shape}")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded("an episode has ended; call reset(options={'reset_mask': ...})")
        self._follow_np_random()
        observations, masks, rewards, ended, due, illegal = self._batch.step(actions)
        info = self._show(masks, due, illegal)
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._ended = ended.copy()
        elif self.autoreset_mode is AutoresetMode.SAME_STEP and ended.any():
            final = np.full(self.num_envs, None, object)
            for index in np.flatnonzero(ended):
                final[index] = observations[index]
            last = info | {key: ended.copy() for key in info if key.startswith("_")}
            observations, info = self.reset(options={"reset_mask": ended})
            info |= {"final_obs": final, "_final_obs": ended.copy()}
            info |= {"final_info": last, "_final_info": ended.copy()}
        return observations, rewards, ended, np.zeros(self.num_envs, np.bool_), info

    def action_masks(self) -> Flags:
        """The legal actions."""
        return self._batch.masks()

    def render(self) -> Any:
        boards = tuple(self._draw(*divmod(row, self._agents)) for row in range(self.num_envs))
        return boards if self.render_mode == "ansi" else None

    def _show(self, masks: Mask, due: Flags, illegal: Flags) -> Info:
        if self.render_mode == "human":
            self.render()
        return {
            "action_mask": masks,
            "_action_mask": self._everyone.copy(),
            "illegal": illegal,
            "_illegal": self._everyone.copy(),
        }


class VectorEnv(_Vector):
    """Many of `Env`, stepped together in Rust, for Gymnasium."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        rules: Path | None = None,
        *,
        opponent: str | Sequence[str] | None = None,
        seat: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        settings["rules"] = rules
        batch = Batch(game, settings, num_envs, opponent=listed(opponent), seat=seat)
        super().__init__(batch, autoreset_mode, render_mode)


class SelfPlayEnv(_Vector):
    """A vector environment in which the caller moves every seat.

    The argument `num_envs` counts tables. Each seat is an environment of the vector, number
    `table * players + seat`. Only the actions of the seats in `info["due"]` count.
    """

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        rules: Path | None = None,
        *,
        players: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        batch = Batch(game, {"rules": rules, **settings}, num_envs, self_play=True, players=players)
        super().__init__(batch, autoreset_mode, render_mode)
        self.players = batch.agents

    def _show(self, masks: Mask, due: Flags, illegal: Flags) -> Info:
        return super()._show(masks, due, illegal) | {"due": due, "_due": self._everyone.copy()}
