"""Line logic, search and difficulty."""

from nonogram.solver.verdict import Result, Verdict, solve

__all__ = ["Result", "Verdict", "solve"]
