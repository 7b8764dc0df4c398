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
    spare = height - least(pose["rows"]) * scale - 2 * family["floats"]
    floor = floor[: min(height // 7, max(spare, 0))]
    scene = _Scene(width, height, floor, chance)

    room = scene.air if family["floats"] else scene.ground
    hero = dress(draw_figure(pose, width // scale, room // scale, chance), colors)
    cells, roomy = width * height, max(width, height) >= 2 * SMALL
    scene.place(enlarge(hero) if scale == 2 else hero, family["floats"], aside=roomy)

    for _ in range(cells // 100 if roomy else 0):
        name = chance.pick(setting["friends"])
        friend = next(other for other in figures["families"] if other["name"] == name)
        sprite = draw_figure(chance.pick(friend["small"]), SMALL, SMALL, chance)
        scene.place(dress(sprite, chance.pick(friend["looks"])[1]), friend["floats"], aside=True)

    props = setting["floating"] + setting["standing"]
    turns, first = cells * (detail + 1) // 150, 0
    for turn in range(turns + cells // 30):
        if turn >= turns and scene.filled * 100 >= cells * 37:
            break
        number = first + chance.below(len(props) - first)
        sprite = draw_prop(figures["props"][props[number]], chance)
        if scene.place(sprite, number < len(setting["floating"])) and number == 0:
            first = 1  # There is only one sun.
    return scene.rows


def _poses(family: Family, width: int, height: int, bold: bool) -> tuple[list[Pose], int]:
    """The grandest poses that fit, and their scale. Only a `bold` figure is doubled."""
    side = min(width, height)
    ranks = [(family["large"], 2), (family["small"], 2)] if bold and side >= 2 * SMALL else []
    for poses, scale in [*ranks, (family["large"], 1)]:
        fitting = [
            pose
            for pose in poses
            if least(pose["columns"]) * scale <= width and least(pose["rows"]) * scale <= height
        ]
        if fitting:
            return fitting, scale
    return family["small"], 1


def _extent(row: str) -> int:
    """A bit for each cell from the first painted to the last, so nothing lands between legs."""
    ends = row.rstrip(CLEAR)
    return (1 << len(ends)) - (1 << len(ends) - len(ends.lstrip(CLEAR)))


class _Scene:
    """A board on which nothing touches anything but the floor."""

    def __init__(self, width: int, height: int, floor: Sprite, chance: Chance) -> None:
        self.width, self.ground, self.chance = width, height - len(floor), chance
        self.air = self.ground - bool(floor)  # What floats stays a row above the floor.
        shift = chance.below(60)
        self.rows = [CLEAR * width] * self.ground
        self.rows += [(row * (width + 60))[shift : shift + width] for row in floor]
        self.filled = sum(map(str.isupper, "".join(self.rows[self.ground :])))
        self.taken = [0] * (height + 2)  # Bit x of row y + 1: that cell is on or by a sprite.

    def place(self, sprite: Sprite, floats: bool, aside: bool = False) -> bool:
        """Add a sprite, facing either way, if it has room. `aside` leaves the most for others."""
        if self.chance.below(2):
            sprite = [row[::-1] for row in sprite]
        span, lowest = len(sprite[0]), (self.air if floats else self.ground) - len(sprite)
        if lowest < 0:
            return False
        masks = [_extent(row) for row in sprite]
        levels = lowest + 1 if floats else 1
        if floats and any(self.taken):  # Later things keep to the sky.
            levels = min(levels, self.ground * 2 // 3 - 3)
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
                return True
        return False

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
