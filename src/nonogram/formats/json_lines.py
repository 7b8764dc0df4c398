"""Our own format: one JSON object a line for each puzzle."""

from typing import Any

from nonogram.puzzle import WHITE, Clue, Puzzle, rows_of

VERSION = 1


def to_object(puzzle: Puzzle) -> dict[str, Any]:
    """The puzzle as plain data. `background`, `givens` and `reveal` appear only where set."""

    def runs(clue: Clue) -> list[Any]:
        return [list(block) if len(puzzle.palette) > 1 else block.length for block in clue]

    data: dict[str, Any] = {
        "version": VERSION,
        "width": puzzle.width,
        "height": puzzle.height,
        "title": puzzle.title,
        "author": puzzle.author,
        "copyright": puzzle.copyright,
        "license": puzzle.license,
        "palette": list(puzzle.palette),
        "rows": [runs(clue) for clue in puzzle.rows],
        "columns": [runs(clue) for clue in puzzle.columns],
        "solutions": [rows_of(grid) for grid in puzzle.solutions[:2]],
    }
    if puzzle.background != WHITE:
        data["background"] = puzzle.background
    if puzzle.givens:
        data["givens"] = [list(given) for given in puzzle.givens]
    if puzzle.reveal:
        data["reveal"] = {
            "palette": list(puzzle.reveal.palette),
            "rows": rows_of(puzzle.reveal.grid),
        }
    return data
