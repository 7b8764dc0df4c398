"""The commonest ambiguity: two rows trade a step sideways, and no clue notices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from nonogram.puzzle import BLANK, Grid, Puzzle


def switched(grid: Grid, puzzle: Puzzle) -> Iterator[Grid]:
    """Yield solutions that differ from `grid` only in the four corners of a rectangle."""
    given = {(row, column) for row, column, _ in puzzle.givens}
    down = [set(_slides(column)) for column in zip(*grid, strict=True)]
    rows_by_slide: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for row, line in enumerate(grid):
        for leaves, enters in _slides(line):
            for other in rows_by_slide[enters, leaves]:
                corners = {(y, x) for y in (row, other) for x in (leaves, enters)}
                if (
                    (row, other) in down[leaves]
                    and (other, row) in down[enters]
                    and grid[row][leaves] == grid[other][enters]
                    and not corners & given
                ):
                    cells = [list(each) for each in grid]
                    for y in (row, other):
                        cells[y][leaves], cells[y][enters] = cells[y][enters], cells[y][leaves]
                    yield tuple(map(tuple, cells))
            rows_by_slide[leaves, enters].append(row)


def _slides(line: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The cell left and the cell entered, for each block that can move by one."""
    padded, start = [BLANK, *line, BLANK], 0
    for color, run in groupby(line):
        end = start + len(list(run))
        if color != BLANK:
            if start > 0 and line[start - 1] == BLANK and padded[start - 1] != color:
                yield end - 1, start - 1
            if end < len(line) and line[end] == BLANK and padded[end + 2] != color:
                yield start, end
        start = end
