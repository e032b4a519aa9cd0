"""The games as environments for reinforcement learning.

Importing this registers `cardhall/Blackjack-v0`, `cardhall/Geier-v0` and `cardhall/Duel-v0` with
Gymnasium. Every class takes `rules`, a preset or a TOML file, and the rule flags as keywords.
"""

import gymnasium

from cardhall.envs._single import Env
from cardhall.envs._vector import SelfPlayEnv, VectorEnv
from cardhall.envs._zoo import ParallelEnv, TurnEnv

__all__ = ["Env", "ParallelEnv", "SelfPlayEnv", "TurnEnv", "VectorEnv"]

for _game in ("blackjack", "geier", "duel"):
    gymnasium.register(
        f"cardhall/{_game.title()}-v0",
        entry_point="cardhall.envs:Env",
        vector_entry_point="cardhall.envs:VectorEnv",
        kwargs={"game": _game},
        # The environments check their own use, and each wrapper would slow a step down.
        order_enforce=False,
        disable_env_checker=True,
    )
