"""From a file or text to puzzles."""

import os

from nonogram.errors import (
    FormatError,
    FormatLimitError,
    LimitError,
    NonogramError,
    UnknownFormatError,
)
from nonogram.formats.detection import detect
from nonogram.formats.source import MAX_BYTES, Source, decode
from nonogram.puzzle import Puzzle


def read(path: str | os.PathLike[str]) -> Puzzle:
    """Read the one puzzle in a file, or raise FormatError."""
    return _only(read_all(path), os.fspath(path), "read_all")


def read_all(path: str | os.PathLike[str]) -> list[Puzzle]:
    """Read every puzzle in a file: at least one, or else FormatError."""
    name = os.fspath(path)
    try:
        with open(name, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise FormatError(f"cannot be read: {reason.lower()}", name=name) from error
    return parse_all(data, name=name)


def parse(data: str | bytes, *, name: str = "") -> Puzzle:
    """Read the one puzzle in a file's content, a Pattern ID or a puzz.link URL.

    `name` is the file's name: messages give it, and its extension is a hint.
    """
    return _only(parse_all(data, name=name), name, "parse_all")


def parse_all(data: str | bytes, *, name: str = "") -> list[Puzzle]:
    """Like `parse`, for content that may hold several puzzles."""
    try:
        source = Source(decode(data), name)
        if not source.text or source.text.isspace():
            raise UnknownFormatError("it is empty")
        puzzles = list(detect(source).reader().read(source))
    except FormatError as error:
        error.name = name
        raise
    except NonogramError as error:
        kind = FormatLimitError if isinstance(error, LimitError) else FormatError
        raise kind(str(error), name=name) from None
    if not puzzles:
        raise UnknownFormatError("it holds no puzzle", name=name)
    return puzzles


def _only(puzzles: list[Puzzle], name: str, instead: str) -> Puzzle:
    if len(puzzles) > 1:
        raise FormatError(f"it holds {len(puzzles)} puzzles; {instead} reads them all", name=name)
    return puzzles[0]
