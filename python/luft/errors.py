"""The exceptions that Luft's refusals become."""

from __future__ import annotations


class Error(ValueError):
    """A refusal. The call that raised it has changed nothing. `str()` gives its sentence."""

    code: str
    """The reason for a program to test, such as "pinned"."""
    squares: tuple[str, ...]
    """The names of the squares that are responsible, such as that of the pinning piece."""

    def __init__(self, message: str, code: str = "invalid-argument", squares: tuple[str, ...] = ()):
        super().__init__(message)
        self.code = code
        self.squares = squares


class NotationError(Error):
    """Text that cannot be read as a FEN, a move, a square or a time control."""


class IllegalMoveError(Error):
    """A move that the rules forbid."""


class AmbiguousMoveError(IllegalMoveError):
    """Text that fits more than one legal move."""


class PgnError(Error):
    """A fault in a PGN text."""

    line: int = 0
    """Where it is, counted from 1."""
    column: int = 0
    """The character in that line, counted from 1."""


class RemovedNodeError(ReferenceError):
    """A node was used after it had been removed from its record."""
