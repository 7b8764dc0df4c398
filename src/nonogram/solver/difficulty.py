"""How hard a line-solvable puzzle is, from the sweeps that it takes. Twin: rules/difficulty.js."""

from typing import Literal

Difficulty = Literal["easy", "medium", "hard"]


def grade(sweeps: int, width: int, height: int) -> Difficulty:
    """Grade a puzzle that line logic finishes in `sweeps`."""
    return "easy" if sweeps <= 3 else "medium" if sweeps <= 5 else "hard"
