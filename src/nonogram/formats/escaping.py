"""Users' text inside the XML and SVG that we write."""

import re

_FORBIDDEN = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#13;"}


def escape(text: str) -> str:
    """Keep text as text. XML has no way at all to hold most control characters.

    >>> escape("<b>Tom & Jerry")
    '&lt;b&gt;Tom &amp; Jerry'
    """
    return re.sub(_FORBIDDEN, "\ufffd", text).translate(str.maketrans(_ESCAPES))
