"""The geometry of a drawn puzzle, shared by SVG, PNG, PDF and the notebook view.

The unit is one cell. The origin is the top left corner, and y runs down the page. To draw a
layout, paint its boxes, then its rules, then its numbers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

INK = "#000000"
PAPER = "#ffffff"
THIN = 0.035
HEAVY = 0.09
_GRID = "#8a8a8a"
_GUIDE = "#cfcfcf"
_BAND = "#f3f3f3"

Cells = Sequence[Sequence[int]]
Clues = Sequence[Sequence[tuple[int, int]]]


class Drawable(Protocol):
    """A Puzzle. That class draws itself with this module, so it cannot be imported here."""

    @property
    def rows(self) -> Clues: ...
    @property
    def columns(self) -> Clues: ...
    @property
    def palette(self) -> Sequence[str]: ...
    @property
    def background(self) -> str: ...
    @property
    def givens(self) -> Sequence[tuple[int, int, int]]: ...
    @property
    def title(self) -> str: ...
    @property
    def author(self) -> str: ...
    @property
    def copyright(self) -> str: ...
    @property
    def license(self) -> str: ...


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    color: str


class Rule(NamedTuple):
    """A straight line, to be drawn with square ends."""

    x1: float
    y1: float
    x2: float
    y2: float
    width: float
    color: str


class Number(NamedTuple):
    """Digits centred on (x, y): their baseline is about 0.35 × `size` lower."""

    x: float
    y: float
    text: str
    size: float
    color: str


class Layout(NamedTuple):
    width: int
    height: int
    left: int  # Where the grid starts, after the clues.
    top: int
    boxes: list[Box]
    rules: list[Rule]
    numbers: list[Number]


def lay_out(puzzle: Drawable, solution: Cells | None = None, *, clues: bool = True) -> Layout:
    """Place a puzzle's grid, empty or with `solution`, and its clues unless they are not wanted."""
    left = max(1, *map(len, puzzle.rows)) if clues else 0
    top = max(1, *map(len, puzzle.columns)) if clues else 0
    layout = Layout(left + len(puzzle.columns), top + len(puzzle.rows), left, top, [], [], [])
    if clues:
        _add_clues(layout, puzzle)
    _add_cells(layout, puzzle, solution)
    _add_rules(layout)
    return layout


def ink_on(color: str) -> str:
    """Black or white, whichever has more contrast with `color` by the measure of WCAG.

    >>> ink_on("#ffee00"), ink_on("#000080")
    ('#000000', '#ffffff')
    """
    return INK if _luminance(color) > 0.179 else PAPER


def credit_line(puzzle: Drawable) -> str:
    """The author, the copyright and the licence, on one line."""
    parts = [puzzle.author and f"by {puzzle.author}", puzzle.copyright, puzzle.license]
    return " · ".join(dict.fromkeys(filter(None, parts)))


def _luminance(color: str) -> float:
    parts = [part / 255 for part in bytes.fromhex(color[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _add_clues(layout: Layout, puzzle: Drawable) -> None:
    left, top = layout.left, layout.top
    colored = len(puzzle.palette) > 1
    if not colored:  # Bands help the eye to follow a long clue to its line.
        layout.boxes.extend(Box(0, y, left, 1, _BAND) for y in range(top + 1, layout.height, 2))
        layout.boxes.extend(Box(x, 0, 1, top, _BAND) for x in range(left + 1, layout.width, 2))
    for x, y, length, color in _runs(layout, puzzle):
        ink = INK
        if colored and length:
            paint = puzzle.palette[color - 1]
            ink = ink_on(paint)
            if _luminance(paint) > 0.75:  # A pale colour needs an edge to show on paper.
                layout.boxes.append(Box(x + 0.05, y + 0.05, 0.9, 0.9, _GRID))
                layout.boxes.append(Box(x + 0.09, y + 0.09, 0.82, 0.82, paint))
            else:
                layout.boxes.append(Box(x + 0.05, y + 0.05, 0.9, 0.9, paint))
        size = 0.66 if length < 10 else 0.6 if length < 100 else 0.44
        layout.numbers.append(Number(x + 0.5, y + 0.5, str(length), size, ink))


def _runs(layout: Layout, puzzle: Drawable) -> Iterator[tuple[int, int, int, int]]:
    """Each number's square, length and colour. A clue ends against the grid."""
    for y, clue in enumerate(puzzle.rows, layout.top):
        for x, run in enumerate(clue or [(0, 1)], layout.left - max(1, len(clue))):
            yield x, y, *run
    for x, clue in enumerate(puzzle.columns, layout.left):
        for y, run in enumerate(clue or [(0, 1)], layout.top - max(1, len(clue))):
            yield x, y, *run


def _add_cells(layout: Layout, puzzle: Drawable, solution: Cells | None) -> None:
    left, top = layout.left, layout.top
    # An unsolved grid stays white whatever the background, so that a pencil shows on it.
    ground = puzzle.background if solution else PAPER
    layout.boxes.append(Box(left, top, layout.width - left, layout.height - top, ground))
    for y, row in enumerate(solution or [], top):
        start = 0
        for end in range(1, len(row) + 1):
            if end == len(row) or row[end] != row[start]:
                if row[start]:
                    paint = puzzle.palette[row[start] - 1]
                    layout.boxes.append(Box(left + start, y, end - start, 1, paint))
                start = end
    for line, column, color in [] if solution else puzzle.givens:
        x, y = left + column, top + line
        if color:
            layout.boxes.append(Box(x, y, 1, 1, puzzle.palette[color - 1]))
        else:
            layout.rules.append(Rule(x + 0.3, y + 0.3, x + 0.7, y + 0.7, 2 * THIN, INK))
            layout.rules.append(Rule(x + 0.3, y + 0.7, x + 0.7, y + 0.3, 2 * THIN, INK))


def _add_rules(layout: Layout) -> None:
    width, height, left, top = layout[:4]
    heavy = []
    for x in range(left, width + 1):
        if (x - left) % 5 == 0 or x == width:
            heavy.append(Rule(x, 0, x, height, HEAVY, INK))
        else:
            layout.rules.extend([Rule(x, 0, x, top, THIN, _GUIDE)] if top else [])
            layout.rules.append(Rule(x, top, x, height, THIN, _GRID))
    for y in range(top, height + 1):
        if (y - top) % 5 == 0 or y == height:
            heavy.append(Rule(0, y, width, y, HEAVY, INK))
        else:
            layout.rules.extend([Rule(0, y, left, y, THIN, _GUIDE)] if left else [])
            layout.rules.append(Rule(left, y, width, y, THIN, _GRID))
    layout.rules.extend(heavy)  # Last, so that no thin rule crosses them.
