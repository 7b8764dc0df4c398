"""The reference in docs/command-line.md. Run as a module, it rewrites that part of the page."""

import inspect
from pathlib import Path

from typer.main import get_command

from nonogram.cli import build_app

PAGE = Path(__file__).parents[2] / "docs" / "command-line.md"
MARK = "<!-- The rest is written by `python -m tests.frozen.reference`. -->\n"


def row(parameter):
    value = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "option":
        name = ", ".join(parameter.opts + parameter.secondary_opts)
        name += "" if parameter.is_flag else f" {value}"
    else:
        name = value
    plain = isinstance(parameter.default, str | int | float) and not isinstance(
        parameter.default, bool
    )
    default = f" Default: `{parameter.default}`." if plain and parameter.default != "" else ""
    cells = [f"`{name}`", f"{parameter.help or ''}{default}"]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def page():
    lines = []
    for name, command in get_command(build_app()).commands.items():
        about = " ".join(inspect.cleandoc(command.help).split())
        lines += ["", f"## nonogram {name}", "", about, "", "| Takes | Meaning |", "|---|---|"]
        lines += map(row, command.params)
    return PAGE.read_text("utf-8").partition(MARK)[0] + MARK + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
