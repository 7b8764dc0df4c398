"""The .g format of Mirek and Petr Olšák's solver.

It gives no sizes, and a blank line is an empty clue, unless the file writes those as 0.
"""

import re
from collections.abc import Sequence
from string import ascii_letters

from nonogram.errors import FormatError
from nonogram.formats import clues
from nonogram.formats.clues import Runs
from nonogram.formats.colors import color_of
from nonogram.formats.draft import CREDITS, Draft, check_side
from nonogram.formats.quoting import quote, unquote
from nonogram.formats.source import Line, Source, shown
from nonogram.puzzle import BLACK, SYMBOLS, WHITE, Clue, Puzzle

_PALETTE = re.compile(r"\s*#[dD]")
_ENTRY = re.compile(r"\s*(\S):(.)\s*(\S+).*")
_CREDIT = re.compile(rf"(?i)\s*({'|'.join(CREDITS)}):(.*)")


def read(source: Source) -> list[Puzzle]:
    lines = source.lines()
    marks = [n for n, line in enumerate(lines) if re.match(r'\s*"?:(?!:)', line.text)]
    if not marks:
        raise FormatError("expected a line that starts with a colon", source.first_line)
    draft = Draft(lines[marks[0]].number)
    _read_preamble(lines[: marks[0]], draft)
    if len(marks) >= 6 and not re.search("(?i)end|kon", lines[marks[2]].text):
        raise FormatError(clues.TRIDDLER, draft.line)
    if len(marks) < 2:
        raise FormatError("a second line with a colon must start the columns", lines[-1].number)
    if len(marks) > 3:
        source.warn("what follows the end of the first puzzle is ignored", lines[marks[3]].number)

    end = marks[2] if len(marks) > 2 else len(lines)
    first, second = lines[marks[0] + 1 : marks[1]], lines[marks[1] + 1 : end]
    if any(line.text.strip(clues.PADDING) == "0" for line in first + second):
        first, second = ([n for n in part if not clues.is_blank(n)] for part in (first, second))
    elif _is_double_spaced(lines[: end + 1], marks):
        first, second = first[1::2], second[1::2]
    labels = [lines[mark].text.lower() for mark in marks[:2]]
    if re.search(r"\bcol(umn)?s?\b", labels[0]) and re.search(r"\brows?\b", labels[1]):
        cause = "the rows come first in a .g file, but this section says that it holds columns"
        raise FormatError(cause, draft.line)
    for kind, section, found in (("row", first, draft.rows), ("column", second, draft.columns)):
        check_side(len(section), kind, draft.line)
        found.extend(_clue(line, draft) for line in section if not clues.is_comment(line))
    if len(marks) < 3 and clues.filled(draft.rows) != clues.filled(draft.columns):
        cause = f"the file seems cut short: {clues.totals(draft.rows, draft.columns)}"
        raise FormatError(cause, lines[-1].number)
    puzzle = draft.finish()
    # Programs write a palette. Without one, the blank line may be a typist's spacing.
    typed = not any(_PALETTE.match(line.text) for line in lines[: marks[0]])
    edges = [part[end] for part in (first, second) for end in (0, -1)]
    if typed and (blank := next(filter(clues.is_blank, edges), None)):
        size = f"{puzzle.width}x{puzzle.height}"
        source.warn(f"a blank line is an empty clue, so the size is {size}", blank.number)
    return [puzzle]


def _is_double_spaced(lines: list[Line], marks: list[int]) -> bool:
    start = next(n for n, line in enumerate(lines) if not clues.is_blank(line))
    if not clues.is_double_spaced(lines[start:]):
        return False
    if marks[0] - start < 4:  # Too little stands above the clues to show the habit.
        raise FormatError(
            "every second line is blank, and a blank line is an empty clue in a .g file; "
            "remove them, or write 0 for an empty line",
            lines[marks[0] + 1].number,
        )
    return True


def _read_preamble(lines: list[Line], draft: Draft) -> None:
    in_palette = False
    for number, text in lines:
        if re.match(r"(?i)\s*#t(ri\w*)?(\s|$)", text):
            raise FormatError(clues.TRIDDLER, number)
        if _PALETTE.match(text):
            in_palette = True
        elif in_palette and (entry := _ENTRY.fullmatch(text)):
            if entry[1] == "0":
                draft.details["background"] = color_of(entry[3], number)
            else:
                draft.colors[entry[1]] = color_of(entry[3], number)
        elif credit := _CREDIT.fullmatch(text):
            draft.details[credit[1].lower()] = unquote(credit[2])
    if not draft.colors:
        draft.colors["1"] = BLACK


def _clue(line: Line, draft: Draft) -> Runs:
    runs = []
    # A comma or a semicolon separates numbers, unless the palette has taken it as a key.
    punctuated = any(key in clues.PADDING for key in draft.colors)
    for word in line.text.split(None, 600) if punctuated else clues.words_of(line):
        match = re.fullmatch(r"([0-9]+)(\D?)", word)
        key = (match[2] or "1") if match else ""
        if key not in draft.colors and key.swapcase() in draft.colors:
            key = key.swapcase()
        if match and (key in draft.colors or word == "0"):
            runs.append((clues.count_of(match[1], line.number), key))
        elif re.search(r"[/\\]", word):
            raise FormatError(clues.TRIANGLES, line.number)
        elif match:
            raise FormatError(f"the palette gives no colour for {shown(word)}", line.number)
        else:
            clues.count_of(word, line.number)  # It is no number, and this says so.
    return clues.checked(runs, line.number)


def write(puzzles: Sequence[Puzzle]) -> str:
    (puzzle,) = puzzles
    keys = "01" if len(puzzle.palette) == 1 else f"0{ascii_letters}"

    def written(clue: Clue) -> str:
        return " ".join(f"{length}{keys[color].strip('1')}" for length, color in clue)

    # Other programs take the credits for a comment.
    lines = [f"{key}: {quote(text)}" for key in CREDITS if (text := getattr(puzzle, key))]
    lines += ["#d", f" 0:. {'white' if puzzle.background == WHITE else puzzle.background}"]
    for number, color in enumerate(puzzle.palette, 1):
        lines.append(f" {keys[number]}:{SYMBOLS[number].replace('#', 'X')} {color}")
    lines += [": rows", *map(written, puzzle.rows)]
    lines += [": columns", *map(written, puzzle.columns), ": end"]
    return "\n".join(lines) + "\n"
