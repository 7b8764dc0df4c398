"""Belief propagation: a guess at the solution of a puzzle too hard for plain search.

Each line weighs all its arrangements by what the crossing lines believe, and passes on what it
concludes. The guess only steers the search, so its errors cost time and never correctness.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import exp, log
from operator import add, mul

from nonogram.puzzle import BLANK
from nonogram.solver.blocks import Guess, OpenLine
from nonogram.solver.deadline import Deadline
from nonogram.solver.sweeps import Deduction, Planes

Odds = dict[int, list[float]]  # For each colour and cell, the log of its odds against blank.

DAMPING = 0.3  # The share of its last opinion that a line keeps. Without it, opinions swing.
SUREST = 12.0  # No opinion is so firm that the crossing line cannot overturn it.
TINY = 1e-12  # Above the rounding errors in a sum of chances.
LEAST_WEIGHT = 1e-60  # Keeps a line's every arrangement from underflowing to 0.

_span = cache(slice)  # Large puzzles need millions, of which few differ.


class Beliefs:
    def __init__(self, deduction: Deduction, lines: Sequence[OpenLine], deadline: Deadline) -> None:
        self._planes, self._deadline = deduction.planes, deadline
        self._lines = []
        for line in lines:
            deadline.check()
            self._lines.append(_Line(line, self._planes))
        colors = {block.color for line in lines for block in line.blocks}
        size = len(self._planes[BLANK])
        self._across, self._down = ({color: [0.0] * size for color in colors} for _ in range(2))

    def guess(self, rounds: int) -> Guess:
        """Let every row and then every column speak, some more times, and take the likeliest."""
        for line in self._lines * rounds:
            self._deadline.check()
            if line.cells.step:
                line.update(heard=self._across, said=self._down)
            else:
                line.update(heard=self._down, said=self._across)

        best = [(0.0 if possible else -4 * SUREST, BLANK) for possible in self._planes[BLANK]]
        for color, across in self._across.items():
            self._deadline.check()
            odds = map(add, across, self._down[color])
            best = [
                max(other, (own, color)) if possible else other
                for other, own, possible in zip(best, odds, self._planes[color], strict=True)
            ]
        return Guess([color for _, color in best], [line.median_starts() for line in self._lines])


class _Line:
    def __init__(self, line: OpenLine, planes: Planes) -> None:
        self.cells, self._blocks = line
        own = [plane[self.cells] for plane in planes]
        choices = list(map(sum, zip(*own, strict=True)))
        self._size = len(choices)
        self._open = {
            color: [x for x, possible in enumerate(own[color]) if possible and choices[x] > 1]
            for color in {block.color for block in self._blocks}
        }
        self._chances: list[list[float]] = []  # Of each start of each block.

        # For each start of a block, the starts left to the block before, and to the block after:
        # near enough that no filled cell falls between the two.
        blank = own[BLANK] + b"\0"
        self._before, self._after = [], []
        for (length, color, starts), (_, next_color, next_starts) in pairwise(self._blocks):
            room = length + (color == next_color)
            self._before.append(
                [
                    _span(
                        bisect_right(starts, blank.rfind(0, 0, start) - length),
                        bisect_right(starts, start - room),
                    )
                    for start in next_starts
                ]
            )
            self._after.append(
                [
                    _span(
                        bisect_left(next_starts, start + room),
                        bisect_right(next_starts, blank.find(0, start + length)),
                    )
                    for start in starts
                ]
            )

    def update(self, heard: Odds, said: Odds) -> None:
        odds = {color: heard[color][self.cells] for color in self._open}
        self._weigh(odds)
        covered = self._covered()
        filled = list(map(sum, zip(*covered.values(), strict=True)))
        for color, places in self._open.items():
            opinion, cover, theirs = said[color][self.cells], covered[color], odds[color]
            for x in places:
                # What the crossing line said is taken out again, or it would hear its own echo.
                new = log((abs(cover[x]) + TINY) / (abs(1 - filled[x]) + TINY)) - theirs[x]
                new = SUREST if new > SUREST else -SUREST if new < -SUREST else new
                opinion[x] = DAMPING * opinion[x] + (1 - DAMPING) * new
            said[color][self.cells] = opinion

    def median_starts(self) -> list[int]:
        return [
            block.starts[bisect_left(list(accumulate(chances[:-1])), 0.5)]
            for block, chances in zip(self._blocks, self._chances, strict=True)
        ]

    def _weigh(self, odds: Odds) -> None:
        """Find the chance of each start, by a pass over the blocks from each end."""
        totals = {color: [0.0, *accumulate(each)] for color, each in odds.items()}
        weights = []
        for length, color, starts in self._blocks:
            total = totals[color]
            logs = [total[start + length] - total[start] for start in starts]
            top = max(logs)
            weights.append([exp(each - top) + LEAST_WEIGHT for each in logs])

        forward = [weights[0]]
        for weight, spans in zip(weights[1:], self._before, strict=True):
            behind = map(sum, map(forward[-1].__getitem__, spans))
            forward.append(_shares(list(map(mul, weight, behind))))

        ahead = [1.0] * len(weights[-1])
        self._chances = [_shares(forward.pop())]
        for spans in reversed(self._after):
            following = list(map(mul, ahead, weights.pop()))
            ahead = _shares([sum(following[span]) for span in spans])
            self._chances.append(_shares(list(map(mul, ahead, forward.pop()))))
        self._chances.reverse()

    def _covered(self) -> dict[int, list[float]]:
        """For each colour, the chance that each cell has it."""
        steps = {color: [0.0] * (self._size + 1) for color in self._open}
        for (length, color, starts), chances in zip(self._blocks, self._chances, strict=True):
            step = steps[color]
            for start, chance in zip(starts, chances, strict=True):
                step[start] += chance
                step[start + length] -= chance
        return {color: list(accumulate(step)) for color, step in steps.items()}


def _shares(weights: list[float]) -> list[float]:
    total = sum(weights) or 1.0
    return [weight / total for weight in weights]
