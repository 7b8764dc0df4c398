"""Images for the tests, and the way back from a puzzle to what was drawn."""

import io

from PIL import Image

from nonogram.solver.sweeps import deduce
from nonogram.studio import from_image

COLORS = [(255, 255, 255), (20, 20, 20), (220, 40, 40), (40, 90, 220), (250, 200, 30)]


def saved(image, format="PNG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def drawn(*args, **options):
    """The grid as it was before repair."""
    puzzle, changes = from_image(*args, **options)
    assert deduce(puzzle).solved
    grid = [list(row) for row in puzzle.solutions[0]]
    for row, column, before, _ in changes:
        grid[row][column] = before
    return grid


def sprite(grid):
    image = Image.new("RGB", (len(grid[0]), len(grid)))
    image.putdata([COLORS[cell] for row in grid for cell in row])
    return image
