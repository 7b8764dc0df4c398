"""Where each block of a clue can start, given what is known of its line."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from nonogram.puzzle import BLANK, Clue, Grid, Puzzle
from nonogram.solver.sweeps import Deduction

_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Placing(NamedTuple):
    length: int
    color: int
    starts: list[int]  # In rising order.


class OpenLine(NamedTuple):
    """A row or column that line logic has not finished."""

    cells: slice  # Picks it from a list of all cells, row by row.
    blocks: list[Placing]


class Guess(NamedTuple):
    """What search tries first. It need not fit the clues."""

    cells: list[int]  # Row by row.
    starts: list[list[int]]  # For each block of each open line.

    @classmethod
    def from_grid(cls, grid: Grid, lines: Sequence[OpenLine]) -> "Guess":
        cells = [color for row in grid for color in row]
        steps = (enumerate(pairwise([BLANK, *cells[line.cells]])) for line in lines)
        starts = [[x for x, (last, color) in each if color not in (last, BLANK)] for each in steps]
        return cls(cells, starts)


def open_lines(puzzle: Puzzle, deduction: Deduction) -> Iterator[OpenLine]:
    """The unfinished rows, then the unfinished columns."""
    width = puzzle.width
    rows = [slice(row * width, (row + 1) * width) for row in range(puzzle.height)]
    columns = [slice(column, None, width) for column in range(width)]
    for cells, clue in zip(rows + columns, puzzle.rows + puzzle.columns, strict=True):
        blocks = place(clue, [plane[cells] for plane in deduction.planes])
        if any(len(block.starts) > 1 for block in blocks):
            yield OpenLine(cells, blocks)


def place(clue: Clue, planes: Sequence[bytes]) -> list[Placing]:
    r"""Find every start of every block that is part of some arrangement of the line.

    >>> from nonogram.puzzle import Block
    >>> place((Block(2),), [b"\1\1\1\1\1", b"\1\1\0\1\1"])
    [Placing(length=2, color=1, starts=[0, 3])]
    """
    size = len(planes[BLANK])
    digits = [plane.translate(_DIGITS) for plane in planes]
    from_left = _reachable(clue, [int(plane[::-1], 2) for plane in digits])
    from_right = _reachable(clue[::-1], [int(plane, 2) for plane in digits])
    placings = []
    for (length, color), left, right in zip(clue, from_left, reversed(from_right), strict=True):
        both = left & int(f"{right:0{size}b}"[::-1], 2) >> length - 1
        starts = []
        while both:
            starts.append((both & -both).bit_length() - 1)
            both &= both - 1
        placings.append(Placing(length, color, starts))
    return placings


def _reachable(clue: Clue, allowed: list[int]) -> list[int]:
    """For each block, as bits, the starts that leave room for the blocks before it."""
    blank, reach, previous = allowed[BLANK], 1, BLANK
    result = []
    for length, color in clue:
        if color == previous:
            reach = (reach & blank) << 1
        reach |= (reach & blank) + blank ^ blank  # The carry runs on through possible blanks.
        for offset in range(length):
            reach &= allowed[color] >> offset
        result.append(reach)
        reach, previous = reach << length, color
    return result
