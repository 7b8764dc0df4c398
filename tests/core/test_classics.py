from nonogram.pictures import packs
from tests.support import brute


def test_the_ten_in_order():
    found = [(puzzle.title, puzzle.width, puzzle.height) for _, puzzle in packs()[0].pictures]
    sides = {"Heart": 7, "Diamond": 5, "Plus": 5, "Letter A": 5, "Arrow": 7}
    sides |= dict.fromkeys(["Star", "House", "Sailboat", "Mushroom", "Smiley"], 7)
    assert found == [(title, side, side) for title, side in sides.items()]


def test_none_needs_a_guess():
    for name, puzzle in packs()[0].pictures:
        grid, _ = brute.line_logic(puzzle)
        assert grid == [[{cell} for cell in row] for row in puzzle.solutions[0]], name
