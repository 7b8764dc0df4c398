from random import Random

from nonogram.solver import sweeps
from tests.support import brute
from tests.support.random_puzzles import awkward_puzzle, random_puzzle


def test_sweeping_only_changed_lines_deduces_the_same(monkeypatch):
    random = Random(1)
    small = [awkward_puzzle(random, 7) for _ in range(400)]
    puzzles = small + [random_puzzle(random, 30, 21, 1 + n % 3, 0.6) for n in range(20)]
    monkeypatch.setattr(sweeps, "_LARGE", 10**6)
    expected = list(map(sweeps.deduce, puzzles))
    monkeypatch.setattr(sweeps, "_LARGE", 0)
    assert list(map(sweeps.deduce, puzzles)) == expected
    assert any(each.conflict and each.sweeps > 1 for each in expected)


def test_open_cells_are_those_that_brute_force_leaves_open():
    random = Random(2)
    for _ in range(100):
        puzzle = random_puzzle(random, 5, 4, random.randint(1, 2), 0.4)
        cells, _ = brute.line_logic(puzzle)
        expected = [(y, x) for y in range(4) for x in range(5) if len(cells[y][x]) > 1]
        assert list(sweeps.deduce(puzzle).open_cells()) == expected
