"""Search, for the puzzles that line logic cannot finish."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from math import inf
from time import monotonic

from pysat.solvers import Cadical195

from nonogram.errors import LimitError
from nonogram.puzzle import Grid, Puzzle
from nonogram.solver.beliefs import Beliefs
from nonogram.solver.blocks import Guess, OpenLine, open_lines
from nonogram.solver.deadline import Deadline
from nonogram.solver.encoding import TRUE, Encoding
from nonogram.solver.faults import TOO_LARGE
from nonogram.solver.sweeps import Deduction

OPTIONS = {
    "inprocessing": 0,  # Simplifying the clauses gains nothing here, and cannot be cut short.
    "lucky": 0,  # It would try the same hopeless assignments at the start of every slice.
    "restartint": 100,  # With fixed phases, a restart mostly walks the same path again.
    "chrono": 0,
}
# CaDiCaL cannot be interrupted, so it runs in slices of this many conflicts times clauses.
# Counting work and not seconds gives every run the same solutions.
SLICE = 60_000_000
FIRST_CONFLICTS = 500
MOST_ROUNDS = 15
# Each start of a block costs about 700 bytes. Past this many, search has no real hope within a
# time-out, and merely freeing its clauses would overrun that by more than a second.
MOST_STARTS = 1_000_000


def search(
    puzzle: Puzzle, deduction: Deduction, known: Sequence[Grid], deadline: Deadline
) -> Iterator[Grid]:
    """Yield the solutions other than those `known`."""
    lines = _lines_to_search(puzzle, deduction, deadline)
    # In the main thread, python-sat answers Ctrl-C by jumping out of CaDiCaL, which corrupts it.
    with Cadical195() as solver, ThreadPoolExecutor(1) as thread:
        state = _Search(solver, thread, lines, deduction, deadline)
        for grid in known:
            state.rule_out(grid)
        while found := state.find():
            yield found
            state.rule_out(found)


def _lines_to_search(puzzle: Puzzle, deduction: Deduction, deadline: Deadline) -> list[OpenLine]:
    lines, starts = [], 0
    for line in open_lines(puzzle, deduction):
        deadline.check()
        lines.append(line)
        starts += sum(len(block.starts) for block in line.blocks)
        if starts > MOST_STARTS and deadline.left < inf:
            raise LimitError(TOO_LARGE)
    return lines


class _Search:
    def __init__(
        self,
        solver: Cadical195,
        thread: Executor,
        lines: list[OpenLine],
        deduction: Deduction,
        deadline: Deadline,
    ) -> None:
        self._solver, self._thread = solver, thread
        self._deduction = deduction
        self._encoding = Encoding(deduction, deadline)
        self._lines = lines
        self._beliefs: Beliefs | None = None

        started = monotonic()
        solver.configure(OPTIONS)
        add_clause = solver.add_clause
        add_clause([TRUE])
        for line in lines:
            deadline.check()
            for clause in self._encoding.clauses(line):
                add_clause(clause)
        # Freeing millions of clauses takes time too: about a tenth of what adding them took.
        self._deadline = deadline.sooner((monotonic() - started) / 10)
        self._slice = max(10, min(SLICE // (solver.nof_clauses() + 1), FIRST_CONFLICTS))

    def rule_out(self, grid: Grid) -> None:
        """Forbid a solution, but stay close to it: that is where others tend to be."""
        self._solver.add_clause(self._encoding.other_than(grid))
        self._steer(Guess.from_grid(grid, self._lines))

    def find(self) -> Grid | None:
        """Search in ever longer stages, with a better guess before each."""
        stage, satisfiable = 0, self._run(FIRST_CONFLICTS)
        while satisfiable is None:
            stage += 1
            self._beliefs = self._beliefs or Beliefs(self._deduction, self._lines, self._deadline)
            self._steer(self._beliefs.guess(rounds=min(5 * stage, MOST_ROUNDS)))
            satisfiable = self._run(2 * FIRST_CONFLICTS << stage)
        return self._encoding.grid(self._solver.get_model()) if satisfiable else None

    def _steer(self, guess: Guess) -> None:
        self._solver.set_phases(self._encoding.phases(guess, self._lines))

    def _run(self, conflicts: int) -> bool | None:
        """Tell whether there is a solution, or None if that takes more conflicts."""
        for _ in range(0, conflicts, self._slice):
            self._deadline.check()
            self._solver.conf_budget(self._slice)
            satisfiable: bool | None = self._thread.submit(self._solver.solve_limited).result()
            if satisfiable is not None:
                return satisfiable
        return None
