"""Slow, obvious answers to check the fast ones against."""

from functools import cache
from itertools import groupby, product


def runs(line):
    return tuple((len(list(run)), color) for color, run in groupby(line) if color)


@cache
def _lines_by_clue(length, colors):
    lines = {}
    for line in product(range(colors + 1), repeat=length):
        lines.setdefault(runs(line), []).append(line)
    return lines


def arrangements(clue, length, colors=1):
    """Every finished line that has this clue."""
    return _lines_by_clue(length, colors).get(tuple(map(tuple, clue)), [])


def line_logic(puzzle):
    """Each cell's remaining options as sets, and the sweeps taken; None for a contradiction."""
    colors = len(puzzle.palette)
    grid = [[set(range(colors + 1)) for _ in puzzle.columns] for _ in puzzle.rows]
    for row, column, color in puzzle.givens:
        grid[row][column] &= {color}
    directions = [(puzzle.rows, grid), (puzzle.columns, list(zip(*grid, strict=True)))]
    turn = sweeps = 0
    while turn < 2 or sweeps == turn:
        clues, lines = directions[turn % 2]
        turn += 1
        for clue, line in zip(clues, lines, strict=True):
            fitting = [
                each
                for each in arrangements(clue, len(line), colors)
                if all(color in cell for color, cell in zip(each, line, strict=True))
            ]
            if not fitting:
                return None
            for cell, seen in zip(line, zip(*fitting, strict=True), strict=True):
                if cell != set(seen):
                    cell.intersection_update(seen)
                    sweeps = turn
    return grid, sweeps
