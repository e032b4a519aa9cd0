"""Blackjack, Hol's der Geier and a creature duel.

`Game` plays one game, `match` and `tournament` play many, and `blackjack`, `geier` and `duel` hold
each game's analysis. Import `cardhall.envs` for reinforcement learning, and `cardhall.ray` to
spread a job over machines.
"""

from cardhall import blackjack, duel, geier
from cardhall._commands import Bot, Setting, Workers
from cardhall._native import VERSION, Error, Game, IllegalMove, View, bots
from cardhall.arena import match, tournament

__version__ = VERSION

__all__ = [
    "Bot",
    "Error",
    "Game",
    "IllegalMove",
    "Setting",
    "View",
    "Workers",
    "blackjack",
    "bots",
    "duel",
    "geier",
    "match",
    "tournament",
]
