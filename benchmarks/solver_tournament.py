"""Time every 20th puzzle of the TAAI 2011 tournament, to the first solution, on one core.

    python -m benchmarks.solver_tournament FOLDER [--start N] [--limit SECONDS] [--alone]

A peer that reaches the limit on a puzzle is stopped, which makes its total a lower bound (">").
benchmarks/solver_runs.py says how to install the peers.
"""

import argparse
from pathlib import Path
from statistics import median

from benchmarks.solver_runs import clues_in, solvers, total

OUR_LIMIT = 300


def main() -> None:
    parser = argparse.ArgumentParser(description="Time every 20th tournament puzzle.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--start", type=int, default=1, help="the first puzzle's number, 1 to 20")
    parser.add_argument("--limit", type=int, default=1, help="seconds for a peer on a puzzle")
    parser.add_argument("--alone", action="store_true", help="run no peers")
    arguments = parser.parse_args()
    puzzles = clues_in(arguments.folder / "tournament/taai2011.txt")[arguments.start - 1 :: 20]

    print(f"{'CPU seconds':12}{'total':>10}{'median':>10}{'slowest':>10}   solved")
    for name, solver in solvers(arguments.alone).items():
        limit = OUR_LIMIT if name == "nonogram" else arguments.limit
        runs = [solver(puzzle, limit, True) for puzzle in puzzles]
        middle = median(run.seconds for run in runs)
        solved = f"{sum(run.answer == 'solved' for run in runs)} of {len(runs)}"
        print(f"{name:12}{total(runs)!s:>10}{middle:10.3f}{max(runs)!s:>10}   {solved}", flush=True)


if __name__ == "__main__":
    main()
