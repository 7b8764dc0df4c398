"""How well, and how fast, images become puzzles.

    pip install scikit-image    # For its sample photographs; Nonogram does not need it.
    python -m benchmarks.images [--colors N] [--sheet OUT.png]

Thirty images (12 photographs, 6 silhouettes, 6 line drawings, 6 pieces of pixel art) are made into
puzzles at 15, 25 and 40 cells. Times are CPU seconds of `from_image`, decoding included. Outlines
that were coloured in get a row of their own, and count every cell that this changed. Then the
whole command makes a 30×30 puzzle of a 12-megapixel JPEG (a sample photograph, enlarged, with
grain added), for its times and peak memory. That part needs Linux.
"""

import argparse
import io
import math
import os
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from benchmarks.contact_sheet import draw_grid
from nonogram.game.generator import generate
from nonogram.solver.sweeps import deduce
from nonogram.studio import from_image

SIZES = (15, 25, 40)
CARD = 180
PHOTOGRAPHS = (
    *("astronaut.png", "camera.png", "cell.png", "chelsea.png", "clock_motion.png", "coffee.png"),
    *("coins.png", "hubble_deep_field.jpg", "moon.png", "motorcycle_left.png", "retina.jpg"),
    "rocket.jpg",
)
# A child's ru_maxrss starts at its parent's, so the command reports its own peak.
COMMAND = """
import atexit, re, runpy
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
runpy.run_module("nonogram", run_name="__main__")
"""


def saved(image: Image.Image, format: str = "PNG") -> bytes:
    file = io.BytesIO()
    image.save(file, format, quality=90)
    return file.getvalue()


def shapes(samples: Path) -> Iterator[Image.Image]:
    yield Image.open(samples / "horse.png").convert("L")
    for text in ("&", "R", "5"):
        image = Image.new("L", (600, 600), 255)
        ImageDraw.Draw(image).text((300, 300), text, 0, ImageFont.load_default(520), "mm")
        yield image
    for petals, depth in ((5, 90), (9, 45)):
        image = Image.new("L", (600, 600), 255)
        turns = [step * math.tau / 360 for step in range(360)]
        radii = [(190 + depth * math.cos(petals * turn), turn) for turn in turns]
        points = [(300 + r * math.sin(turn), 300 - r * math.cos(turn)) for r, turn in radii]
        ImageDraw.Draw(image).polygon(points, 0)
        yield image


def images(samples: Path) -> Iterator[tuple[str, bytes]]:
    for name in PHOTOGRAPHS:
        yield "photographs", (samples / name).read_bytes()
    for shape in shapes(samples):
        yield "silhouettes", saved(shape)
        outline = ImageChops.difference(shape, shape.filter(ImageFilter.MinFilter(7)))
        yield "line art", saved(ImageOps.invert(outline))
    for seed, factor in enumerate((1, 4, 7.5, 10, 12.3, 20)):
        grid = generate(15, 15, seed=seed).solutions[0]
        art = Image.frombytes("L", (15, 15), bytes(255 - 255 * c for row in grid for c in row))
        art = art.resize((round(15 * factor),) * 2, Image.Resampling.NEAREST)
        yield "pixel art", saved(art, "JPEG" if seed > 3 else "PNG")


def varied(samples: Path, colors: int, sheet_path: Path | None) -> None:
    results: dict[str, list[tuple[bool, float, float]]] = {"all": []}
    sheet = Image.new("RGB", (CARD * 12, CARD * 10), "#d9d6cf")
    for number, (kind, data) in enumerate(images(samples)):
        x, y = number % 3 * 4 * CARD, number // 3 * CARD
        sheet.paste(ImageOps.contain(Image.open(io.BytesIO(data)), (CARD - 8, CARD - 8)), (x, y))
        for place, side in enumerate(SIZES, 1):
            start = time.process_time()
            with warnings.catch_warnings(record=True, action="always") as caught:
                puzzle, changes = from_image(data, side, side, colors=colors)
            seconds = time.process_time() - start
            result = (deduce(puzzle).solved, len(changes) / puzzle.width / puzzle.height, seconds)
            filled = any("coloured in" in str(each.message) for each in caught)
            for group in ("all", "coloured in" if filled else kind):
                results.setdefault(group, []).append(result)
            sheet.paste(draw_grid(puzzle.solutions[0], puzzle.palette, CARD), (x + place * CARD, y))
    print(f"{'':12} line-solvable   changed: median, most   seconds: median, most")
    for kind, rows in results.items():
        solved, changed, times = zip(*rows, strict=True)
        print(
            f"{kind:12} {sum(solved):7} of {len(rows):2} {median(changed):17.2%} "
            f"{max(changed):6.1%} {median(times):16.2f} {max(times):6.2f}"
        )
    if sheet_path:
        sheet.save(sheet_path)


def large_photo(samples: Path, colors: int) -> None:
    photo = Image.open(samples / "chelsea.png").resize((4000, 3000), Image.Resampling.BICUBIC)
    photo = ImageChops.add(photo, Image.effect_noise(photo.size, 6).convert("RGB"), 1, -128)
    options = ["from-image", "-", "--size", "30x30", "--colors", str(colors)]
    with tempfile.TemporaryFile() as file:
        photo.save(file, "JPEG", quality=90)
        file.seek(0)
        start = time.perf_counter()
        output = subprocess.check_output([sys.executable, "-c", COMMAND, *options], stdin=file)
        seconds = time.perf_counter() - start
    cpu, peak = os.times().children_user + os.times().children_system, int(output.split()[-1])
    print(f"12 megapixels to 30x30: {seconds:.2f} s ({cpu:.2f} s of CPU), {peak * 1024e-6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure turning images into puzzles.")
    parser.add_argument("--colors", type=int, default=1, help="default: 1, black and white")
    parser.add_argument("--sheet", type=Path, help="also save the results as a contact sheet")
    args = parser.parse_args()
    package = find_spec("skimage")
    if not package or not package.origin:
        parser.error("the photographs come from scikit-image: pip install scikit-image")
    samples = Path(package.origin).parent / "data"
    varied(samples, args.colors, args.sheet)
    large_photo(samples, args.colors)


if __name__ == "__main__":
    main()
