"""The duel's decks. A deck is a file, or the name of one that comes with the game."""

from collections.abc import Mapping
from html import escape
from typing import Any, cast

from cardhall._commands import Path, Setting, run, run_with_picture


class Balance(dict[str, Any]):
    """The keys of `cardhall duel balance --json`. A notebook shows its page of plots."""

    def __init__(self, findings: Mapping[str, Any], html: str) -> None:
        super().__init__(findings)
        self.html = html

    def _repr_html_(self) -> str:
        # A frame keeps the page's styles out of the notebook.
        frame = 'title="Deck balance" width="100%" height="700" style="border: 0" sandbox'
        return f'<div><iframe {frame} srcdoc="{escape(self.html)}"></iframe></div>'


def check(deck: Path) -> dict[str, int]:
    """Counts the `cards`, `creatures` and `spells` of a deck, or says what is wrong with it."""
    return cast(dict[str, int], run("duel check", [deck], {}))


def balance(*decks: Path, **options: Setting) -> Balance:
    """Measures decks and their cards. Keywords are the flags of `cardhall duel balance`."""
    return Balance(*run_with_picture("duel balance", decks, options, "report"))
