"""Jobs on a Ray cluster: pass `workers=Cluster()` to `simulate`, `match` or `tournament`."""

from collections.abc import Callable, Iterator
from typing import Any

import ray

from cardhall._native import Error

_PARTS_A_CPU = 4
"""Enough for slow workers not to hold up the end, and for a lost one to cost little."""


class Cluster:
    """The cluster that `ray.init` has joined. Ray places the tasks, and repeats any that is lost.

    A job is cut into `parts` tasks of one thread each. Further keywords are Ray's task options.
    """

    def __init__(self, parts: int | None = None, **options: Any) -> None:
        if not ray.is_initialized():
            raise Error("call ray.init() first")
        cpus = int(ray.cluster_resources().get("CPU", 1))
        self.parts = _PARTS_A_CPU * cpus if parts is None else parts
        if self.parts < 1:
            raise Error(f"parts: expected at least 1, found {parts}")
        self._task = ray.remote(_carry_out).options(**options)

    def map(self, work: Callable[[str], str], orders: list[str]) -> Iterator[str]:
        shared = ray.put(work)
        pending = [self._task.remote(shared, order) for order in orders]
        try:
            while pending:
                (finished,), pending = ray.wait(pending)
                yield ray.get(finished)
        finally:
            for task in pending:
                ray.cancel(task)


def _carry_out(work: Callable[[str], str], order: str) -> str:
    return work(order)
