"""The `convert` command, and the arguments that every command takes."""

import subprocess
import sys
from pathlib import Path

import pytest

from nonogram import Puzzle
from nonogram.cli.inputs import Named, Unreadable, read_inputs
from nonogram.formats import dumps, parse, read, read_all
from tests.formats.samples import PICTURE, PUZZLE, SAMPLES

ID = SAMPLES["a.pattern"].strip()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in/more").mkdir(parents=True)
    for name, text in {
        "10.non": SAMPLES["a.non"],
        "2.non": "width 5\nheight five\n",
        "10.nin": SAMPLES["a.nin"],
        "more/set.json": SAMPLES["a.json"] * 2,
        "README.txt": "These are my puzzles.\n",
        ".hidden.non": "",
    }.items():
        Path("in", name).write_text(text)


def convert(*arguments, stdin=""):
    command = [sys.executable, "-m", "nonogram", "convert", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, text=True)


def test_one_bad_input_does_not_stop_the_rest(capsys):
    url = SAMPLES["a.puzzlink"].strip()
    found = read_inputs(["missing.non", "in", ID, url])
    assert [(type(each), each.name.replace("\\", "/")) for each in found] == [
        (Unreadable, "missing.non"),
        (Unreadable, "in/2.non"),
        (Named, "in/10.nin"),
        (Named, "in/10.non"),
        (Named, "in/more/set.json#1"),
        (Named, "in/more/set.json#2"),
        (Named, ID),
        (Named, url),
    ]
    assert "skipped, as not puzzles: README.txt" in capsys.readouterr().err


def test_an_id_may_be_longer_than_any_file_name():
    puzzle = Puzzle([[1] * 20] * 40, [[40], []] * 20)
    assert [each.puzzle for each in read_inputs([dumps(puzzle, "pattern").strip()])] == [puzzle]


def test_converts_a_file():
    done = convert("in/10.nin", "out.xml")
    assert (done.returncode, done.stdout, done.stderr, read("out.xml")) == (0, "", "", PUZZLE)


def test_a_pipe_carries_the_result_and_not_the_warning():
    done = convert("-", "-", "--to", "pattern", stdin=f'title "Cat"\n{SAMPLES["a.non"]}')
    assert (done.returncode, parse(done.stdout)) == (0, PUZZLE)
    assert done.stderr == "nonogram: warning: a Pattern ID does not keep the title\n"


def test_a_folder_becomes_a_pack_despite_a_bad_file():
    done = convert("in", "all.nonpack")
    assert (done.returncode, read_all("all.nonpack")) == (2, [PUZZLE] * 4)
    assert "2.non, line 2: expected a whole number for the height" in done.stderr


def test_each_puzzle_gets_a_file_that_replaces_no_input():
    convert("in", "in", "--to", "non")
    names = {"2.non", "10.non", "10-2.non", "10-3.non", "set-1.non", "set-2.non", ".hidden.non"}
    assert {path.name for path in Path("in").glob("*.non")} == names
    assert Path("in/10.non").read_text() == SAMPLES["a.non"]


def test_solves_to_draw_the_picture():
    done = convert(ID, "-", "--to", "svg", "--solved")
    assert done.stdout == dumps(Puzzle.from_grid(PICTURE), "svg", solved=True)
    done = convert("2x1:1//2", "out.svg", "--solved")
    assert (done.returncode, Path("out.svg").exists()) == (1, False)
    assert "no solution" in done.stderr


def test_no_damaged_puzzle_is_written_over():
    text = SAMPLES["a.json"] + '{"rows": 5}\n'
    Path("set.json").write_text(text)
    done = convert("set.json", "set.json")
    assert (done.returncode, Path("set.json").read_text()) == (2, text)
    Path("in/2.nin").write_text(SAMPLES["a.nin"])
    convert("in", "in", "--to", "non")
    assert (Path("in/2.non").read_text(), read("in/2-2.non")) == ("width 5\nheight five\n", PUZZLE)
