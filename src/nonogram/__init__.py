"""Read, solve, generate and draw nonograms.

>>> puzzle = generate(15, 15, seed=7)
>>> result = solve(puzzle)
>>> print(result.verdict, result.line_solvable)
unique True
"""

from nonogram.errors import FormatError, FormatWarning, LimitError, NonogramError, PuzzleError
from nonogram.formats import dumps, parse, parse_all, read, read_all, write
from nonogram.game.generator import generate
from nonogram.puzzle import Block, Clue, Given, Grid, Palette, Puzzle, Reveal
from nonogram.solver import Result, Verdict, solve
from nonogram.solver.difficulty import Difficulty

__version__ = "1.0.0"
__all__ = [
    "Block",
    "Clue",
    "Difficulty",
    "FormatError",
    "FormatWarning",
    "Given",
    "Grid",
    "LimitError",
    "NonogramError",
    "Palette",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Reveal",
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
