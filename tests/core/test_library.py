"""What holds for every built-in picture, and for the library as a whole."""

import re
from collections import defaultdict

import pytest

from nonogram.pictures import CLASSICS, FOLDER, packs
from nonogram.solver.difficulty import grade
from nonogram.solver.sweeps import deduce

PACKS = packs()
PICTURES = {f"{pack.name}/{name}": puzzle for pack in PACKS for name, puzzle in pack.pictures}
LIBRARY = [puzzle for pack in PACKS if pack.name != CLASSICS for _, puzzle in pack.pictures]


def faulty(is_sound):
    """The pictures that fail a check, all at once, so that one run names every file to fix."""
    return [path for path, puzzle in PICTURES.items() if not is_sound(puzzle)]


def test_line_logic_alone_finds_every_picture():
    def is_found(puzzle):
        deduction = deduce(puzzle)
        return deduction.solved and deduction.grid() == puzzle.solutions[0]

    assert faulty(is_found) == []


def test_every_picture_has_a_grade_and_every_grade_a_picture():
    grades = {grade(deduce(each).sweeps, each.width, each.height) for each in LIBRARY}
    assert grades == {"easy", "medium", "hard"}


def test_the_packs_list_every_file_once():
    files = [path.relative_to(FOLDER) for path in FOLDER.rglob("*.txt") if path.stem != "pack"]
    listed = [f"{pack.name}/{name}.txt" for pack in PACKS for name, _ in pack.pictures]
    assert sorted(listed) == sorted(path.as_posix() for path in files)


def test_names_fit_in_an_address():
    assert [path for path in PICTURES if not re.fullmatch("[a-z0-9-]+/[a-z0-9-]+", path)] == []


@pytest.mark.parametrize(
    "identity",
    [
        pytest.param(lambda path, puzzle: path.partition("/")[2], id="name"),
        pytest.param(lambda path, puzzle: puzzle.title.casefold(), id="title"),
        pytest.param(lambda path, puzzle: shape(puzzle.solutions[0]), id="drawing"),
    ],
)
def test_no_two_pictures_are_alike(identity):
    alike = defaultdict(list)
    for path, puzzle in PICTURES.items():
        alike[identity(path, puzzle)].append(path)
    assert [paths for paths in alike.values() if len(paths) > 1] == []


def shape(grid):
    """The same for a drawing that was only recoloured or mirrored."""
    filled = tuple(tuple(map(bool, row)) for row in grid)
    return min(filled, tuple(row[::-1] for row in filled))


def test_every_declared_colour_is_used():
    def uses_all(grid, palette):
        return {cell for row in grid for cell in row} >= set(range(1, len(palette) + 1))

    assert faulty(lambda puzzle: uses_all(*puzzle.reveal)) == []
    assert faulty(lambda puzzle: uses_all(puzzle.solutions[0], puzzle.palette)) == []


def test_every_reveal_colour_is_one_that_a_browser_can_paint():
    def is_paintable(puzzle):
        return all(re.fullmatch("#[0-9a-fA-F]{6}", color) for color in puzzle.reveal.palette)

    assert faulty(is_paintable) == []


def test_no_pack_title_gives_a_picture_away():
    given_away = [
        (pack.title, puzzle.title)
        for pack in PACKS
        for _, puzzle in pack.pictures
        if re.search(rf"\b{re.escape(puzzle.title)}s?\b", pack.title, re.IGNORECASE)
    ]
    assert given_away == []


@pytest.mark.parametrize(
    ("sides", "least"), [(range(5, 9), 40), ([10], 70), ([15], 60), (range(20, 31), 30)]
)
def test_the_library_has_200_pictures_from_small_to_large(sides, least):
    assert sum(max(each.width, each.height) in sides for each in LIBRARY) >= least


def test_the_library_has_colour_puzzles_and_oblong_ones():
    assert sum(len(each.palette) > 1 for each in LIBRARY) >= 30
    assert sum(each.width != each.height for each in LIBRARY) >= 10


def test_the_library_is_revealed_in_several_colours():
    assert [each.title for each in LIBRARY if len(each.reveal.palette) < 2] == []
