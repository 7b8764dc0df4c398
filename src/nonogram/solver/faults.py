"""Why no solution was found, in words that lead its author to the slip."""

from collections import Counter
from collections.abc import Iterable

from nonogram.puzzle import Clue, Puzzle
from nonogram.solver.sweeps import Line, shortest_line
from nonogram.wording import counted

NO_PICTURE = "no picture fits all the clues at once"
OUT_OF_TIME = "the time ran out"
TOO_LARGE = "too much is open to search within a time-out"


def plain_fault(puzzle: Puzzle) -> str | None:
    """Name a fault that shows without any solving.

    >>> plain_fault(Puzzle(rows=[[2], [1]], columns=[[1], [1]]))
    'the rows fill 3 cells, but the columns fill 2'
    """
    directions = ("row", puzzle.rows, puzzle.width), ("column", puzzle.columns, puzzle.height)
    for kind, clues, size in directions:
        for number, clue in enumerate(clues, 1):
            if (needed := shortest_line(clue)) > size:
                return f"{kind} {number} needs {needed} cells, but has only {size}"

    across, down = _totals(puzzle.rows), _totals(puzzle.columns)
    for color, name in enumerate(puzzle.palette, 1):
        if across[color] != down[color]:
            paint = f" with colour {color} ({name})" if len(puzzle.palette) > 1 else ""
            cells = counted(across[color], "cell")
            return f"the rows fill {cells}{paint}, but the columns fill {down[color]}"

    given: dict[tuple[int, int], int] = {}
    for row, column, color in puzzle.givens:
        if given.setdefault((row, column), color) != color:
            return f"row {row + 1}, column {column + 1} is given in two ways"
    return None


def conflict_in(line: Line, puzzle: Puzzle) -> str:
    others = "the other clues and the given cells" if puzzle.givens else "the other clues"
    return f"{line} cannot be fitted to {others}"


def _totals(clues: Iterable[Clue]) -> Counter[int]:
    totals: Counter[int] = Counter()
    for clue in clues:
        for length, color in clue:
            totals[color] += length
    return totals
