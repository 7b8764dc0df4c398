"""Every writer round-trips, and damaged input gives a puzzle or our own error."""

import warnings
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nonogram import Puzzle
from nonogram.formats import FormatError, dumps, parse, parse_all
from nonogram.pictures import load_pack
from tests.formats.samples import PUZZLE, SAMPLES, clues_of, quietly, unlabelled
from tests.support.random_puzzles import PALETTE, awkward_puzzle, random_puzzle

pytestmark = pytest.mark.filterwarnings("ignore::nonogram.errors.FormatWarning")


@pytest.mark.parametrize("format", ["non", "xml", "json", "g", "pattern", "puzzlink"])
def test_clues_round_trip(format):
    random = Random(format)
    for _ in range(150):
        width, height = (random.choice([1, 2, 3, 5, 8, 41]) for _ in range(2))
        puzzle = random_puzzle(random, width, height, density=random.choice([0, 0.2, 0.6, 1]))
        assert clues_of(parse(dumps(puzzle, format))) == clues_of(puzzle)
    longest = Puzzle.from_grid([[1] * 255, [1, 0] * 127 + [1]])
    assert clues_of(parse(dumps(longest, format))) == clues_of(longest)


@pytest.mark.parametrize("format", ["non", "xml", "json", "g"])
@pytest.mark.parametrize("colors", [1, 2, 5, 32])
def test_colours_and_goal_round_trip(format, colors):
    puzzle = random_puzzle(Random(colors), 14, 9, colors)
    for palette in (puzzle.palette, ["#ffffff", "#000000", *PALETTE][:colors]):
        kept = replace(puzzle, palette=palette, solutions=[] if format == "g" else puzzle.solutions)
        assert parse(dumps(kept, format)) == kept


@pytest.mark.parametrize("format", ["nonpack", "xml", "json", "pattern", "puzzlink"])
def test_several_round_trip(format):
    puzzles = [Puzzle(*clues_of(random_puzzle(Random(side), side, 3))) for side in range(1, 9)]
    assert parse_all(dumps(puzzles, format)) == puzzles


def test_json_keeps_everything():
    random = Random(1)
    puzzles = [awkward_puzzle(random) for _ in range(100)]
    puzzles += [replace(each, background="#102030") for _, each in load_pack("classics").pictures]
    assert parse_all(dumps(puzzles)) == puzzles


@given(st.sets(st.integers(0, 59), max_size=4))
def test_given_cells_round_trip(cells):
    givens = [(*divmod(cell, 10), cell % 2) for cell in sorted(cells)]
    puzzle = Puzzle([[]] * 6, [[]] * 10, givens=givens)
    assert parse(dumps(puzzle, "pattern")) == puzzle


TRICKY = ['"', "\\", "&amp;", "\n====\n", "\nrows\n", "<puzzle>", "\n: a\n", "#", ",", "é", " "]


@given(st.text() | st.lists(st.sampled_from(TRICKY)).map("".join))
def test_any_credit_is_kept_or_warned_of(text):
    puzzle = replace(PUZZLE, title=text, author=text, copyright=text, license=text)
    for format in ("non", "g", "json"):
        assert parse(dumps(puzzle, format).encode()) == puzzle
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        copy = parse(dumps(puzzle, "xml"))
    assert clues_of(copy) == clues_of(puzzle)
    assert bool(caught) == (copy != puzzle)


COLORED = replace(random_puzzle(Random(3), 4, 3, 3), title="Cat", license="MIT")
SEEDS = {
    **SAMPLES,
    **{f"color.{format}": quietly(COLORED, format) for format in ("non", "xml", "g", "json")},
    "reveal.json": dumps(load_pack("classics").pictures[1].puzzle),
    "givens.pattern": "5x4:1.1/2/1/2.1/1.1/2.1/4//1.2,Abr",
    "tournament": unlabelled(random_puzzle(Random(1), 4, 4), "tournament", "") * 2,
}
PIECES = [
    *(bytes([byte]) for byte in b'019 \t\n\r,;:.#"/\\|<>&[]{}$-?xa\x00\xff'),
    *(word.encode() for word in ["²", "null", "true", "1e999", "9" * 5000, "&#0;", "\\ud800"]),
]


def mutated(random, data):
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 0, 1, 1, 3, 20, 1000])
        other = random.randrange(len(data) + 1)
        piece = random.choice([b"", data[other : other + 12], *random.sample(PIECES, 2)])
        data = data[:start] + piece + data[end:]
    return data


@pytest.mark.parametrize("name", SEEDS)
def test_mutated_input_gives_a_puzzle_or_our_error(name):
    random, refused = Random(name), 0
    for _ in range(600):
        data = mutated(random, SEEDS[name].encode())
        try:
            puzzles = parse_all(data, name=name)
        except FormatError:
            refused += 1
        else:
            assert parse_all(dumps(puzzles)) == puzzles, data
    assert 0 < refused < 600
