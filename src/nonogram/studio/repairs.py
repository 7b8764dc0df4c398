"""Change a few cells of a drawing, until line logic solves it.

Changes are tried inside the region that line logic leaves open, and the one that decides most is
kept. When trying no longer pays, open blanks are filled unseen. That must end: every open line
has an open blank, and a full grid is solvable. Last, changes that proved needless are undone.

Effort is counted in cells swept, not in seconds, so a result does not depend on the machine.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from nonogram.errors import OutOfTimeError, PuzzleError
from nonogram.puzzle import BLANK, Puzzle, clue_of
from nonogram.solver import solve
from nonogram.solver.deadline import Deadline
from nonogram.solver.sweeps import deduce_clues

Firmness = Sequence[Sequence[float]]  # For each cell, from 0 (either way will do) to 1.

SEARCH_EFFORT = 4_000_000
UNDO_EFFORT = 1_500_000


class Change(NamedTuple):
    """A cell that the repair changed. Rows and columns count from 0, and colour 0 is blank."""

    row: int
    column: int
    before: int
    after: int


class Repaired(NamedTuple):
    """A puzzle that line logic solves, and the changes that made it so."""

    puzzle: Puzzle
    changes: tuple[Change, ...]


def repair(drawing: Puzzle | Iterable[Iterable[int]], *, timeout: float | None = 60) -> Repaired:
    """Make a puzzle, or a black-and-white grid, solvable by line logic.

    A puzzle keeps its title, credits, colours and given cells. Raises OutOfTimeError after
    `timeout` seconds.

    >>> len(repair([[1, 0], [0, 1]]).changes)
    1
    """
    puzzle = drawing if isinstance(drawing, Puzzle) else Puzzle.from_grid(drawing)
    return repair_until(puzzle, Deadline(timeout))


def repair_until(puzzle: Puzzle, deadline: Deadline, firmness: Firmness | None = None) -> Repaired:
    if not puzzle.solutions:
        puzzle = _with_picture(puzzle, deadline)
    draft = _Draft(puzzle, deadline, firmness)
    undecided = _search(draft, draft.undecided())
    _fill_unseen(draft, undecided)
    _undo_needless(draft)
    rows, columns, grid = tuple(draft.rows), tuple(draft.columns), tuple(map(tuple, draft.grid))
    repaired = replace(puzzle, rows=rows, columns=columns, solutions=(grid,))
    return Repaired(repaired, tuple(sorted(draft.changes())))


def _with_picture(puzzle: Puzzle, deadline: Deadline) -> Puzzle:
    result = solve(puzzle, timeout=deadline.left, first=True)
    if result.verdict == "none":
        raise PuzzleError(f"there is no picture to repair: {result.reason}")
    if not result.solutions:
        raise OutOfTimeError(f"no picture that fits the clues was found: {result.reason}")
    return replace(puzzle, solutions=result.solutions)


class _Draft:
    """A drawing under repair, with its clues kept in step."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, firmness: Firmness | None) -> None:
        self.puzzle, self.deadline, self.firmness = puzzle, deadline, firmness
        self.grid = [list(row) for row in puzzle.solutions[0]]
        self.rows, self.columns = list(puzzle.rows), list(puzzle.columns)
        self.effort = 0

    def paint(self, row: int, column: int, color: int) -> None:
        self.grid[row][column] = color
        self.rows[row] = clue_of(self.grid[row])
        self.columns[column] = clue_of([line[column] for line in self.grid])

    def undecided(self) -> bytes:
        """A byte a cell, row by row: 1 where line logic cannot tell."""
        colors, cells = len(self.puzzle.palette), self.puzzle.width * self.puzzle.height
        deduction = deduce_clues(self.rows, self.columns, colors, self.puzzle.givens, self.deadline)
        self.effort += (cells + 400) * (deduction.sweeps + 3) * (colors + 1) // 2
        options = sum(int.from_bytes(plane) for plane in deduction.planes).to_bytes(cells)
        return options.translate(bytes([0, 0] + [1] * 254))

    def undecided_after(self, change: Change) -> bytes:
        self.paint(change.row, change.column, change.after)
        undecided = self.undecided()
        self.paint(change.row, change.column, change.before)
        return undecided

    def changes(self) -> list[Change]:
        return [
            Change(row, column, before, after)
            for row, lines in enumerate(zip(self.puzzle.solutions[0], self.grid, strict=True))
            for column, (before, after) in enumerate(zip(*lines, strict=True))
            if before != after
        ]

    def around(self, row: int, column: int) -> list[int]:
        places = ((row, column - 1), (row, column + 1), (row - 1, column), (row + 1, column))
        height, width = len(self.rows), len(self.columns)
        return [self.grid[y][x] for y, x in places if 0 <= y < height and 0 <= x < width]

    def harm(self, change: Change) -> float:
        """How much a change shows: least where it smooths an edge that the image left in doubt."""
        row, column, before, after = change
        around = self.around(row, column)
        harm = 1 + 0.25 * around.count(before) + (1.5 if after not in around else 0)
        if after == BLANK:
            harm += 0.4  # A cleared cell breaks a thin line, or takes an eye away.
        return harm + (self.firmness[row][column] if self.firmness else 0)

    def candidates(self, undecided: bytes, *, blanks_only: bool = False) -> list[Change]:
        """The changes to open cells that are worth a try, those that show least first."""
        changes = []
        for index in (index for index, is_open in enumerate(undecided) if is_open):
            row, column = divmod(index, len(self.columns))
            before = self.grid[row][column]
            if blanks_only and before != BLANK:
                continue
            colors = {BLANK, *self.around(row, column)} - {before} or {self._ink()}
            if before != BLANK and self.firmness and self._is_link(row, column):
                colors.discard(BLANK)  # Rubbing out a line is the cheapest repair, and the worst.
            changes += [Change(row, column, before, after) for after in sorted(colors)]
        self.effort += 40 * len(changes)
        # The second key scatters equals, which would otherwise all come from the top rows.
        return sorted(changes, key=lambda c: (self.harm(c), (c.row * 37 + c.column * 61) % 101))

    def _is_link(self, row: int, column: int) -> bool:
        """Tell whether a cell is part of a thin line."""
        near = [
            line[max(0, column - 1) : column + 2] for line in self.grid[max(0, row - 1) : row + 2]
        ]
        return 2 <= sum(cell != BLANK for line in near for cell in line) <= 5

    def _ink(self) -> int:
        return next(clue[0].color for clue in self.rows if clue)


