"""A bot for Blackjack: it stakes the least, and lets a weak dealer go bust."""

from typing import Any

Message = dict[str, Any]


class Strategy:
    """Lives for a whole set of games, so it can learn from one for the next."""

    def __init__(self, start: Message) -> None:
        self.rules: Message = start["rules"]

    def choose(self, turn: Message) -> str:
        """Gives one of turn["moves"]. print(turn) shows all that the bot knows."""
        moves: list[str] = turn["moves"]
        table = turn["view"]["open"]
        if "hit" not in moves:
            return moves[0]  # the lowest stake, "decline" or "stand"
        total = table["hands"][table["active"]]["total"]
        soft = total["has_ace"] and total["hard"] <= 11
        points = total["hard"] + (10 if soft else 0)
        dealer_is_weak = 2 <= table["dealer"]["total"]["hard"] <= 6
        enough = 18 if soft else 12 if dealer_is_weak else 17
        return "stand" if points >= enough else "hit"

    def game_ends(self, end: Message) -> None:
        """Hears the last events, the scores and the winners."""
