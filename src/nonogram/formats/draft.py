"""What a reader has gathered, in the file's own colour names, and the puzzle that it makes."""

from dataclasses import dataclass, field
from typing import Any

from nonogram.errors import FormatError, FormatLimitError
from nonogram.formats.clues import Runs
from nonogram.formats.colors import spare_color
from nonogram.puzzle import MAX_COLORS, MAX_SIDE, Grid, Puzzle, clue_of

Goal = list[list[str | None]]  # A colour's name for each cell, or None for a blank.
CREDITS = ("title", "author", "copyright", "license")


@dataclass
class Draft:
    line: int  # Where the puzzle starts.
    rows: list[Runs] = field(default_factory=list)
    columns: list[Runs] = field(default_factory=list)
    colors: dict[str, str] = field(default_factory=dict)  # By name, in the palette's order.
    goals: list[tuple[int, Goal]] = field(default_factory=list)  # Each with its line.
    details: dict[str, Any] = field(default_factory=dict)  # For the constructor of Puzzle.

    def finish(self) -> Puzzle:
        """Number the colours, and check the goals. Without clues, the first goal gives them."""
        palette = self._palette()
        numbers = {None: 0} | {name: number for number, name in enumerate(palette, 1)}
        grids = [
            tuple(tuple(numbers[cell] for cell in row) for row in goal) for _, goal in self.goals
        ]
        for grid, (line, _) in zip(grids, self.goals, strict=True):
            if not grid or not grid[0] or any(len(row) != len(grid[0]) for row in grid):
                raise FormatError("the rows of the picture are empty or differ in length", line)
        rows: list[Any] = [[(n, numbers[name]) for n, name in clue] for clue in self.rows]
        columns: list[Any] = [[(n, numbers[name]) for n, name in clue] for clue in self.columns]
        if grids:
            rows = rows or list(map(clue_of, grids[0]))
            columns = columns or list(map(clue_of, zip(*grids[0], strict=True)))
        for kind, clues in (("row", rows), ("column", columns)):
            if not clues:
                raise FormatError(f"the puzzle has no {kind} clues", self.line)
            check_side(len(clues), kind, self.line)
        for grid, (line, _) in zip(grids, self.goals, strict=True):
            check_goal(grid, rows, columns, line)
        solutions = dict.fromkeys(grids)
        return Puzzle(rows, columns, palette=palette.values(), solutions=solutions, **self.details)

    def _palette(self) -> dict[str, str]:
        used = dict.fromkeys(name for clue in self.rows + self.columns for _, name in clue)
        for _, goal in self.goals:
            used.update(dict.fromkeys(cell for row in goal for cell in row if cell is not None))
        if len(used) > MAX_COLORS:
            cause = f"a puzzle has at most {MAX_COLORS} colours, not {len(used)}"
            raise FormatLimitError(cause, self.line)
        colors = dict(self.colors)
        for name in sorted(used.keys() - colors.keys()):
            colors[name] = spare_color(set(colors.values()))
        # Some tools declare their whole paint box, which does not make a colour puzzle.
        if len(used) < 2 or len(colors) > MAX_COLORS:
            return {name: color for name, color in colors.items() if name in used}
        return colors


def check_side(count: int, kind: str, line: int | None) -> None:
    if count > MAX_SIDE:
        raise FormatLimitError(f"a puzzle has at most {MAX_SIDE} {kind}s", line)


def check_goal(grid: Grid, rows: list[Any], columns: list[Any], line: int | None) -> None:
    if (len(grid[0]), len(grid)) != (len(columns), len(rows)):
        sizes = f"{len(grid[0])}x{len(grid)}, but the clues make {len(columns)}x{len(rows)}"
        raise FormatError(f"the goal picture is {sizes}", line)
    for kind, cells, clues in (("row", grid, rows), ("column", zip(*grid, strict=True), columns)):
        for number, (painted, clue) in enumerate(zip(cells, clues, strict=True), 1):
            if clue_of(painted) != tuple(clue):
                raise FormatError(
                    f"the goal picture does not fit the clue of {kind} {number}", line
                )