def _search(draft: _Draft, undecided: bytes) -> bytes:
    """Keep the changes that decide most for their harm, while the effort lasts."""
    gains: dict[Change, float] = {}
    while (left := undecided.count(1)) and draft.effort < SEARCH_EFFORT:
        candidates = draft.candidates(undecided)
        # Much of what was learnt still holds after a change, so start with what did well.
        promising = sorted((c for c in candidates if gains.get(c, 0) > 0), key=lambda c: -gains[c])
        fresh = [change for change in candidates if change not in gains]
        stop = draft.effort + (SEARCH_EFFORT - draft.effort) // (6 + left // 40)
        best: tuple[float, Change, bytes] | None = None
        for change in promising[:3] + fresh + promising[3:] or candidates:
            outcome = draft.undecided_after(change)
            gain = gains[change] = (left - outcome.count(1)) / draft.harm(change) ** 0.5
            if 1 not in outcome:
                best = (gain, change, outcome)
                break
            if best is None or gain > best[0]:
                best = (gain, change, outcome)
            if draft.effort > stop:
                break
        if best and best[0] > 0:
            _, change, undecided = best
        else:
            change = next(change for change in candidates if change.before == BLANK)
            undecided = draft.undecided_after(change)
        draft.paint(change.row, change.column, change.after)
    return undecided


def _fill_unseen(draft: _Draft, undecided: bytes) -> None:
    while left := undecided.count(1):
        rows: set[int] = set()
        columns: set[int] = set()
        for row, column, _, after in draft.candidates(undecided, blanks_only=True):
            if row not in rows and column not in columns:
                draft.paint(row, column, after)
                rows.add(row)
                columns.add(column)
                if len(rows) > left // 60:
                    break
        undecided = draft.undecided()


def _undo_needless(draft: _Draft) -> None:
    stop = draft.effort + UNDO_EFFORT
    for row, column, before, after in sorted(draft.changes(), key=draft.harm, reverse=True):
        if draft.effort > stop:
            return
        draft.paint(row, column, before)
        try:
            if 1 in draft.undecided():
                draft.paint(row, column, after)
        except OutOfTimeError:  # The drawing was solvable a step ago, which is worth having.
            draft.paint(row, column, after)
            return
