"""Recognise enlarged pixel art, and bring it back to a pixel for each cell.

In pixel art every edge lies on a lattice. The edges are summed along each axis, the coarsest
lattice through them is fitted, and the cells read from it must redraw the image.
"""

from collections.abc import Iterator
from itertools import groupby
from statistics import linear_regression
from typing import NamedTuple

from PIL import Image, ImageChops

from nonogram.puzzle import MAX_SIDE
from nonogram.studio.pixels import Size, above, difference, flatten, share, shares

FEWEST_CELLS = 5  # A bar or a cross also lies on a lattice, but is meant as a shape.
_NOISE_LEVELS = (0, 24, 56)  # What counts as an edge: for exact files, then for JPEG.
_MATTE = (97, 171, 139)  # Unlikely in art, so that black and white both show against it.


class _Lattice(NamedTuple):
    pitch: float
    offset: float
    span: int  # Cells between the first edge and the last.
    edges: int

    def lines(self, length: int) -> list[float]:
        """Where cells meet, across the whole image. Under half a cell at a side is dropped."""
        start = (self.offset + self.pitch / 2) % self.pitch - self.pitch / 2
        return [start + n * self.pitch for n in range(round((length - start) / self.pitch) + 1)]


def find_cells(image: Image.Image, size: Size) -> Image.Image | None:
    """The image at a pixel a cell, if it is enlarged pixel art. `size` is only a first guess."""
    flat = flatten(image, _MATTE)
    if size[0] <= image.width < 3 * size[0] and size[1] <= image.height < 3 * size[1]:
        # So slight an enlargement fits too many lattices to be told from its edges.
        cells = image.resize(size, Image.Resampling.NEAREST)
        redrawn = flatten(cells.resize(image.size, Image.Resampling.NEAREST), _MATTE)
        if not difference(flat, redrawn).getbbox():
            return cells
    steps = _steps(flat), _steps(flat.transpose(Image.Transpose.TRANSPOSE))
    for noise in _NOISE_LEVELS:
        across, down = (list(_lattices(_edges(each, noise), noise)) for each in steps)
        for x, y in ((x, y) for x in across for y in down if abs(x.pitch / y.pitch - 1) < 0.08):
            spans, edges = x.span + y.span, x.edges + y.edges
            if max(x.span, y.span) < FEWEST_CELLS - 2 or edges < spans / 2:
                break
            if min(_sharpness(steps[0], x), _sharpness(steps[1], y)) < 0.6:
                break
            if found := _read(image, x.lines(image.width), y.lines(image.height)):
                return found
    return None


def _steps(flat: Image.Image) -> Image.Image:
    """How much each pixel differs from the one on its left."""
    steps = difference(flat, ImageChops.offset(flat, 1, 0))
    steps.paste(0, (0, 0, 1, flat.height))
    return steps


def _edges(steps: Image.Image, noise: int) -> list[float]:
    """The places where columns of pixels change."""
    strong = ImageChops.darker(steps, above(steps, noise))
    (sums,) = shares(strong, (steps.width, 1))
    if not noise:
        return [place for place, total in enumerate(sums) if total]
    edges, floor = [], max(sums) / 25
    for is_edge, group in groupby(range(len(sums)), lambda place: sums[place] > floor):
        places = list(group)
        if is_edge and len(places) <= 4:
            weights = [sums[place] ** 2 for place in places]
            edges.append(sum(p * w for p, w in zip(places, weights, strict=True)) / sum(weights))
        elif is_edge:  # JPEG's ringing can join the edges of small cells; their peaks remain.
            edges += [p for p in places[1:-1] if sums[p] > 1.5 * max(sums[p - 1], sums[p + 1])]
    return edges


def _lattices(edges: list[float], noise: int) -> Iterator[_Lattice]:
    """The lattices that pass through all the edges, coarsest first."""
    if len(edges) < 2:
        return
    length = edges[-1] - edges[0]
    for span in range(len(edges) - 1, min(MAX_SIDE, int(length / 1.9), 4 * len(edges)) + 1):
        numbers = [round((edge - edges[0]) * span / length) for edge in edges]
        if len(set(numbers)) == len(numbers):
            pitch, offset = linear_regression(numbers, edges)
            miss = max(abs(offset + n * pitch - e) for n, e in zip(numbers, edges, strict=True))
            if miss <= min(pitch / 4, 1 if noise else 0.75):
                yield _Lattice(pitch, offset, span, len(edges))


def _sharpness(steps: Image.Image, lattice: _Lattice) -> float:
    """How far changes keep to the lattice: 1 if wholly, 0 if no more than by chance."""
    (sums,) = shares(steps.point(lambda step: step * step // 255), (steps.width, 1))
    reach = min(1.1, max(0.6, lattice.pitch / 4))
    near = [
        total
        for place, total in enumerate(sums)
        if (place - lattice.offset + reach) % lattice.pitch <= 2 * reach
    ]
    chance = len(near) / len(sums)
    return (sum(near) / sum(sums) - chance) / (1 - chance) if sum(sums) and chance < 1 else 1


def _read(image: Image.Image, xs: list[float], ys: list[float]) -> Image.Image | None:
    """Average nine samples from the middle of each cell; None if the cells are not plain."""
    size = (len(xs) - 1, len(ys) - 1)
    if max(size) < FEWEST_CELLS:
        return None
    overhang = max(0, -xs[0], -ys[0], xs[-1] - image.width, ys[-1] - image.height)
    pitch = xs[1] - xs[0]
    reach = max(0, min(pitch * 0.3, pitch / 2 - overhang) - 1)
    samples = [
        image.transform(
            size, Image.Transform.EXTENT, (xs[0] + x, ys[0] + y, xs[-1] + x, ys[-1] + y)
        )
        for x in (-reach, 0, reach)
        for y in (-reach, 0, reach)
    ]
    cells = samples[0]
    for count, sample in enumerate(samples[1:], 2):
        cells = Image.blend(cells, sample, 1 / count)
    cells.putalpha(samples[4].getchannel("A"))
    flat = flatten(cells, _MATTE)
    wrong = [share(above(difference(flatten(each, _MATTE), flat), 64)) for each in samples]
    return cells if sum(wrong) / len(wrong) < 0.02 else None
