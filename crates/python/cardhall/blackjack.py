"""Blackjack's exact values and its simulator.

`rules` is a preset or a TOML file. Further keywords are the flags of `cardhall blackjack`, and
results have the keys of its JSON.
"""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict, cast

from cardhall._commands import Path, Setting, Workers, run, run_with_picture

if TYPE_CHECKING:
    import pandas


class Edge(TypedDict):
    preset: str
    ev: float
    seconds: float
    rule_worth: NotRequired[list[dict[str, Any]]]
    removal: NotRequired[list[float | None]]


class Hand(TypedDict):
    preset: str
    best: str
    ev: dict[str, float]
    seconds: float
    before_peek: NotRequired[dict[str, float]]
    insurance: NotRequired[float]


class Indices(TypedDict):
    preset: str
    count: str
    indices: dict[str, int | str]
    seconds: float


class Betting(TypedDict):
    """What a ramp yields per round, in units."""

    ramp: str
    rounds: int
    ev: float
    se: float
    sd: float
    mean_bet: float
    win_rate: float
    n0: float | None
    score: float | None
    growth: float
    risk_of_ruin: float
    session_risk: float | None
    session_risk_interval: list[float] | None


class Simulation(Betting):
    preset: str
    by_count: list[dict[str, float]]
    best_ramp: Betting | None
    bankroll: float
    session: int | None
    seed: int
    seconds: float


class Chart(dict[str, Any]):
    """The chart's `preset`, `ev`, `up`, `rows` and `exceptions`. A notebook draws it."""

    def __init__(self, chart: Mapping[str, Any], svg: str) -> None:
        super().__init__(chart)
        self.svg = svg

    def to_pandas(self) -> "pandas.DataFrame":
        """The code of each cell, with a row for each hand and a column for each open card."""
        import pandas

        codes = [row["codes"] for row in self["rows"]]
        hands = pandas.Index([row["hand"] for row in self["rows"]], name="hand")
        return pandas.DataFrame(codes, hands, pandas.Index(self["up"], name="up"))

    def _repr_svg_(self) -> str:
        return self.svg


def edge(rules: Path | None = None, **options: Setting) -> Edge:
    """The exact value of a round, in stakes. `rule_worth=True` and `removal=True` add more."""
    return cast(Edge, run("blackjack edge", [], {"rules": rules, **options}))


def hand(
    cards: str | Iterable[str | int], up: str | int, rules: Path | None = None, **options: Setting
) -> Hand:
    """The exact value of each legal move, as in `hand("T,6", up="T")` or `hand([10, 6], up=10)`."""
    held = [cards] if isinstance(cards, str) else cards
    return cast(Hand, run("blackjack hand", held, {"up": up, "rules": rules, **options}))


def chart(rules: Path | None = None, **options: Setting) -> Chart:
    """The best strategy by totals, and its exceptions."""
    return Chart(*run_with_picture("blackjack chart", [], {"rules": rules, **options}, "svg"))


def indices(rules: Path | None = None, **options: Setting) -> Indices:
    """The index numbers of the counting system `count`."""
    return cast(Indices, run("blackjack indices", [], {"rules": rules, **options}))


def simulate(
    rules: Path | None = None,
    *,
    rounds: float | None = None,
    ramp: str | Mapping[int, float] | None = None,
    workers: Workers | None = None,
    **options: Setting,
) -> Simulation:
    """Simulates shoes. `ramp` gives the bet from each count up, as in `{2: 4, 3: 7, 4: 10}`."""
    if isinstance(ramp, Mapping):
        ramp = ",".join(f"{count}:{units}" for count, units in sorted(ramp.items()))
    options |= {"rules": rules, "rounds": rounds, "ramp": ramp}
    return cast(Simulation, run("blackjack simulate", [], options, workers))
