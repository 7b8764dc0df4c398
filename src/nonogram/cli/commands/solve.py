import json
import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from nonogram.cli.terminal import BAD_INPUT, FAILED, complain
from nonogram.puzzle import rows_of

if TYPE_CHECKING:
    from nonogram.cli.batch import Solved

Files = Annotated[
    list[str],
    typer.Argument(
        metavar="FILE...",
        help="Puzzle files or folders, a Pattern ID, a puzz.link URL, or - for standard input.",
        show_default=False,
    ),
]
Timeout = Annotated[
    float, typer.Option(metavar="S", help="Seconds to allow each puzzle; inf for no limit.")
]


def register(app: typer.Typer) -> None:
    app.command()(solve)


def solve(
    files: Files,
    timeout: Timeout = 30,
    first: Annotated[
        bool, typer.Option("--first", help="Stop at one solution, without looking for a second.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Solve puzzles, and say whether each has one solution, several or none."""
    from nonogram.cli.batch import Batch, timed_out
    from nonogram.cli.findings import finding, heading, say

    batch, unfinished = Batch(files, timeout, first), False
    with closing(batch.solve()) as results:
        for number, solved in enumerate(results):
            name, puzzle, result = solved
            unfinished |= timed_out(result, first)
            if as_json:
                _print_json(solved)
                if result.verdict == "none" or timed_out(result, first):
                    complain(f"{name}: {finding(result)}")
            else:
                if number:
                    say()
                say(f"{heading(name, puzzle)}: {finding(result, first)}")
                _print_pictures(solved)
    raise typer.Exit(BAD_INPUT if batch.unreadable else FAILED if unfinished else 0)


def _print_json(solved: "Solved") -> None:
    from nonogram.formats.json_lines import to_object

    data = to_object(solved.puzzle) | {
        "solutions": [rows_of(grid) for grid in solved.result.solutions],
        "verdict": solved.result.verdict,
        "line_solvable": solved.result.line_solvable,
    }
    print(json.dumps(data), flush=True)


def _print_pictures(solved: "Solved") -> None:
    for number, grid in enumerate(solved.result.solutions):
        if number:
            print()
        if sys.stdout.isatty():
            from nonogram.cli.drawing import draw

            draw(solved.puzzle, grid, solved.result.differences)
        else:
            print("\n".join(rows_of(grid)), flush=True)
