"""Runs the command line's own code in this process, with keywords for its flags."""

import json
import pathlib
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from os import PathLike
from typing import Any, Protocol, SupportsFloat, SupportsIndex, TypeAlias, cast

from cardhall import _native

Path: TypeAlias = str | PathLike[str]

Setting: TypeAlias = Path | SupportsFloat | Iterable[Path | SupportsFloat] | None
"""The value of a flag. `None` leaves the flag out."""

Bot: TypeAlias = Callable[[_native.View], str | SupportsIndex]
"""Gives a move as it is typed at the table."""

Functions: TypeAlias = tuple[str, list[Bot | None]]


class Workers(Protocol):
    """Other processes that a job is spread over, such as `cardhall.ray.Cluster`."""

    @property
    def parts(self) -> int:
        """How many orders to cut a job into."""

    def map(self, work: Callable[[str], str], orders: list[str]) -> Iterable[str]:
        """Gives `work(order)` for each order, once each and in any sequence."""


def run(
    command: str,
    operands: Iterable[Path | SupportsFloat],
    options: Mapping[str, Setting],
    workers: Workers | None = None,
    functions: Functions | None = None,
) -> Any:
    """Gives what the command prints with `--json`. Its remarks become warnings."""
    hired = None
    if workers is not None:
        hired = workers.parts, partial(workers.map, partial(_work, functions))
    result, remarks = _native.run(command, list(operands), dict(options), functions, hired)
    for remark in remarks:
        warnings.warn(remark, stacklevel=3)
    return json.loads(result)


def run_with_picture(
    command: str, operands: Iterable[Path], options: Mapping[str, Setting], flag: str
) -> tuple[Any, str]:
    """Also gives the text of the file that the command writes for `flag`."""
    with tempfile.TemporaryDirectory() as folder:
        path = pathlib.Path(cast(Path | None, options.get(flag)) or f"{folder}/picture")
        return run(command, operands, {**options, flag: path}), path.read_text(encoding="utf-8")


def _work(functions: Functions | None, order: str) -> str:
    return _native.work(order, functions)
