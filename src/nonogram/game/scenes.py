"""Set a figure in its scene: a floor, friends and props. Twin: rules/drawing.js."""

from nonogram.game.chance import Chance
from nonogram.game.figures import (
    CLEAR,
    Family,
    Figures,
    Pose,
    Setting,
    Sprite,
    draw_figure,
    draw_prop,
    dress,
    enlarge,
    least,
)

SMALL = 10  # The side that every small pose fits.
LARGE = 15
_PAINTED = str.maketrans({code: "0" if chr(code) == CLEAR else "1" for code in range(128)})


def draw_scene(
    figures: Figures,
    family: Family,
    colors: str,
    setting: Setting,
    width: int,
    height: int,
    detail: int,
    chance: Chance,
) -> Sprite:
    """Draw a whole board. More `detail`, from 0 to 4, tends to make a harder puzzle."""
    poses, scale = _poses(family, width, height, chance.below(5) >= detail)
    pose = chance.pick(poses)
    floor = chance.pick(setting["floors"])
    floor = floor[: min(height // 7, height - least(pose["rows"]) * scale)]
    scene = _Scene(width, height, floor, chance)

    hero = dress(draw_figure(pose, width // scale, scene.ground // scale, chance), colors)
    roomy = width >= 2 * SMALL or height >= 2 * SMALL
    scene.place(enlarge(hero) if scale == 2 else hero, family["floats"], aside=roomy)

    for turn in range(width * height // 100 if roomy else 0):
        name = chance.pick(setting["friends"])
        friend = next(other for other in figures["families"] if other["name"] == name)
        large = turn < 2 and min(width, height) >= LARGE
        pose = chance.pick(friend["large"] if large else friend["small"])
        side = LARGE if large else SMALL
        sprite = dress(draw_figure(pose, side, side, chance), chance.pick(friend["looks"])[1])
        scene.place(sprite, friend["floats"], aside=True)

    props = setting["floating"] + setting["standing"]
    turns = width * height * (detail + 1) // 150
    for turn in range(turns + width * height // 30):
        if turn >= turns and scene.filled * 100 >= width * height * 37:
            break
        number = chance.below(len(props))
        sprite = draw_prop(figures["props"][props[number]], chance)
        scene.place(sprite, number < len(setting["floating"]))
    return scene.rows


def _poses(family: Family, width: int, height: int, bold: bool) -> tuple[list[Pose], int]:
    """The grandest poses that fit, and their scale."""
    ranks = [(family["large"], 2), (family["small"], 2)] if bold else []
    for poses, scale in [*ranks, (family["large"], 1)]:
        if scale == 2 and min(width, height) < 2 * SMALL:
            continue
        fitting = [
            pose
            for pose in poses
            if least(pose["columns"]) * scale <= width and least(pose["rows"]) * scale <= height
        ]
        if fitting and min(width, height) > SMALL:
            return fitting, scale
    return family["small"], 1


class _Scene:
    """A board on which nothing touches anything but the floor."""

    def __init__(self, width: int, height: int, floor: Sprite, chance: Chance) -> None:
        self.width, self.ground, self.chance = width, height - len(floor), chance
        shift = chance.below(60)
        self.rows = [CLEAR * width] * self.ground
        self.rows += [(row * (width + 60))[shift : shift + width] for row in floor]
        self.filled = sum(map(str.isupper, "".join(self.rows[self.ground :])))
        self.taken = [0] * (height + 2)  # Bit x of row y + 1: that cell is on or by a sprite.

    def place(self, sprite: Sprite, floats: bool, aside: bool = False) -> None:
        """Add a sprite, facing either way, if it has room. `aside` leaves the most for others."""
        if self.chance.below(2):
            sprite = [row[::-1] for row in sprite]
        span, lowest = len(sprite[0]), self.ground - len(sprite)
        if lowest < 0:
            return
        masks = [int(row[::-1].translate(_PAINTED), 2) for row in sprite]
        levels = max(lowest - (self.ground < len(self.rows)), 0) + 1 if floats else 1
        if floats and any(self.taken):  # Later things keep to the sky.
            levels = min(levels, max(self.ground * 2 // 3 - len(sprite) // 2, 1))
        start = self.chance.below(levels)
        for level in range(levels):
            top = (start + level) % levels if floats else lowest
            lefts = list(range(self.width - span + 1))
            for y, mask in enumerate(masks, top + 1):
                if taken := self.taken[y]:
                    lefts = [left for left in lefts if not mask << left & taken]
            if lefts:
                ends = lefts[:2] + lefts[-2:]
                self._paint(sprite, masks, self.chance.pick(ends if aside else lefts), top)
                return

    def _paint(self, sprite: Sprite, masks: list[int], left: int, top: int) -> None:
        for y, (row, mask) in enumerate(zip(sprite, masks, strict=True), top):
            old, right = self.rows[y], left + len(row)
            self.filled += sum(map(str.isupper, row))
            if old[left:right].strip(CLEAR):
                pairs = zip(row, old[left:right], strict=True)
                row = "".join([under if over == CLEAR else over for over, under in pairs])
            self.rows[y] = old[:left] + row + old[right:]
            mask <<= left
            for near in (y, y + 1, y + 2):
                self.taken[near] |= mask | mask << 1 | mask >> 1
