"""Solve puzzles on all cores.

The standard pools do not serve: one cannot stop a busy worker on Ctrl-C, and the other waits for
ever on a worker that the system has killed.
"""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from nonogram.puzzle import Puzzle
from nonogram.solver import Result

Solver = Callable[[Puzzle], Result]


def solve_apart(
    solver: Solver, puzzles: Iterable[tuple[int, Puzzle]], count: int
) -> Generator[tuple[int, Result | None], None, None]:
    """Yield each numbered puzzle's result when it is ready, or None if its worker died."""
    waiting = deque(puzzles)
    workers: list[BaseProcess] = []
    idle: list[Connection] = []
    busy: dict[Connection, int] = {}
    try:
        while waiting or busy:
            while len(idle) < min(len(waiting), count - len(busy)):
                idle.append(_start(solver, workers))
            while waiting and idle:
                pipe = idle.pop()
                busy[pipe], puzzle = waiting.popleft()
                with suppress(OSError):  # A dead worker shows below, as a closed pipe.
                    pipe.send(puzzle)
            ready = wait(list(busy), timeout=0.25)  # Windows sees Ctrl-C only between waits.
            for pipe in [pipe for pipe in busy if pipe in ready]:
                try:
                    result = pipe.recv()
                    idle.append(pipe)
                except (EOFError, OSError):
                    result = None
                yield busy.pop(pipe), result
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _start(solver: Solver, workers: list[BaseProcess]) -> Connection:
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads.
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(solver, theirs), daemon=True)
    # The worker inherits this, so that an early Ctrl-C finds it deaf already.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
        workers.append(worker)
    finally:
        signal.signal(signal.SIGINT, handler)
    theirs.close()
    return ours


def _work(solver: Solver, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):  # The command has gone.
        while True:
            pipe.send(solver(pipe.recv()))
