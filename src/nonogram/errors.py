"""Bad input raises one of these, with a message fit to show to whoever gave it."""


class NonogramError(ValueError):
    """The base of every error that bad input causes."""


class PuzzleError(NonogramError):
    """Clues, colours or a picture that do not make a puzzle."""


class LimitError(NonogramError):
    """Input past one of the documented limits."""
