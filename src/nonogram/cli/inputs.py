"""Turn a command's arguments into puzzles: files, folders, `-`, Pattern IDs and URLs."""

import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from nonogram.cli.terminal import complain
from nonogram.errors import FormatError, FormatWarning, UnknownFormatError
from nonogram.formats import parse_all, read_all
from nonogram.formats.catalog import suffix_of
from nonogram.formats.source import MAX_BYTES
from nonogram.puzzle import Puzzle

STANDARD_INPUT = "standard input"
_PUZZLE_SUFFIXES = {
    ".non",
    ".nonpack",
    ".pbn",
    ".g",
    ".nin",
    ".mk",
    ".cwd",
    ".pattern",
    ".puzzlink",
}
_SHARED_SUFFIXES = {".xml", ".json", ".jsonl", ".txt", ".csv", ".tsv"}
_ADDRESS = re.compile(r"(?i)\s*([a-z]+://|[0-9]+(x[0-9]+)?[:#])|.*(\?nonogram/|pattern\.html#)")


class Named(NamedTuple):
    """A puzzle and where it came from: `cat.non`, or `set.xml#2` for one of several."""

    name: str
    puzzle: Puzzle


class Unreadable(NamedTuple):
    """An input that gave no puzzle. `str(error)` names it, with the line and the cause."""

    name: str
    error: FormatError


def read_inputs(arguments: Iterable[str | os.PathLike[str]]) -> Iterator[Named | Unreadable]:
    """Every puzzle that the arguments name, in order. A bad file does not stop the rest.

    Take the arguments as `str`: a `Path` would spoil the double slashes of an ID or a URL.
    """
    for argument in (os.fspath(each) for each in arguments):
        if argument == "-":
            yield from _load(STANDARD_INPUT, _read_standard_input)
        elif os.path.isdir(argument):  # noqa: PTH112 (Path raises for an ID too long to be a name)
            yield from _folder(argument)
        elif _ADDRESS.match(argument) and not os.path.lexists(argument):
            name = argument if len(argument) <= 60 else f"{argument[:57]}..."
            yield from _load(name, lambda name, text=argument: parse_all(text, name=name))  # type: ignore[misc]
        else:
            yield from _load(argument, read_all)


@contextmanager
def warnings_to_terminal(prefix: str = "") -> Iterator[None]:
    """Show each FormatWarning as a plain line on standard error."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", FormatWarning)
        yield
    for warning in caught:
        complain(f"warning: {prefix}{warning.message}")


def _load(name: str, read: Callable[[str], list[Puzzle]]) -> list[Named | Unreadable]:
    try:
        with warnings_to_terminal():
            puzzles = read(name)
    except FormatError as error:
        return [Unreadable(name, error)]
    if len(puzzles) == 1:
        return [Named(name, puzzles[0])]
    return [Named(f"{name}#{number}", puzzle) for number, puzzle in enumerate(puzzles, 1)]


def _read_standard_input(name: str) -> list[Puzzle]:
    return parse_all(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"", name=name)


def _folder(folder: str) -> Iterator[Named | Unreadable]:
    found, skipped = False, []
    for entry in _files(Path(folder)):
        for item in [entry] if isinstance(entry, Unreadable) else _load(str(entry), read_all):
            if item is not entry and isinstance(item, Unreadable) and _is_bystander(item):
                skipped.append(os.path.relpath(item.name, folder))
            else:
                found = True
                yield item
    if not found:
        yield Unreadable(folder, FormatError("this folder holds no puzzle files", name=folder))
    elif skipped:
        more = f" and {len(skipped) - 5} more" if len(skipped) > 5 else ""
        complain(f"{folder}: skipped, as not puzzles: {', '.join(skipped[:5])}{more}")


def _files(folder: Path) -> Iterator[Path | Unreadable]:
    """The files in and under a folder, but for hidden ones, with 2 sorted before 10."""

    def naturally(path: Path) -> str:
        return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.lower()) + path.name

    try:
        for path in sorted(folder.iterdir(), key=naturally):
            if path.name.startswith("."):
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and not path.is_symlink():
                yield from _files(path)
    except OSError as error:
        cause = f"cannot be read: {str(error.strerror).lower()}"
        yield Unreadable(str(folder), FormatError(cause, name=str(folder)))


def _is_bystander(item: Unreadable) -> bool:
    """Tell a read-me or a photo, which folders often hold too, from a damaged puzzle."""
    suffix = suffix_of(item.name)
    if suffix in _SHARED_SUFFIXES:
        return isinstance(item.error, UnknownFormatError)
    return suffix not in _PUZZLE_SUFFIXES
