"""Seeded random numbers that are the same everywhere, for ever. Twin: rules/chance.js."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_WORD = 0xFFFFFFFF


class Chance:
    """Chris Doty-Humphrey's SFC32, whose 32-bit words suit JavaScript's operators.

    One 64-bit seed gives an unrelated sequence for each `stream`.
    """

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = (stream, seed & _WORD, seed >> 32, 1)
        for _ in range(15):  # Neighbouring seeds need a few rounds to drift apart.
            self.below(1)

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1. Limits are small, so the remainder's bias is too."""
        a, b, c, count = self._state
        word = a + b + count & _WORD
        self._state = (b ^ b >> 9, c * 9 & _WORD, (c << 21 | c >> 11) + word & _WORD, count + 1)
        return word % limit

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]
