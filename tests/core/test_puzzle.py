import pytest

from nonogram import LimitError, Puzzle, PuzzleError


def test_a_blank_line_has_one_form():
    assert Puzzle(rows=[[0], [1]], columns=[[1], []]) == Puzzle(rows=[[], [1]], columns=[[1], [0]])


def test_is_immutable_and_hashable():
    puzzle = Puzzle(rows=[[1]], columns=[[1]])
    assert puzzle in {Puzzle(rows=[[1]], columns=[[1]])}
    with pytest.raises(AttributeError):
        puzzle.title = "Other"


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"rows": []}, "at least one row"),
        ({"rows": [[-1]]}, "row 1: a run needs"),
        ({"rows": [1]}, "row 1: expected run lengths"),
        ({"columns": [[(1, 2)]]}, "column 1: colour 2"),
        ({"palette": ["red"]}, "a colour like"),
        ({"givens": [(1, 0, 1)]}, "off the grid"),
        ({"solutions": [[[0]]]}, "does not fit"),
    ],
)
def test_names_the_fault(details, cause):
    with pytest.raises(PuzzleError, match=cause):
        Puzzle(**{"rows": [[1]], "columns": [[1]], **details})


def test_limits():
    with pytest.raises(LimitError, match="255 rows"):
        Puzzle(rows=[[]] * 256, columns=[[]])
    with pytest.raises(LimitError, match="32 colours"):
        Puzzle(rows=[[]], columns=[[]], palette=["#000000"] * 33)
