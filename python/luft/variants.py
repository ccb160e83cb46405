"""Other games than chess: the nine that are built in, and those that you define.

Here a square is its name, such as "j10", and a kind of piece is its capital letter.
"""

from abc import ABC, abstractmethod

from ._core import Color
from ._core.variants import (
    Board,
    Game,
    Move,
    Movements,
    Opponent,
    Outcome,
    Position,
    Variant,
    find,
    freely,
    hop,
    leap,
    names,
    parse_pgn,
    slide,
)

__all__ = [
    "Board",
    "Game",
    "Move",
    "Movements",
    "Opponent",
    "Outcome",
    "Piece",
    "Position",
    "Variant",
    "find",
    "freely",
    "hop",
    "leap",
    "names",
    "parse_pgn",
    "slide",
]


class Piece(ABC):
    """A kind of piece. Derive from it, give it a letter and a name, and say how it moves.

    `Variant` asks each member once.
    """

    letter: str
    """A capital from A to Z."""
    name: str
    """In lower case, as it stands inside a sentence."""
    is_royal: bool = False
    """Whether it is a king: it must not be left in check, and it castles."""
    is_pawn: bool = False
    """Whether it has the double step, captures en passant and is promoted."""

    @abstractmethod
    def movements(self) -> Movements:
        """How it moves and captures, such as `slide(1, 1) + leap(1, 2)`."""

    def symbol(self, color: Color) -> str:
        """The one character that a diagram shows for it."""
        return self.letter if color == Color.WHITE else self.letter.lower()
