"""Matches and tournaments. Further keywords are the flags of the commands of the same names."""

from collections.abc import Iterable
from os import PathLike
from typing import Any, NotRequired, TypedDict, TypeVar, cast

from cardhall._commands import Bot, Path, Setting, Workers, run

_Entry = TypeVar("_Entry")


class Player(TypedDict):
    """One bot's results. Intervals are 95%."""

    name: str
    wins: int
    draws: int
    losses: int
    forfeits: int
    share: float
    share_interval: list[float]
    mean_score: float
    mean_score_interval: list[float | None]
    rating: NotRequired[float]
    rating_interval: NotRequired[list[float]]
    curve: NotRequired[list[float | None]]
    faults: NotRequired[list[dict[str, Any]]]


class Match(TypedDict):
    games: int
    seconds: float
    seed: int | None
    players: list[Player]
    sprt: NotRequired[dict[str, Any]]


class Tournament(TypedDict):
    games: int
    games_played_now: int
    seconds: float
    players: list[Player]


def match(
    game: str,
    bots: Iterable[Path | Bot],
    games: float | None = None,
    *,
    workers: Workers | None = None,
    **options: Setting,
) -> Match:
    """Plays one line-up, with the seats rotated.

    A bot is a built-in name, a path, `cmd:COMMAND`, or a function from a `View` to a move. An
    exception in a function, or an illegal move, ends the match and is raised here.
    """
    lineup = _listed(bots)
    functions = [bot if callable(bot) else None for bot in lineup]
    names = ["function" if callable(bot) else bot for bot in lineup]
    if any(map(callable, lineup)) and options.get("threads") is None:
        # Threads would only queue for the GIL, and make the order of the calls a matter of chance.
        options["threads"] = 1
    options["games"] = games
    return cast(Match, run("match", [game, *names], options, workers, (game, functions)))


def tournament(
    game: str,
    bots: Path | Iterable[Path],
    games: float | None = None,
    *,
    out: Path,
    workers: Workers | None = None,
    **options: Setting,
) -> Tournament:
    """Plays every bot against every other, and writes a report. The same call continues it."""
    field: list[Path] = _listed(bots)
    if any(map(callable, field)):
        raise TypeError("a tournament takes names and paths; a function can play in match()")
    options |= {"games": games, "out": out}
    return cast(Tournament, run("tournament", [game, *field], options, workers))


def _listed(bots: Path | Iterable[_Entry]) -> list[Path | _Entry]:
    return [bots] if isinstance(bots, str | PathLike) else list(bots)
