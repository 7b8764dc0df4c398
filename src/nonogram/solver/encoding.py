"""The cells that line logic leaves open, as clauses for a SAT solver.

A variable says either "this cell has this colour" or "this block starts here or earlier".
"""

from collections.abc import Iterator
from itertools import count, pairwise

from nonogram.puzzle import BLANK, Grid
from nonogram.solver.blocks import OpenLine, Placing
from nonogram.solver.sweeps import Deduction

Clause = tuple[int, ...]
TRUE, FALSE = 1, -1  # Variable 1 is always true, so that known cells need no special case.


class Encoding:
    def __init__(self, deduction: Deduction) -> None:
        self._width = deduction.width
        self._fresh = count(TRUE + 1)
        choices = list(map(sum, zip(*deduction.planes, strict=True)))
        self._size = len(choices)
        # For each colour, the literal of each cell.
        self._cells = {
            color: [
                FALSE if not possible else TRUE if choice == 1 else next(self._fresh)
                for possible, choice in zip(plane, choices, strict=True)
            ]
            for color, plane in enumerate(deduction.planes)
            if color != BLANK and 1 in plane
        }

    def clauses(self, line: OpenLine) -> Iterator[Clause]:
        """Say that the line matches its clue."""
        cells = {color: self._cells[color][line.cells] for _, color, _ in line.blocks}
        size = len(next(iter(cells.values())))
        ladders = [self._ladder(block, size) for block in line.blocks]
        for (_, _, starts), by in zip(line.blocks, ladders, strict=True):
            yield from [(-by[start], by[later]) for start, later in pairwise(starts[:-1])]

        for (block, by), (after, after_by) in pairwise(zip(line.blocks, ladders, strict=True)):
            room = block.length + (block.color == after.color)
            yield from [
                (-after_by[start], by[start - room])
                for start in after.starts
                if start - room < block.starts[-1]
            ]

        # A cell has a colour inside the blocks of that colour, and lacks it between them.
        for color, cell in cells.items():
            passed, first = [TRUE] * size, 0  # The previous block has ended before this cell.
            for (length, own, starts), by in zip(line.blocks, ladders, strict=True):
                if own != color:
                    continue
                yield from [
                    (-passed[x], by[x], -cell[x])
                    for x in range(first, starts[-1])
                    if cell[x] != FALSE and passed[x] != by[x]
                ]
                passed, first = [FALSE] * length + by, starts[0] + length
                yield from [
                    (-by[x], passed[x], cell[x])
                    for x in range(starts[0], starts[-1] + length)
                    if cell[x] != TRUE and passed[x] != by[x]
                ]
            yield from [(-passed[x], -cell[x]) for x in range(first, size) if cell[x] != FALSE]

    def _ladder(self, block: Placing, size: int) -> list[int]:
        """For each place in the line, the literal "the block starts here or earlier"."""
        by = [FALSE] * block.starts[0]
        for start, later in pairwise(block.starts):
            by += [next(self._fresh)] * (later - start)
        return by + [TRUE] * (size - len(by))

    def other_than(self, grid: Grid) -> Clause:
        """Rule out one solution. All have as many filled cells, so another must lack one."""
        colors = (color for row in grid for color in row)
        return tuple(-self._cells[color][n] for n, color in enumerate(colors) if color != BLANK)

    def grid(self, model: list[int]) -> Grid:
        cells = [BLANK] * self._size
        for color, literals in self._cells.items():
            for n, literal in enumerate(literals):
                if literal != FALSE and model[literal - 1] > 0:
                    cells[n] = color
        return tuple(tuple(cells[n : n + self._width]) for n in range(0, self._size, self._width))
