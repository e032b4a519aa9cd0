"""The solver for Hol's der Geier.

`rules` is a preset or a TOML file. Further keywords are the flags of `cardhall geier solve`, and
results have the keys of its JSON. Bids and prizes are numbers, in rising order.
"""

from collections.abc import Iterable
from typing import Any, TypedDict, cast

from cardhall._commands import Path, Setting, run


class Solution(TypedDict):
    preset: str
    objective: str
    first_move: dict[int, list[float]]
    seconds: float


class PositionSolution(TypedDict):
    preset: str
    objective: str
    value: float
    mix: dict[int, float]
    bid_values: dict[int, float]
    their_mix: dict[int, float]
    exact: bool
    seconds: float


def solve(rules: Path | None = None, **options: Setting) -> Solution:
    """A whole game, as in `solve(cards=7)`: under each prize, how often to bid 1, 2, ... first."""
    return cast(Solution, _numbered(run("geier solve", [], {"rules": rules, **options})))


def solve_position(
    mine: Iterable[int],
    theirs: Iterable[int],
    prize: int,
    left: Iterable[int] = (),
    **options: Setting,
) -> PositionSolution:
    """A position: both hands, the open prize and those `left`, with any `pot` and `lead`."""
    options |= {"mine": mine, "theirs": theirs, "prize": prize, "left": left}
    return cast(PositionSolution, _numbered(run("geier solve", [], options)))


def _numbered(result: dict[str, Any]) -> dict[str, Any]:
    for key in result.keys() & {"first_move", "mix", "bid_values", "their_mix"}:
        result[key] = dict(sorted((int(number), value) for number, value in result[key].items()))
    return result
