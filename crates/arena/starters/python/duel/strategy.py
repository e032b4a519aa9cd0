"""A bot for the duel: it sets every creature, and attacks the player if it can."""

from typing import Any

Message = dict[str, Any]


class Strategy:
    """Lives for a whole set of games, so it can learn from one for the next."""

    def __init__(self, start: Message) -> None:
        # Hands and fields hold places in this list.
        self.cards: list[Message] = start["cards"]

    def choose(self, turn: Message) -> str:
        """Gives one of turn["moves"]. print(turn) shows all that the bot knows."""
        moves: list[str] = turn["moves"]
        for wish in ("set", "attack 0", "attack"):
            for move in moves:
                if move.startswith(wish):
                    return move
        return "finish"

    def game_ends(self, end: Message) -> None:
        """Hears the last events, the scores and the winners."""
