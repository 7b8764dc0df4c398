"""One connected shape, for boards too narrow for a figure. Twin: rules/drawing.js."""

from nonogram.game.chance import Chance
from nonogram.game.figures import CLEAR, Sprite


def draw_shape(width: int, height: int, detail: int, chance: Chance) -> Sprite:
    """Grow a shape from a stem that spans the board: plump at `detail` 0, twiggy at 4.

    Its core is coloured A, its limbs B and its tips C.
    """
    span = width + 1  # A spare column and two spare rows give every cell four neighbours.
    cells = [0] * (span * (height + 2))
    grown: list[int] = []

    def grow(at: int) -> None:
        cells[at] = 1
        grown.append(at)

    def neighbors(at: int) -> int:
        return cells[at - 1] + cells[at + 1] + cells[at - span] + cells[at + span]

    tall = height >= width
    length, breadth, along, across = (height, width, span, 1) if tall else (width, height, 1, span)
    offset = 1 + chance.below(breadth - 2)
    for step in range(length):
        grow(span + step * along + offset * across)
        bend = offset + chance.below(3) - 1
        if bend != offset and 0 <= bend < breadth:
            offset = bend
            grow(span + step * along + offset * across)

    goal = width * height * (60 - 3 * detail - chance.below(9)) // 100 + 1
    for _ in range(width * height * 20):
        if len(grown) >= goal:
            break
        at = chance.pick(grown) + chance.pick((-1, 1, -span, span))
        if cells[at] or at % span == width or not 1 <= at // span <= height:
            continue
        if chance.below(6) <= (detail if neighbors(at) == 1 else 4 - detail):
            grow(at)
    return [
        "".join(["CCBAA"[neighbors(at)] if cells[at] else CLEAR for at in range(row, row + width)])
        for row in range(span, span * (height + 1), span)
    ]
