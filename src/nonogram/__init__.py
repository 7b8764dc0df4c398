"""Read, solve, generate and draw nonograms.

>>> puzzle = generate(15, 15, seed=7)
>>> result = solve(puzzle)
>>> print(result.verdict, result.line_solvable)
unique True
"""

from nonogram.errors import FormatError, FormatWarning, LimitError, NonogramError, PuzzleError
from nonogram.formats import dumps, parse, parse_all, read, read_all, write
from nonogram.game.generator import generate
from nonogram.puzzle import Block, Clue, Grid, Palette, Puzzle
from nonogram.solver import Result, Verdict, solve

__all__ = [
    "Block",
    "Clue",
    "FormatError",
    "FormatWarning",
    "Grid",
    "LimitError",
    "NonogramError",
    "Palette",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Verdict",
    "dumps",
    "generate",
    "parse",
    "parse_all",
    "read",
    "read_all",
    "solve",
    "write",
]
