"""How often repair changes the fewest cells that it could.

    python -m benchmarks.repair

Each drawing needs repair. Every way to change up to `depth` of its cells is tried, which gives the
true fewest wherever that is within the depth; only those drawings are judged. The drawings are
random cells, or the library's pictures with random cells flipped until line logic fails.
"""

import time
from collections.abc import Callable
from itertools import combinations, product
from random import Random

from nonogram.pictures import packs
from nonogram.puzzle import Puzzle, clue_of
from nonogram.solver.sweeps import deduce_clues
from nonogram.studio import repair

Cells = list[list[int]]
PALETTE = ("#000000", "#ff0000")


def solvable(grid: Cells, colors: int) -> bool:
    rows, columns = map(clue_of, grid), map(clue_of, zip(*grid, strict=True))
    return deduce_clues(list(rows), list(columns), colors).solved


def fewest(grid: Cells, colors: int, depth: int) -> int | None:
    places = list(product(range(len(grid)), range(len(grid[0]))))
    for count in range(1, depth + 1):
        for chosen in combinations(places, count):
            for steps in product(range(1, colors + 1), repeat=count):
                changed = [row.copy() for row in grid]
                for (y, x), step in zip(chosen, steps, strict=True):
                    changed[y][x] = (changed[y][x] + step) % (colors + 1)
                if solvable(changed, colors):
                    return count
    return None


def noise(side: int, colors: int, density: float) -> Callable[[Random], Cells]:
    def draw(random: Random) -> Cells:
        while True:
            grid = [
                [random.randint(1, colors) * (random.random() < density) for _ in range(side)]
                for _ in range(side)
            ]
            if not solvable(grid, colors):
                return grid

    return draw


def smudged(least: int, most: int) -> Callable[[Random], Cells]:
    puzzles = [picture.puzzle for pack in packs() for picture in pack.pictures]
    fitting = [p for p in puzzles if len(p.palette) == 1 and least <= p.width <= most]

    def draw(random: Random) -> Cells:
        grid = [list(row) for row in random.choice(fitting).solutions[0]]
        while solvable(grid, 1):
            for _ in range(len(grid) // 2):
                random.choice(grid)[random.randrange(len(grid[0]))] ^= 1
        return grid

    return draw


def main() -> None:
    print(f"{'':24} depth  drawings  judged  fewest  slowest")
    for name, draw, colors, depth, count in (
        ("random, 5x5", noise(5, 1, 0.35), 1, 3, 100),
        ("random, 6x6, 2 colours", noise(6, 2, 0.4), 2, 2, 50),
        ("random, 7x7", noise(7, 1, 0.3), 1, 2, 60),
        ("random, 10x10", noise(10, 1, 0.45), 1, 2, 40),
        ("pictures, 10x10", smudged(10, 10), 1, 2, 40),
        ("pictures, 15x15", smudged(15, 15), 1, 1, 60),
        ("pictures, 20 to 30", smudged(20, 30), 1, 1, 30),
    ):
        random, verdicts, slowest = Random(name), [], 0.0
        for _ in range(count):
            grid, start = draw(random), time.process_time()
            changes = repair(Puzzle.from_grid(grid, palette=PALETTE[:colors])).changes
            slowest = max(slowest, time.process_time() - start)
            if least := fewest(grid, colors, depth):
                verdicts.append(len(changes) == least)
        print(f"{name:24} {depth:5} {count:9} {len(verdicts):7} {sum(verdicts):7} {slowest:6.2f} s")


if __name__ == "__main__":
    main()
