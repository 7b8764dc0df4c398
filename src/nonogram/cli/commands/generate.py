import json
import re
import secrets
from typing import Annotated, cast

import typer

from nonogram.cli.options import AsJson
from nonogram.cli.terminal import parse_size
from nonogram.errors import NonogramError


def register(app: typer.Typer) -> None:
    app.command()(generate)


def generate(
    size: Annotated[str, typer.Option(metavar="WxH", help="5 to 30 cells a side.")] = "15x15",
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many puzzles.")] = 1,
    seed: Annotated[
        str | None,
        typer.Option(metavar="S", help="The first puzzle's seed; the rest count up from it."),
    ] = None,
    difficulty: Annotated[
        str | None,
        typer.Option(metavar="D", help="easy, medium or hard. By default it rises with the size."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Draw new puzzles, each solvable without a guess."""
    from nonogram.formats.json_lines import to_object
    from nonogram.game import generator
    from nonogram.solver.difficulty import Difficulty, grade
    from nonogram.solver.sweeps import deduce

    width, height = parse_size(size)
    if seed is not None and not (re.fullmatch("[0-9]{1,20}", seed) and int(seed) < generator.SEEDS):
        raise NonogramError(
            f"a seed is a whole number from 0 to {generator.SEEDS - 1}, not {seed!r}"
        )
    first = secrets.randbelow(generator.SEEDS) if seed is None else int(seed)
    wanted, version = cast(Difficulty | None, difficulty), generator.VERSIONS[-1]
    for number in range(count):
        own = (first + number) % generator.SEEDS
        puzzle = generator.generate(width, height, seed=own, difficulty=wanted, version=version)
        if as_json:
            print(json.dumps({**to_object(puzzle), "seed": str(own), "generator": version}))
            continue
        if number:
            print()
        graded = grade(deduce(puzzle).sweeps, width, height)
        picture = str(puzzle).partition("\n")[2]
        print(f"{puzzle.title} ({width}x{height}, {graded}, seed {own})\n\n{picture}")
