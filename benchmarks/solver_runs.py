"""Time one solver on one puzzle: ours, pbnsolve, or OR-Tools CP-SAT through puzzlekit.

pbnsolve takes part where it is on PATH. puzzlekit is no dependency of the project; install it with

    .venv/bin/python -m pip install puzzlekit

Every solver gets the clues alone and one core. Times are CPU seconds, but puzzlekit's limit is by
the clock. Needs Linux or macOS.
"""

import os
import resource
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from nonogram import Puzzle
from nonogram.formats import read_all, write
from nonogram.solver import solve


class Run(NamedTuple):
    seconds: float
    answer: str  # A verdict; "solved" if one solution was all that was asked for.

    def __str__(self) -> str:
        return f"{'>' if self.answer == 'unknown' else ''}{self.seconds:.3f}"


class Process(NamedTuple):
    cpu: float  # With its workers.
    wall: float
    output: str


Solver = Callable[[Puzzle, int, bool], Run]  # Takes a limit in seconds, and `first`.


def clues_in(path: Path) -> list[Puzzle]:
    return [replace(puzzle, solutions=()) for puzzle in read_all(path)]


def solvers(alone: bool) -> dict[str, Solver]:
    import_module("nonogram.solver.search")  # Whole commands are timed with their imports.
    found: dict[str, Solver] = {"nonogram": ours}
    if not alone:
        if not find_spec("puzzlekit"):
            sys.exit(f"Run `{sys.executable} -m pip install puzzlekit`, or pass --alone.")
        if shutil.which("pbnsolve"):
            found["pbnsolve"] = pbnsolve
        found["puzzlekit"] = puzzlekit
    return found


def total(runs: Sequence[Run]) -> Run:
    finished = all(run.answer != "unknown" for run in runs)
    return Run(sum(run.seconds for run in runs), "solved" if finished else "unknown")


def ours(puzzle: Puzzle, limit: int, first: bool) -> Run:
    start = process_time()
    result = solve(puzzle, timeout=limit, first=first)
    return Run(process_time() - start, "solved" if first and result.solutions else result.verdict)


def pbnsolve(puzzle: Puzzle, limit: int, first: bool) -> Run:
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle.non")
        write(Puzzle(puzzle.rows, puzzle.columns), path)
        run = timed(["pbnsolve", "-b" if first else "-bu", f"-x{limit}", path], check=False)
    answers = {"unique": "unique", "multiple": "multiple", "solvable": "solved"}
    answers |= {"contradiction": "none", "timeout": "unknown"}
    answer = next((answers[word] for word in run.output.split() if word in answers), None)
    if answer is None:
        sys.exit(f"pbnsolve gave no verdict: {run.output}")
    return Run(run.cpu, "solved" if first and answer in ("unique", "multiple") else answer)


def puzzlekit(puzzle: Puzzle, limit: int, first: bool) -> Run:
    """It has no uniqueness check, so its model is solved again without the first solution."""
    from ortools.sat.python import cp_model
    from puzzlekit.solvers.nonogram import NonogramSolver

    start = process_time()
    rows, columns = (
        [[str(block.length) for block in clue] for clue in clues]
        for clues in (puzzle.rows, puzzle.columns)
    )
    peer = NonogramSolver(puzzle.height, puzzle.width, rows, columns)
    peer._add_constr()
    peer.solver.parameters.num_workers = 1
    for without, found in [("none", "solved")] + [("unique", "multiple")] * (not first):
        peer.solver.parameters.max_time_in_seconds = max(limit - (process_time() - start), 0)
        status = peer.solver.Solve(peer.model)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            answer = without if status == cp_model.INFEASIBLE else "unknown"
            break
        answer = found
        filled = [cell for row in peer.board_vars for cell in row if peer.solver.Value(cell)]
        peer.model.AddBoolOr([cell.Not() for cell in filled])
    return Run(process_time() - start, answer)


def timed(
    command: Sequence[str | Path], env: dict[str, str] | None = None, check: bool = True
) -> Process:
    def cpu() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, start = cpu(), perf_counter()
    done = subprocess.run(command, env=env, check=check, stdout=subprocess.PIPE, text=True)
    return Process(cpu() - before, perf_counter() - start, done.stdout)


@contextmanager
def solve_command() -> Iterator[Callable[[Sequence[Puzzle]], Process]]:
    """Time a whole `nonogram solve` of .non files, with bytecode cached as an install leaves it."""
    with TemporaryDirectory() as folder:
        env = {**os.environ, "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def run(puzzles: Sequence[Puzzle]) -> Process:
            paths = [Path(folder, f"{number}.non") for number in range(len(puzzles))]
            for puzzle, path in zip(puzzles, paths, strict=True):
                write(puzzle, path)
            return timed([sys.executable, "-m", "nonogram", "solve", *paths], env)

        timed([sys.executable, "-c", "import nonogram.cli.workers"], env)
        run([Puzzle([[1], [1]], [[1], [1]])])
        yield run
