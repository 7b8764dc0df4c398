"""What all commands share: exit codes, sizes, and printing other people's text safely."""

import re
import sys
import unicodedata

from nonogram.errors import NonogramError

FAILED = 1
BAD_INPUT = 2
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def printable(text: str) -> str:
    r"""Spell out control characters, so that a title cannot drive the terminal.

    >>> print(printable("Café\x1b[2J"))
    Café\x1b[2J
    """
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cs") or char in _REORDERING
        else char
        for char in text
    )


def complain(message: str) -> None:
    print(f"nonogram: {printable(message)}", file=sys.stderr)


def parse_size(text: str) -> tuple[int, int]:
    """Read WIDTHxHEIGHT, or one number for a square.

    >>> parse_size("20x15")
    (20, 15)
    """
    match = re.fullmatch(r"\s*([0-9]{1,9})(?:\s*[xX×]\s*([0-9]{1,9}))?\s*", text)
    if not match:
        raise NonogramError(f"a size is WIDTHxHEIGHT, like 15x15, not {text!r}")
    return int(match[1]), int(match[2] or match[1])
