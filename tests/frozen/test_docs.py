import re
from pathlib import Path

from tests.frozen.reference import PAGE, page

ROOT = Path(__file__).parents[2]


def test_the_command_reference_matches_the_commands():
    assert PAGE.read_text("utf-8") == page(), "run: python -m tests.frozen.reference"


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_in_the_docs_leads_somewhere():
    for source in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", source.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = source.parent / name if name else source
            assert target.exists(), f"{source.name}: {link}"
            assert not anchor or anchor in anchors(target), f"{source.name}: {link}"
