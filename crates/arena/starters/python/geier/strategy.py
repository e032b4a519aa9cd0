"""A bot for Hol's der Geier: the more is at stake, the higher it bids."""

from typing import Any

Message = dict[str, Any]


class Strategy:
    """Lives for a whole set of games, so it can learn from one for the next."""

    def __init__(self, start: Message) -> None:
        prizes: list[int] = start["rules"]["prizes"]
        self.largest_prize = max(1, max(prizes), -min(prizes))

    def choose(self, turn: Message) -> str:
        """Gives one of turn["moves"]. print(turn) shows all that the bot knows."""
        bids: list[str] = turn["moves"]  # lowest first
        stake: int = turn["view"]["open"]["stake"]
        worth = min(abs(stake), self.largest_prize)
        return bids[(len(bids) - 1) * worth // self.largest_prize]

    def game_ends(self, end: Message) -> None:
        """Hears the last events, the scores and the winners."""
