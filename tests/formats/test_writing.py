import os
import stat
import warnings
from dataclasses import replace

import pytest

from nonogram import Puzzle
from nonogram.formats import FormatError, FormatWarning, dumps, read, write
from tests.formats.samples import PICTURE, PUZZLE, SAMPLES

CREDITED = Puzzle.from_grid(PICTURE, title="Cat", author="Ann", copyright="© Ann", license="MIT")


@pytest.mark.parametrize("format", ["pattern", "puzzlink"])
def test_addresses_are_as_their_own_programs_write_them(format):
    assert dumps(PUZZLE, format) == SAMPLES[f"a.{format}"]


@pytest.mark.parametrize(
    ("format", "details", "lost"),
    [
        ("pattern", {}, "the author, the copyright, the goal picture, the licence, the title$"),
        ("puzzlink", {"palette": ["#ff0000"]}, "the palette"),
        ("g", {}, "keep the goal picture$"),
        ("non", {"background": "#000080"}, "keep the background colour$"),
        ("xml", {"givens": [(0, 0, 1)]}, "keep the given cells$"),
    ],
)
def test_warns_of_what_is_dropped(format, details, lost):
    with pytest.warns(FormatWarning, match=lost):
        dumps(replace(CREDITED, **details), format)


@pytest.mark.parametrize("name", ["a.non", "a.NONPACK", "a.pbn", "a.xml", "a.json"])
def test_is_silent_when_all_is_kept(tmp_path, name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        write(CREDITED, tmp_path / name)
    assert read(tmp_path / name) == CREDITED


@pytest.mark.parametrize(
    ("puzzles", "name", "cause"),
    [
        (Puzzle.from_grid([[1, 2]], palette=["#000000", "#ff0000"]), "a.pattern", "no colours"),
        (Puzzle([[1, 1]], [[1], [1]]), "a.puzzlink", "more runs than fit"),
        ([PUZZLE, PUZZLE], "a.non", "holds one puzzle"),
        ([], "a.json", "no puzzle"),
        (PUZZLE, "a.nin", "choose from"),
    ],
)
def test_a_refused_write_leaves_the_old_file(tmp_path, puzzles, name, cause):
    (tmp_path / name).write_text("old")
    with pytest.raises(FormatError, match=cause):
        write(puzzles, tmp_path / name)
    assert (tmp_path / name).read_text() == "old"


def test_a_full_disk_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.non").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FormatError, match=r"a\.non: cannot be written: no space"):
        write(PUZZLE, tmp_path / "a.non")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.skipif(os.name != "posix", reason="needs permissions and links")
def test_keeps_permissions_and_links(tmp_path):
    real, link = tmp_path / "real.non", tmp_path / "link.non"
    real.touch(0o600)
    link.symlink_to(real)
    write(PUZZLE, link)
    assert (read(real), stat.S_IMODE(real.stat().st_mode)) == (PUZZLE, 0o600)
