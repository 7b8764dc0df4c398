"""The cells that line logic leaves open, as clauses for a SAT solver.

A variable says either "this cell has this colour" or "this block starts here or earlier".
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from nonogram.puzzle import BLANK, Grid
from nonogram.solver.blocks import Guess, OpenLine, Placing
from nonogram.solver.deadline import Deadline
from nonogram.solver.sweeps import Deduction

Clause = tuple[int, ...]
TRUE, FALSE = 1, -1  # Variable 1 is always true, so that known cells need no special case.


class Encoding:
    def __init__(self, deduction: Deduction, deadline: Deadline) -> None:
        self._width = deduction.width
        self._unused = TRUE + 1
        self._first_rungs: list[int] = []  # Of each block of each line so far.
        choices = deduction.choices()
        self._size = len(choices)
        self._cells: dict[int, list[int]] = {}  # For each colour, the literal of each cell.
        for color, plane in enumerate(deduction.planes):
            deadline.check()
            if color != BLANK and 1 in plane:
                self._cells[color] = [
                    FALSE if not possible else TRUE if choice == 1 else self._fresh()
                    for possible, choice in zip(plane, choices, strict=True)
                ]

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

    def other_than(self, grid: Grid) -> Clause:
        """Rule out one solution. All have as many filled cells, so another must lack one."""
        colors = enumerate(color for row in grid for color in row)
        return tuple(-self._cells[color][cell] for cell, color in colors if color != BLANK)

    def phases(self, guess: Guess, lines: Sequence[OpenLine]) -> list[int]:
        """The guess as a literal for each variable, given the lines that were encoded."""
        phases = [
            literal if guessed == color else -literal
            for color, literals in self._cells.items()
            for literal, guessed in zip(literals, guess.cells, strict=True)
            if literal > TRUE
        ]
        blocks = (block for line in lines for block in line.blocks)
        for block, start, first in zip(
            blocks, chain(*guess.starts), self._first_rungs, strict=True
        ):
            reached = first + block.starts.index(start)
            phases += range(-first, -reached, -1)
            phases += range(reached, first + len(block.starts) - 1)
        return phases

    def grid(self, model: list[int]) -> Grid:
        cells = [BLANK] * self._size
        for color, literals in self._cells.items():
            for n, literal in enumerate(literals):
                if literal != FALSE and model[literal - 1] > 0:
                    cells[n] = color
        return tuple(tuple(cells[n : n + self._width]) for n in range(0, self._size, self._width))

    def _ladder(self, block: Placing, size: int) -> list[int]:
        """For each place in the line, the literal "the block starts here or earlier"."""
        self._first_rungs.append(self._unused)
        by = [FALSE] * block.starts[0]
        for start, later in pairwise(block.starts):
            by += [self._fresh()] * (later - start)
        return by + [TRUE] * (size - len(by))

    def _fresh(self) -> int:
        self._unused += 1
        return self._unused - 1
