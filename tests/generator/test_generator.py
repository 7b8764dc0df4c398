import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonogram import NonogramError
from nonogram.game.generator import generate
from nonogram.solver.difficulty import DIFFICULTIES
from nonogram.solver.sweeps import deduce

seeds = st.integers(0, 2**64 - 1)
sides = st.integers(5, 30)
difficulties = st.sampled_from(DIFFICULTIES)


@settings(max_examples=60)
@given(sides, sides, seeds, difficulties)
def test_line_logic_finds_the_picture(width, height, seed, difficulty):
    puzzle = generate(width, height, seed=seed, difficulty=difficulty)
    found = deduce(puzzle)
    assert (puzzle.width, puzzle.height) == (width, height)
    assert found.solved
    assert puzzle.solutions == (found.grid(),)
    assert puzzle.title
    assert len(set(puzzle.reveal.palette)) > 1
    for cells, colors in zip(puzzle.solutions[0], puzzle.reveal.grid, strict=True):
        for cell, color in zip(cells, colors, strict=True):
            assert cell <= color <= len(puzzle.reveal.palette)


@given(st.integers(5, 9), sides, st.booleans(), seeds)
def test_a_narrow_board_holds_one_connected_shape(narrow, other, turned, seed):
    grid = generate(*((other, narrow) if turned else (narrow, other)), seed=seed).solutions[0]
    left = {(x, y) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell}
    reached = [left.pop()]
    for x, y in reached:
        near = left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        left -= near
        reached += near
    assert not left


def test_without_a_seed_each_puzzle_is_new():
    assert len({generate(15, 15) for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"width": 4}, "5 to 30 cells a side, not 4x5"),
        ({"height": 31}, "5 to 30 cells a side, not 5x31"),
        ({"width": 5.0}, "whole numbers"),
        ({"height": "5"}, "whole numbers"),
        ({"seed": -1}, "a seed is"),
        ({"seed": 2**64}, "a seed is"),
        ({"seed": "7"}, "a seed is"),
        ({"seed": True}, "a seed is"),
        ({"difficulty": "cruel"}, "easy, medium or hard, not 'cruel'"),
        ({"difficulty": ""}, "easy, medium or hard"),
        ({"version": 2}, "no version 2"),
        ({"version": True}, "no version True"),
    ],
)
def test_bad_arguments(change, message):
    with pytest.raises(NonogramError, match=message):
        generate(**{"width": 5, "height": 5, **change})
