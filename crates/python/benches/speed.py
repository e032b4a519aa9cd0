"""Prints one figure of the installed package, for `cargo bench -p cardhall -- python/`.

    speed.py vector|self-play GAME RULES ENVIRONMENTS    steps a second
    speed.py single GAME RULES                           steps a second, resets included
    speed.py edge|simulate|solve                         the seconds that the call takes

Actions are random and legal. They are drawn in a first run, and timed in a second with its seed.
"""

import sys
from collections.abc import Callable
from time import perf_counter
from typing import Any

import cardhall.envs
import gymnasium
import numpy as np

STEPS = {"blackjack": 4_000_000, "geier": 2_000_000, "duel": 500_000}
SINGLE_STEPS = 100_000
CALLS: dict[str, Callable[[], object]] = {
    "edge": lambda: cardhall.blackjack.edge("vegas", threads=1),
    "simulate": lambda: cardhall.blackjack.simulate("vegas", rounds=3e8, threads=1),
    "solve": lambda: cardhall.geier.solve(cards=10, objective="points", threads=1),
}
chance = np.random.default_rng(1)


def legal_actions(masks: Any) -> Any:
    return (masks * chance.integers(1, 1 << 15, masks.shape, np.int16)).argmax(axis=-1)


def vector(env: gymnasium.vector.VectorEnv, steps: int) -> float:
    actions, (_, info) = [], env.reset(seed=1)
    for _ in range(steps // env.num_envs):
        actions.append(legal_actions(info["action_mask"]))
        *_, info = env.step(actions[-1])
    env.reset(seed=1)
    began = perf_counter()
    for action in actions:
        _results = env.step(action)
    return len(actions) * env.num_envs / (perf_counter() - began)


def single(env: gymnasium.Env[Any, Any]) -> float:
    actions, (_, info) = [], env.reset(seed=1)
    for _ in range(SINGLE_STEPS):
        actions.append(int(legal_actions(info["action_mask"])))
        _, _, ended, _, info = env.step(actions[-1])
        if ended:
            _, info = env.reset()
    env.reset(seed=1)
    began = perf_counter()
    for action in actions:
        if env.step(action)[2]:
            env.reset()
    return len(actions) / (perf_counter() - began)


def figure(kind: str, game: str = "", rules: str = "", environments: str = "") -> float:
    if kind in CALLS:
        began = perf_counter()
        CALLS[kind]()
        return perf_counter() - began
    if kind == "self-play":
        tables = cardhall.envs.SelfPlayEnv(game, int(environments), rules)
        return vector(tables, STEPS[game] * tables.players) / tables.players
    name, opponent = f"cardhall/{game.title()}-v0", None if game == "blackjack" else "random"
    if kind == "single":
        return single(gymnasium.make(name, rules=rules, opponent=opponent))
    env = gymnasium.make_vec(name, int(environments), rules=rules, opponent=opponent)
    return vector(env, STEPS[game])


if __name__ == "__main__":
    print(figure(*sys.argv[1:]))
