from random import Random

from nonogram import Puzzle
from nonogram.solver.sweeps import deduce
from tests.support import brute
from tests.support.random_puzzles import awkward_puzzle, random_puzzle


def test_decides_exactly_what_brute_force_decides():
    random = Random(1)
    outcomes = set()
    for _ in range(3000):
        puzzle = awkward_puzzle(random)
        found, expected = deduce(puzzle), brute.line_logic(puzzle)
        outcomes.add((found.solved, found.conflict is None))
        assert (found.conflict is None) == (expected is not None), puzzle
        if expected:
            grid, sweeps = expected
            masks = [[sum(1 << color for color in cell) for cell in row] for row in grid]
            assert (found.options(), found.sweeps) == (masks, sweeps), puzzle
    assert len(outcomes) == 3


def test_long_lines_never_contradict_the_picture():
    for colors in (1, 32):
        puzzle = random_puzzle(Random(colors), 130, 20, colors, density=0.8)
        found = deduce(puzzle)
        assert found.conflict is None
        for masks, row in zip(found.options(), puzzle.solutions[0], strict=True):
            assert all(mask >> color & 1 for mask, color in zip(masks, row, strict=True))


def test_a_unique_puzzle_can_still_need_a_guess():
    found = deduce(Puzzle(rows=[[1, 1], [2], [1], [1]], columns=[[2], [1], [2], [1]]))
    assert (found.solved, found.sweeps) == (False, 0)


def test_names_a_clue_too_long_for_its_line():
    assert str(deduce(Puzzle(rows=[[1], [10**9]], columns=[[1], [1]])).conflict) == "row 2"
