"""Complete line logic, for all rows or all columns at once.

A clue is an automaton: one state for each gap, and one for each cell of each block. Every line
gets a lane of bits in one big integer, so a pass from each end settles all lines together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from nonogram.puzzle import BLANK, Clue, Given, Grid, Puzzle
from nonogram.solver.deadline import NEVER, Deadline

Planes = list[bytes]  # For blank and each colour, a byte a cell: 1 where it is still possible.


class Line(NamedTuple):
    kind: Literal["row", "column"]
    position: int  # From 0.

    def __str__(self) -> str:
        return f"{self.kind} {self.position + 1}"


@dataclass(frozen=True)
class Deduction:
    """All that line logic can tell about a puzzle."""

    width: int
    planes: Planes  # Row by row.
    sweeps: int  # Up to the last that decided something. Rows go first.
    conflict: Line | None  # A line that has no arrangement left.

    @property
    def solved(self) -> bool:
        return self.conflict is None and _possibilities(self.planes) == len(self.planes[0])

    def options(self) -> list[list[int]]:
        """For each cell a bit mask: bit 0 if it may be blank, bit c if it may have colour c."""
        masks = [0] * len(self.planes[0])
        for color, plane in enumerate(self.planes):
            masks = [mask | bit << color for mask, bit in zip(masks, plane, strict=True)]
        return [masks[start : start + self.width] for start in range(0, len(masks), self.width)]

    def open_cells(self) -> tuple[tuple[int, int], ...]:
        """The row and column of each cell that still has a choice."""
        choices = map(sum, zip(*self.planes, strict=True))
        return tuple(divmod(cell, self.width) for cell, count in enumerate(choices) if count > 1)

    def grid(self) -> Grid:
        """The picture, once solved."""
        return tuple(tuple(mask.bit_length() - 1 for mask in row) for row in self.options())


def deduce(puzzle: Puzzle) -> Deduction:
    """Apply line logic until it has no more to say.

    >>> deduce(Puzzle(rows=[[2], [1]], columns=[[2], [1]])).grid()
    ((1, 1), (1, 0))
    """
    return deduce_clues(puzzle.rows, puzzle.columns, len(puzzle.palette), puzzle.givens)


def deduce_clues(
    rows: Sequence[Clue],
    columns: Sequence[Clue],
    colors: int = 1,
    givens: Sequence[Given] = (),
    deadline: Deadline = NEVER,
) -> Deduction:
    """The same for bare clues, which saves a caller with many drafts from building puzzles."""
    width, height = len(columns), len(rows)
    start = [bytearray(b"\1") * (width * height) for _ in range(colors + 1)]
    for row, column, given in givens:
        for color, plane in enumerate(start):
            plane[row * width + column] &= color == given
    planes = [bytes(plane) for plane in start]

    directions = (_Lanes("row", rows, width, colors), _Lanes("column", columns, height, colors))
    left = _possibilities(planes)
    sweeps = turn = 0
    while True:
        deadline.check()
        lanes = directions[turn % 2]
        across = lanes.kind == "row"
        settled = lanes.settle(_transpose(planes, width) if across else planes)
        if isinstance(settled, Line):
            return Deduction(width, planes, sweeps, settled)
        planes = _transpose(settled, height) if across else settled
        turn += 1
        before, left = left, _possibilities(planes)
        if left < before:
            sweeps = turn
        elif turn > 1:
            return Deduction(width, planes, sweeps, None)


def shortest_line(clue: Clue) -> int:
    """The fewest cells that hold the clue."""
    cells, previous = 0, BLANK
    for length, color in clue:
        cells += length + (color == previous)
        previous = color
    return cells


class _Lanes:
    """The automata of all rows, or of all columns, side by side."""

    def __init__(
        self, kind: Literal["row", "column"], clues: Sequence[Clue], length: int, colors: int
    ) -> None:
        self.kind, self.count = kind, len(clues)
        self.overfull = next((n for n, c in enumerate(clues) if shortest_line(c) > length), None)
        if self.overfull is not None:
            return
        states = max(sum(block.length + 1 for block in clue) for clue in clues) + 1
        self.lane_bytes = states // 8 + 1  # The top bit of a lane stays free, to catch a carry.
        self.states = [0] * (colors + 1)  # Those that read a blank, and each colour.
        self.starts = self.ends = self.leaps = 0
        for lane, clue in enumerate(clues):
            gap, previous = 1 << lane * self.lane_bytes * 8, BLANK
            self.starts |= gap
            for run, color in clue:
                if previous not in (BLANK, color):  # Blocks of two colours need no gap.
                    self.leaps |= gap >> 1
                self.states[BLANK] |= gap
                self.states[color] |= (gap << run + 1) - (gap << 1)
                gap, previous = gap << run + 1, color
            self.states[BLANK] |= gap
            self.ends |= gap

    def settle(self, planes: Planes) -> Planes | Line:
        """Narrow planes that list the first cell of every line, then the second, and so on."""
        if self.overfull is not None:
            return Line(self.kind, self.overfull)
        gaps, leaps, top = self.states[BLANK], self.leaps, self.lane_bytes * 8 - 1
        below_top = (self.starts << top) - self.starts
        steps = below_top & ~self.starts

        forward, reach = [], self.starts
        for allowed in self._allowed(planes):
            reach = (reach & gaps | reach << 1 & steps | (reach & leaps) << 2) & allowed
            forward.append(reach)
        last = self.ends | self.ends >> 1 & below_top
        stuck = self.starts & ~((reach & last) + below_top >> top)
        if stuck:
            return Line(self.kind, (stuck & -stuck).bit_length() // (top + 1))

        live, reach = [], last
        for state in reversed(forward):
            state &= reach
            live.append(state)
            reach = state & gaps | state >> 1 | state >> 2 & leaps
        live.reverse()

        size, starts = self.count * self.lane_bytes, self.starts
        return [
            b"".join(
                [
                    ((state & states) + below_top >> top & starts).to_bytes(size, "little")
                    for state in live
                ]
            )[:: self.lane_bytes]
            for states in self.states
        ]

    def _allowed(self, planes: Planes) -> list[int]:
        """For each place along the lines, the states that its cells still allow."""
        size, bits = self.count * self.lane_bytes, self.lane_bytes * 8
        spread = bytearray(len(planes[0]) * self.lane_bytes)
        allowed = [0] * (len(spread) // size)
        for plane, states in zip(planes, self.states, strict=True):
            spread[:: self.lane_bytes] = plane
            for place in range(len(allowed)):
                flags = int.from_bytes(spread[place * size : (place + 1) * size], "little")
                allowed[place] |= (flags << bits) - flags & states
        return allowed


def _transpose(planes: Planes, width: int) -> Planes:
    return [b"".join([plane[start::width] for start in range(width)]) for plane in planes]


def _possibilities(planes: Planes) -> int:
    return sum(plane.count(1) for plane in planes)
