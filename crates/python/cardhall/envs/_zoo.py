"""PettingZoo's two forms, each over one table of self-play."""

from collections.abc import Mapping
from operator import index
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
import pettingzoo
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from cardhall._commands import Path, Setting
from cardhall._native import Batch, Error
from cardhall.envs._base import RENDERING, Base, Info

Sight: TypeAlias = dict[str, NDArray[Any]]
"""An `observation` and an `action_mask`, as PettingZoo's own card games give them."""


class _Table(Base):
    def __init__(
        self,
        game: str,
        rules: Path | None = None,
        *,
        players: int | None = None,
        render_mode: str | None = None,
        **settings: Setting,
    ) -> None:
        batch = Batch(game, {"rules": rules, **settings}, 1, self_play=True, players=players)
        super().__init__(batch, render_mode)
        self.metadata = {**RENDERING, "name": f"cardhall_{game}_v0", "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self._batch.agents)]
        self.agents: list[str] = []
        self.np_random = np.random.default_rng()
        self._latest: tuple[NDArray[Any], ...] | None = None
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            mask = spaces.Box(0, 1, (len(self.moves),), np.int8)
            parts: dict[str, spaces.Space[Any]] = {
                "observation": self._observations(),
                "action_mask": mask,
            }
            self.observation_spaces[agent] = spaces.Dict(parts)
            self.action_spaces[agent] = self._actions()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Sight:
        seat = self.possible_agents.index(agent)
        observations, masks, *_ = self._frame
        return {"observation": observations[seat].copy(), "action_mask": masks[seat].copy()}

    def render(self) -> str | None:
        """The table as the first agent that is due sees it."""
        return self._draw(agent=self.possible_agents.index(self._due()[0]))

    def close(self) -> None:
        pass

    @property
    def _frame(self) -> tuple[NDArray[Any], ...]:
        if self._latest is None:
            raise ResetNeeded("no episode has begun; call reset()")
        return self._latest

    def _deal(self, seed: int | None) -> None:
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        self._latest = self._batch.reset(np.ones(1, np.bool_), self._new_seeds())
        self.agents = self.possible_agents.copy()
        if self.render_mode == "human":
            self.render()

    def _move(self, actions: Mapping[str, SupportsIndex]) -> None:
        chosen = [index(actions.get(agent, 0)) for agent in self.possible_agents]
        self._follow_np_random()
        self._latest = self._batch.step(np.array(chosen, np.int64))
        if self.render_mode == "human":
            self.render()

    def _due(self) -> list[str]:
        """Never empty: a round that is over as it is dealt still takes one step."""
        *_, due, _ = self._frame
        return [self.possible_agents[seat] for seat in np.flatnonzero(due)] or self.possible_agents

    def _results(
        self,
    ) -> tuple[dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """Rewards, terminations, truncations and infos."""
        _, _, rewards, ended, _, illegal = self._frame
        agents, infos = self.possible_agents, [{"illegal": flag} for flag in illegal.tolist()]
        return (
            dict(zip(agents, rewards.tolist(), strict=True)),
            dict.fromkeys(agents, bool(ended[0])),
            dict.fromkeys(agents, False),
            dict(zip(agents, infos, strict=True)),
        )

    def _require_episode(self) -> None:
        if not self.agents:
            raise ResetNeeded("no episode is in progress; call reset()")


class ParallelEnv(_Table, pettingzoo.ParallelEnv[str, Sight, SupportsIndex]):
    """Every agent acts at once, as in Geier. The action of an agent that is not due is ignored."""

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Sight], dict[str, Info]]:
        self._deal(seed)
        *_, infos = self._results()
        return self._sights(), infos

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Sight], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        self._require_episode()
        due = self._due()
        if missing := [agent for agent in due if agent not in actions]:
            raise Error(f"no action for {', '.join(missing)}")
        self._move({agent: actions[agent] for agent in due})
        rewards, terminations, truncations, infos = self._results()
        self.agents = [agent for agent in self.agents if not terminations[agent]]
        return self._sights(), rewards, terminations, truncations, infos

    def _sights(self) -> dict[str, Sight]:
        return {agent: self.observe(agent) for agent in self.possible_agents}


class TurnEnv(_Table, pettingzoo.AECEnv[str, Sight, SupportsIndex | None]):
    """One agent acts at a time, as in the duel. Sealed bids are collected in the order of seats."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._deal(seed)
        self._take_results()

    def step(self, action: SupportsIndex | None) -> None:
        self._require_episode()
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= index(action) < len(self.moves):
            raise Error(f"the actions are 0 to {len(self.moves) - 1}, not {action}")
        self._sealed[self.agent_selection] = index(action)
        if waiting := [agent for agent in self._due() if agent not in self._sealed]:
            self.agent_selection = waiting[0]
        else:
            self._move(self._sealed)
            self._take_results()

    def _take_results(self) -> None:
        self.rewards, self.terminations, self.truncations, self.infos = self._results()
        # Only the last step of an episode has rewards.
        self._cumulative_rewards = self.rewards.copy()
        self._sealed: dict[str, SupportsIndex] = {}
        self.agent_selection = self._due()[0]
