"""Deal puzzles: draw, check with line logic, and draw again. Twin: rules/generator.js."""

import secrets
from collections.abc import Callable
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from nonogram.errors import LimitError, NonogramError
from nonogram.game.chance import Chance
from nonogram.game.figures import CLEAR, Sprite, dress, load_figures
from nonogram.game.scenes import SMALL, draw_scene
from nonogram.game.shapes import draw_shape
from nonogram.puzzle import Block, Clue, Puzzle, Reveal
from nonogram.solver.difficulty import DIFFICULTIES, Difficulty, band
from nonogram.solver.sweeps import Deduction, deduce_clues

VERSIONS = (1,)
MIN_SIDE, MAX_SIDE = 5, 30
SEEDS = 2**64
_FILLS = str.maketrans(
    {code: "#" if chr(code) in ascii_uppercase else " " for code in range(128)},
)


class Deal(NamedTuple):
    """A puzzle, and how it came about."""

    puzzle: Puzzle
    family: str
    drafts: int


def generate(
    width: int,
    height: int,
    *,
    seed: int | None = None,
    difficulty: Difficulty | None = None,
    version: int = 1,
) -> Puzzle:
    """Draw a puzzle that line logic solves, 5 to 30 cells a side.

    The same arguments always give the same puzzle; without a seed, it is a new one. Without a
    difficulty, small boards are easy, those near 10×10 medium and larger ones hard.

    >>> generate(15, 10, seed=7) == generate(15, 10, seed=7)
    True
    """
    if not (type(width) is type(height) is int):
        raise NonogramError(f"a size is two whole numbers, not {width!r} and {height!r}")
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise LimitError(
            f"a generated puzzle has {MIN_SIDE} to {MAX_SIDE} cells a side, not {width}x{height}"
        )
    if seed is None:
        seed = secrets.randbelow(SEEDS)
    if type(seed) is not int or not 0 <= seed < SEEDS:
        raise NonogramError(f"a seed is a whole number from 0 to {SEEDS - 1}")
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise NonogramError(f"a difficulty is easy, medium or hard, not {difficulty!r}")
    if type(version) is not int or version not in VERSIONS:
        raise NonogramError(
            f"the generator has no version {version!r}; its latest is {VERSIONS[-1]}"
        )
    return deal(width, height, seed, difficulty or usual_difficulty(width, height), version).puzzle


def usual_difficulty(width: int, height: int) -> Difficulty:
    return DIFFICULTIES[(width + height >= 16) + (width + height >= 26)]


def deal(width: int, height: int, seed: int, difficulty: Difficulty, version: int = 1) -> Deal:
    """Generate from arguments known to be good."""
    figures, level = load_figures(version), DIFFICULTIES.index(difficulty)
    chance = Chance(seed, level << 16 | width << 8 | height)

    # The subject is settled before any retry, or the check would favour some families.
    if min(width, height) < SMALL:
        name, sky = "shape", None
        title, colors = chance.pick(figures["shapes"])

        def draw(detail: int) -> Sprite:
            return dress(draw_shape(width, height, detail, chance), colors)
    else:
        family = chance.pick([one for one in figures["families"] if level or not one["intricate"]])
        title, colors = chance.pick(family["looks"])
        setting = figures["settings"][chance.pick(family["settings"])]
        name, sky = family["name"], chance.pick(setting["skies"])

        def draw(detail: int) -> Sprite:
            return draw_scene(figures, family, colors, setting, width, height, detail, chance)

    sprite, drafts = _choose(draw, width * height, band(difficulty, width, height), level * 2)
    letters = dict.fromkeys("".join(sprite).upper().replace(CLEAR, ""))
    palette = [figures["colors"][letter] for letter in letters] + ([sky] if sky else [])
    numbers = {CLEAR: len(palette) if sky else 0}
    for number, letter in enumerate(letters, 1):
        numbers[letter] = numbers[letter.lower()] = number
    reveal = Reveal(tuple([tuple(map(numbers.__getitem__, row)) for row in sprite]), tuple(palette))
    grid = [[1 if letter.isupper() else 0 for letter in row] for row in sprite]
    puzzle = Puzzle(*_clues(sprite), title=title, solutions=[grid], reveal=reveal)
    return Deal(puzzle, name, drafts)


def most_drafts(cells: int) -> int:
    return min(90_000 // cells, 600)


def _choose(
    draw: Callable[[int], Sprite], cells: int, wanted: range, detail: int
) -> tuple[Sprite, int]:
    """The first draft inside the band of sweeps, or else the nearest, and how many were drawn."""
    nearest, gap = None, cells
    for drafts in range(1, most_drafts(cells) + 1):
        sprite = draw(detail)
        filled = "".join(sprite).translate(_FILLS).count("#")
        if not 35 * cells <= 100 * filled <= 65 * cells:
            continue
        found = _deduce(sprite)
        if found.solved:
            miss = max(wanted[0] - found.sweeps, found.sweeps - wanted[-1])
            if miss <= 0:
                return sprite, drafts
            if miss < gap:
                nearest, gap = sprite, miss
        too_easy = found.solved and found.sweeps < wanted[0]
        detail = min(detail + 1, 4) if too_easy else max(detail - 1, 0)
    return nearest or _mend(sprite), drafts


def _mend(sprite: Sprite) -> Sprite:
    """The last resort: fill blanks that line logic leaves open. At worst the board ends full."""
    width = len(sprite[0])
    while not (found := _deduce(sprite)).solved:
        cells = list("".join(sprite))
        options = [mask for row in found.options() for mask in row]
        at = next(at for at, mask in enumerate(options) if mask == 3 and not cells[at].isupper())
        cells[at] = "S" if cells[at] == CLEAR else cells[at].upper()
        sprite = ["".join(cells[start : start + width]) for start in range(0, len(cells), width)]
    return sprite


def _deduce(sprite: Sprite) -> Deduction:
    return deduce_clues(*_clues(sprite))


def _clues(sprite: Sprite) -> tuple[list[Clue], list[Clue]]:
    cells, width = "".join(sprite).translate(_FILLS), len(sprite[0])
    rows = [_clue(cells[start : start + width]) for start in range(0, len(cells), width)]
    return rows, [_clue(cells[start::width]) for start in range(width)]


@lru_cache(maxsize=4096)
def _clue(line: str) -> Clue:
    return tuple([Block(len(run)) for run in line.split()])
