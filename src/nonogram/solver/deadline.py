"""The time limit, which every long loop of the solver looks at."""

from math import inf
from time import monotonic


class OutOfTime(Exception):
    """Unwinds the solver. Callers of `solve` see the verdict "unknown" instead."""


class Deadline:
    def __init__(self, seconds: float = inf) -> None:
        self._end = monotonic() + seconds

    def sooner(self, seconds: float) -> "Deadline":
        return Deadline(self._end - monotonic() - seconds)

    def check(self) -> None:
        if monotonic() >= self._end:
            raise OutOfTime


NEVER = Deadline()
