"""Search, for the puzzles that line logic cannot finish."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from pysat.solvers import Cadical195

from nonogram.puzzle import Grid, Puzzle
from nonogram.solver.blocks import open_lines
from nonogram.solver.deadline import Deadline
from nonogram.solver.encoding import TRUE, Encoding
from nonogram.solver.sweeps import Deduction

SLICE_SECONDS = 0.15


def search(
    puzzle: Puzzle, deduction: Deduction, known: Sequence[Grid], deadline: Deadline
) -> Iterator[Grid]:
    """Yield the solutions other than those `known`."""
    encoding = Encoding(deduction)
    # In the main thread python-sat answers Ctrl-C by jumping out of CaDiCaL, which corrupts it.
    with Cadical195() as solver, ThreadPoolExecutor(1) as thread:
        solver.add_clause([TRUE])
        for line in open_lines(puzzle, deduction):
            deadline.check()
            for clause in encoding.clauses(line):
                solver.add_clause(clause)
        for grid in known:
            solver.add_clause(encoding.other_than(grid))
        conflicts = 100
        while True:
            deadline.check()
            started = monotonic()
            solver.conf_budget(conflicts)
            satisfiable = thread.submit(solver.solve_limited).result()
            if satisfiable is None:
                quick = monotonic() - started < SLICE_SECONDS
                conflicts = conflicts * 2 if quick else conflicts // 2 + 1
            elif satisfiable:
                grid = encoding.grid(solver.get_model())
                yield grid
                solver.add_clause(encoding.other_than(grid))
            else:
                return
