"""Tell a file's format from its content."""

import re

from nonogram.formats.catalog import FORMATS, Format, by_suffix
from nonogram.formats.source import Source

# The first sign found decides. Formats that can quote any text come first.
_SIGNS = [
    ("xml", r"(?im)^[ \t]*<(\?xml|!doctype|puzzleset\b|puzzle\b)"),
    ("json", r'(?m)^[ \t]*(\[\s*+)?\{\s*+"'),
    ("non", r'(?im)^[ \t"]*(rows|columns|width|height)[ \t:=,;"]*+([0-9]++[ \t,;"]*+)?(#.*)?$'),
    ("tournament", r'(?m)^[ \t"]*\$[ \t]*[0-9]+[ \t,;"]*$'),
]


def detect(source: Source) -> Format:
    for name, sign in _SIGNS:
        if re.search(sign, source.text):
            return FORMATS[name]
    return by_suffix(source.name) or FORMATS["non"]
