"""Read, solve, generate and draw nonograms."""

from nonogram.errors import LimitError, NonogramError, PuzzleError
from nonogram.puzzle import Block, Clue, Grid, Palette, Puzzle

__all__ = [
    "Block",
    "Clue",
    "Grid",
    "LimitError",
    "NonogramError",
    "Palette",
    "Puzzle",
    "PuzzleError",
]
