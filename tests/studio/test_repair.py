from itertools import product
from random import Random

import pytest

from nonogram import Puzzle, PuzzleError
from nonogram.solver.sweeps import deduce
from nonogram.studio import OutOfTimeError, repair
from tests.support.brute import line_logic
from tests.support.random_puzzles import random_puzzle


def solvable(puzzle):
    options, _ = line_logic(puzzle)
    return all(len(cell) == 1 for row in options for cell in row)


@pytest.mark.parametrize("colors", [1, 2, 3])
def test_repair_is_solvable_and_lists_exactly_what_changed(colors):
    random, repaired_some = Random(colors), False
    for _ in range(40):
        puzzle = random_puzzle(random, 6, 5, colors, density=0.3)
        result, changes = repair(puzzle)
        before, after = puzzle.solutions[0], result.solutions[0]
        assert solvable(result)
        assert bool(changes) != solvable(puzzle)
        assert list(changes) == [
            (y, x, before[y][x], after[y][x])
            for y, x in product(range(5), range(6))
            if before[y][x] != after[y][x]
        ]
        repaired_some |= bool(changes)
    assert repaired_some


def test_one_change_is_found_where_one_open_cell_will_do():
    random, tried = Random(4), 0
    for _ in range(40):
        puzzle = random_puzzle(random, 5, 5, density=0.4)
        options, _ = line_logic(puzzle)
        for y, x in product(range(5), repeat=2):
            grid = [list(row) for row in puzzle.solutions[0]]
            grid[y][x] ^= 1
            if len(options[y][x]) > 1 and solvable(Puzzle.from_grid(grid)):
                assert len(repair(puzzle).changes) == 1
                tried += 1
                break
    assert tried > 5


def test_even_noise_ends_solvable():
    assert deduce(repair(random_puzzle(Random(1), 45, 45, density=0.3)).puzzle).solved


def test_clues_without_a_picture_are_solved_first_and_details_stay():
    result, changes = repair(Puzzle([[1], [1]], [[1], [1]], title="Two", author="Me"))
    assert (result.title, result.author, len(changes)) == ("Two", "Me", 1)
    assert solvable(result)


def test_clear_failures():
    with pytest.raises(PuzzleError, match="no picture"):
        repair(Puzzle([[2], [2]], [[1], [1]]))
    with pytest.raises(OutOfTimeError):
        repair(random_puzzle(Random(1), 40, 40, density=0.3), timeout=0)
