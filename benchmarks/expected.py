"""Check every row of a puzzle folder's expected.tsv, and exit 1 if any result is wrong.

    python -m benchmarks.expected FOLDER [--all]

Each file must be refused, or be read at the stated size and get the stated verdict. Puzzles are
solved from their clues alone, and again with the file's own picture where it has one. Solutions
are compared with the clues by code that shares nothing with the solver. A puzzle without a
stated verdict must have a solution. Of a file with over 100 puzzles every 20th is solved, or
with --all every one. Nothing here depends on the machine's speed.
"""

import argparse
import csv
import sys
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from time import process_time

from nonogram import Grid, NonogramError, Puzzle
from nonogram.formats import FormatWarning, read_all
from nonogram.solver import solve

TIMEOUT = 600  # Only so that a broken solver cannot hang the check.


def fits(grid: Grid, puzzle: Puzzle) -> bool:
    def runs(lines: Iterable[Iterable[int]]) -> list[list[tuple[int, int]]]:
        return [[(len([*run]), color) for color, run in groupby(line) if color] for line in lines]

    clues = [list(clue) for clue in puzzle.rows + puzzle.columns]
    return runs([*grid, *zip(*grid, strict=True)]) == clues


def puzzle_faults(puzzle: Puzzle, verdict: str, line_solvable: str) -> Iterator[str]:
    result = solve(puzzle, timeout=TIMEOUT, first=not verdict)
    if verdict and result.verdict != verdict:
        yield f"the verdict is {result.verdict}, not {verdict}"
    elif len(set(result.solutions)) != {"none": 0, "multiple": 2}.get(verdict, 1):
        yield f"it got {len(set(result.solutions))} solutions"
    if line_solvable and result.line_solvable != (line_solvable == "yes"):
        yield f"line_solvable is {result.line_solvable}"
    if not all(fits(grid, puzzle) for grid in result.solutions):
        yield "a solution does not fit the clues"
    if puzzle.solutions and result.solutions[:1] != puzzle.solutions[:1]:
        yield "the intended picture is not first"


def file_faults(folder: Path, row: dict[str, str], everything: bool) -> Iterator[str]:
    if not (path := folder / row["file"]).is_file():
        yield "the file is missing"
        return
    try:
        puzzles = read_all(path)
    except NonogramError as error:
        if row["verdict"] != "refused":
            yield f"it is refused: {error}"
        return
    if row["verdict"] == "refused":
        yield "it should be refused"
        return

    sizes = list(zip(row["width"].split(";"), row["height"].split(";"), strict=True))
    found = [(str(puzzle.width), str(puzzle.height)) for puzzle in puzzles]
    if found != (sizes * len(found) if len(sizes) == 1 else sizes):
        yield f"the size is {', '.join(sorted({'x'.join(size) for size in found}))}"
    step = 20 if len(puzzles) > 100 and not everything else 1
    for number, puzzle in list(enumerate(puzzles, 1))[::step]:
        for form in dict.fromkeys([replace(puzzle, solutions=()), puzzle]):
            for fault in puzzle_faults(form, row["verdict"], row["line_solvable"]):
                yield f"puzzle {number}: {fault}" if len(puzzles) > 1 else fault


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the results in expected.tsv.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--all", action="store_true", help="solve every puzzle of large sets")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", FormatWarning)
    with (arguments.folder / "expected.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    right = 0
    for row in rows:
        start = process_time()
        faults = "; ".join(file_faults(arguments.folder, row, arguments.all))
        right += not faults
        outcome = f"WRONG: {faults}" if faults else "ok"
        print(f"{process_time() - start:7.2f} s  {row['file']}: {outcome}", flush=True)
    print(f"{right} of {len(rows)} files are right")
    return 0 if rows and right == len(rows) else 1


if __name__ == "__main__":
    sys.exit(main())
