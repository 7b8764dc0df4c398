"""Could hands have made these moves? The rule judges input, never how quickly someone thinks."""

from collections.abc import Sequence

from nonogram.game.moves import Move

STROKE_MS, CELL_MS = 60, 10
BURST_STROKES, BURST_MS = 6, 100  # Faster than a key repeats.


def too_fast(moves: Sequence[Move]) -> bool:
    """Is the whole game, or any burst in it, quicker than hands?"""
    strokes = [move for move in moves if move.kind == "stroke"]
    needed = sum(STROKE_MS + CELL_MS * len(stroke.cells) for stroke in strokes)
    bursts = zip(strokes, strokes[BURST_STROKES - 1 :], strict=False)
    return moves[-1].at < needed or any(last.at - first.at < BURST_MS for first, last in bursts)
