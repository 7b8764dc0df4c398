"""One small puzzle in every format, and plain writers for the formats that we only read."""

import warnings

from nonogram import Puzzle
from nonogram.formats import dumps

ROWS = [[2, 1], [4], [], [1, 2]]
COLUMNS = [[1, 1], [2], [1], [2, 1], [1, 1]]
PICTURE = [[1, 1, 0, 1, 0], [0, 1, 1, 1, 1], [0, 0, 0, 0, 0], [1, 0, 0, 1, 1]]
PUZZLE = Puzzle(ROWS, COLUMNS)


def lines(text):
    return text.replace("/", "\n") + "\n"


def xml(clues):
    counts = ("".join(f"<count>{run}</count>" for run in clue) for clue in clues)
    return "\n".join(f"<line>{each}</line>" for each in counts)


XML_CLUES = (
    f'<clues type="columns">\n{xml(COLUMNS)}\n</clues>\n<clues type="rows">\n{xml(ROWS)}\n</clues>'
)
SAMPLES = {
    "a.non": lines("width 5/height 4/rows/2 1/4/0/1 2/columns/1 1/2/1/2 1/1 1"),
    "a.nin": lines("5 4/2 1/4/0/1 2/1 1/2/1/2 1/1 1"),
    "a.mk": lines("4 5/2 1/4/0/1 2/#/1 1/2/1/2 1/1 1"),
    "a.cwd": lines("4/5/2 1/4/0/1 2//1 1/2/1/2 1/1 1"),
    "a.g": lines("#d/ 0:. white/ 1:X #000000/: rows/2 1/4//1 2/: columns/1 1/2/1/2 1/1 1/: end"),
    "a.xml": f'<?xml version="1.0"?>\n<puzzleset><puzzle>\n{XML_CLUES}\n</puzzle></puzzleset>\n',
    "a.json": f'{{"rows": {ROWS},\n"columns": {COLUMNS}}}\n',
    "a.pattern": "5x4:1.1/2/1/2.1/1.1/2.1/4//1.2\n",
    "a.puzzlink": "https://puzz.link/p?nonogram/5/4/112g1g121112g4k21g\n",
    "a.txt": lines("XX.X./.XXXX/...../X..XX"),
    "digits.txt": lines("11010/01111/00000/10011"),
    "a.csv": lines("1,1,0,1,0/0,1,1,1,1/0,0,0,0,0/1,0,0,1,1"),
    "a.tsv": lines("x,x,,x,/,x,x,x,x/,,,,/x,,,x,x").replace(",", "\t"),
}


def clues_of(puzzle):
    return puzzle.rows, puzzle.columns


def quietly(puzzles, format):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return dumps(puzzles, format)


def unlabelled(puzzle, kind, empty="0"):
    rows, columns = (
        [" ".join(str(run.length) for run in clue) or empty for clue in clues]
        for clues in clues_of(puzzle)
    )
    width, height = puzzle.width, puzzle.height
    parts = {
        "nin": [f"{width} {height}", *rows, *columns],
        "mk": [f"{height} {width}", *rows, "#", *columns],
        "cwd": [str(height), str(width), *rows, "", *columns],
        "tournament": ["$1", *columns, *rows],
    }
    return "\n".join(parts[kind]) + "\n"
