"""Time the puzzles of Jan Wolter's solver survey, with the uniqueness check, beside other solvers.

    python -m benchmarks.solver_survey FOLDER [--limit SECONDS] [--alone]

First each puzzle of FOLDER/survey by itself: nonogram and puzzlekit in process, pbnsolve as a
process. A peer that reaches the limit is stopped, and shown with ">". Then whole `nonogram solve`
commands, the median of five: all but Knotty and Faase in one call, and two small files.
benchmarks/solver_runs.py says how to install the peers.
"""

import argparse
import sys
from pathlib import Path
from statistics import median

from benchmarks.solver_runs import Run, clues_in, solve_command, solvers, total
from nonogram.solver.sweeps import deduce

HARDEST = ("knotty", "faase")
OUR_LIMIT = 300


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the survey puzzles.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--limit", type=int, default=6, help="seconds for a peer on a puzzle")
    parser.add_argument("--alone", action="store_true", help="run no peers")
    arguments = parser.parse_args()
    paths = sorted((arguments.folder / "survey").glob("*.non"))
    puzzles = {path.stem: clues_in(path)[0] for path in paths}
    if not puzzles:
        parser.error(f"{arguments.folder} has no survey/*.non")
    field = solvers(arguments.alone)

    # One solver after the other: once puzzlekit is loaded, collecting garbage takes far longer.
    runs: dict[str, dict[str, Run]] = {name: {} for name in puzzles}
    for solver, run in field.items():
        limit = OUR_LIMIT if solver == "nonogram" else arguments.limit
        for name, puzzle in puzzles.items():
            runs[name][solver] = run(puzzle, limit, False)

    print(f"{'CPU seconds':34}", *(f"{name:>10}" for name in field))
    for name, puzzle in puzzles.items():
        row = runs[name]
        kind = "line-solvable" if deduce(puzzle).solved else row["nonogram"].answer
        print(f"{name:18}{kind:16}", *(f"{run!s:>10}" for run in row.values()))
        if len({run.answer for run in row.values()} - {"unknown"}) > 1:
            sys.exit(f"The solvers disagree: {row}")
    usual = [name for name in puzzles if name not in HARDEST]
    totals = {solver: total([runs[name][solver] for name in usual]) for solver in field}
    print(f"{'all but Knotty and Faase':34}", *(f"{run!s:>10}" for run in totals.values()))

    print(f"\n{'nonogram solve':34} {'CPU':>10} {'wall':>10}")
    calls = {f"{len(usual)} in one call": usual}
    for solved in (True, False):
        small = next(name for name in usual if deduce(puzzles[name]).solved == solved)
        calls[f"{small}, by {'line logic' if solved else 'search'}"] = [small]
    with solve_command() as command:
        for label, names in calls.items():
            repeats = [command([puzzles[name] for name in names]) for _ in range(5)]
            cpu, wall = median(run.cpu for run in repeats), median(run.wall for run in repeats)
            peer = totals.get("pbnsolve") if names is usual else None
            ratio = f"   {cpu / peer.seconds:.2f} of pbnsolve's CPU time" if peer else ""
            print(f"{label:34} {cpu:10.3f} {wall:10.3f}{ratio}")


if __name__ == "__main__":
    main()
