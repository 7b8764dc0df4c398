"""Time a black and white 250×250 puzzle that needs at least 30 sweeps, and take its peak memory.

    python -m benchmarks.solver_large

The picture is seeded noise, which gives the longest clues, thinned until line logic finishes it
in 30 sweeps or more. It is solved from its clues by a whole `nonogram solve` command, and by
pbnsolve where that is on PATH. Needs Linux or macOS.
"""

import resource
import shutil
import sys
from dataclasses import replace
from random import Random

from benchmarks.solver_runs import pbnsolve, solve_command
from nonogram import Puzzle
from nonogram.puzzle import rows_of
from nonogram.solver.sweeps import deduce

SIDE = 250


def generate(least_sweeps: int, seed: int = 1) -> tuple[Puzzle, int]:
    random = Random(seed)
    noise = [[random.random() for _ in range(SIDE)] for _ in range(SIDE)]
    for percent in range(80, 60, -1):
        grid = [[int(cell < percent / 100) for cell in row] for row in noise]
        for _ in range(10):
            puzzle = Puzzle.from_grid(grid)
            deduction = deduce(puzzle)
            if deduction.solved or len(cells := deduction.open_cells()) > 1000:
                break
            for row, column in cells:  # Fill in the small ambiguous patches.
                grid[row][column] = 1
        if deduction.solved and deduction.sweeps >= least_sweeps:
            return puzzle, deduction.sweeps
    sys.exit(f"Seed {seed} gives no line-solvable picture of {least_sweeps} sweeps.")


def main() -> None:
    puzzle, sweeps = generate(least_sweeps=30)
    with solve_command() as command:
        run = command([replace(puzzle, solutions=())])
    if run.output.splitlines()[1:] != rows_of(puzzle.solutions[0]):
        sys.exit("The command did not print the picture.")
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"{SIDE}x{SIDE}, {sweeps} sweeps")
    print(f"nonogram: {run.cpu:.2f} s CPU, {run.wall:.2f} s wall, at most {megabytes:.0f} MB")
    if shutil.which("pbnsolve"):
        print(f"pbnsolve: {pbnsolve(puzzle, 20, False)} s CPU")


if __name__ == "__main__":
    main()
