"""A progress bar on standard error, where that is a terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress


class Bar:
    def __init__(self, progress: "Progress | None") -> None:
        self._progress = progress

    def advance(self) -> None:
        if self._progress:
            self._progress.advance(self._progress.task_ids[0])

    @contextmanager
    def hidden(self, always: bool) -> Iterator[None]:
        """Make way for results if they go to the terminal too, or `always`, for a complaint."""
        if self._progress and (always or sys.stdout.isatty()):
            self._progress.stop()
            yield
            self._progress.start()
        else:
            yield


@contextmanager
def progress_bar(done: int, total: int) -> Iterator[Bar]:
    if not sys.stderr.isatty():
        yield Bar(None)
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True)
    progress = Progress(
        "Solving",
        BarColumn(),
        *([MofNCompleteColumn()] if total > 1 else []),
        TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,  # It would send results to standard error.
        redirect_stderr=False,
    )
    if not console.is_interactive:
        yield Bar(None)
        return
    progress.add_task("", completed=done, total=total if total > 1 else None)
    with progress:
        yield Bar(progress)
