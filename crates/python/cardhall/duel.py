"""The duel's decks. A deck is a file, or the name of one that comes with the game."""

from typing import Any, cast

from cardhall._commands import Path, Setting, run


def check(deck: Path) -> dict[str, int]:
    """Counts the `cards`, `creatures` and `spells` of a deck, or says what is wrong with it."""
    return cast(dict[str, int], run("duel check", [deck], {}))


def balance(*decks: Path, **options: Setting) -> dict[str, Any]:
    """Measures decks and their cards. Keywords are the flags of `cardhall duel balance`."""
    return cast(dict[str, Any], run("duel balance", decks, options))
