"""A result in words."""

import sys
from collections.abc import Sequence

from nonogram.cli.terminal import printable
from nonogram.puzzle import Puzzle
from nonogram.solver import Result

MOST_CELLS_LISTED = 8


def say(line: str = "") -> None:
    """Print at once, so that a closed pipe ends the batch, and in any encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    print(printable(line).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def heading(name: str, puzzle: Puzzle) -> str:
    title = f"{puzzle.title}, " if puzzle.title else ""
    return f"{name} ({title}{puzzle.width}x{puzzle.height})"


def finding(result: Result, first: bool = False) -> str:
    """The verdict, and what an author needs to know about it.

    >>> finding(Result("unique", open_cells=((0, 1), (0, 2), (3, 1), (3, 2))))
    'unique, but needs a guess: line logic leaves 4 cells open in rows 1-4, columns 2-3'
    """
    if result.line_solvable:
        return f"unique, line-solvable, {result.difficulty}"
    if result.verdict == "unique":
        cells = result.open_cells
        return (
            f"unique, but needs a guess: line logic leaves {len(cells)} cells open {_area(cells)}"
        )
    if result.verdict == "multiple":
        cells = result.differences
        where = _listed(cells) if len(cells) <= MOST_CELLS_LISTED else _area(cells)
        return f"multiple solutions: two differ in {len(cells)} cells {where}"
    if result.verdict == "none":
        return f"no solution: {result.reason}"
    if first and result.solutions:
        return "solved with a guess; unknown whether there are other solutions"
    stage = "looking for a second solution" if result.solutions else "before any solution"
    guess = "; it needs a guess" if result.open_cells else ""
    return f"unknown: stopped {stage}{guess} (--timeout allows more time)"


def _listed(cells: Sequence[tuple[int, int]]) -> str:
    columns: dict[int, list[str]] = {}
    for row, column in cells:
        columns.setdefault(row, []).append(str(column + 1))
    rows = (f"row {row + 1}, columns {', '.join(each)}" for row, each in columns.items())
    return f"({'; '.join(rows)})"


def _area(cells: Sequence[tuple[int, int]]) -> str:
    rows, columns = (f"{min(each) + 1}-{max(each) + 1}" for each in zip(*cells, strict=True))
    return f"in rows {rows}, columns {columns}"
