import sys
from contextlib import closing

import typer

from nonogram.cli.commands.solve import Files, Timeout
from nonogram.cli.terminal import BAD_INPUT, FAILED


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(files: Files, timeout: Timeout = 30) -> None:
    """Check that each puzzle has one solution and needs no guess. Exits 1 if any fails."""
    from nonogram.cli.batch import Batch
    from nonogram.cli.findings import finding, heading, say

    batch, passed = Batch(files, timeout), 0
    total = len(batch.puzzles)
    with closing(batch.solve()) as results:
        for name, puzzle, result in results:
            passed += result.line_solvable
            mark = "ok  " if result.line_solvable else "FAIL"
            say(f"{mark} {heading(name, puzzle)}: {finding(result)}")
            if total == 1 and result.solutions and result.open_cells and sys.stdout.isatty():
                from nonogram.cli.drawing import draw

                draw(puzzle, result.solutions[0], result.differences or result.open_cells)
    if total + batch.unreadable > 1:
        unreadable = f", {batch.unreadable} unreadable" if batch.unreadable else ""
        print(f"{passed} passed, {total - passed} failed{unreadable}", file=sys.stderr)
    raise typer.Exit(BAD_INPUT if batch.unreadable else FAILED if passed < total else 0)
