"""What can go wrong in making and printing puzzles."""

from nonogram.errors import NonogramError


class ImageError(NonogramError):
    """An image that cannot be read, or that shows nothing."""


class PrintError(NonogramError):
    """A font, a page setting or a destination that cannot be used."""


class OutOfTimeError(NonogramError):
    """The time limit passed before line logic could solve the drawing."""
