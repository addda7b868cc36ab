"""What the rules raise. A message is for the command line and the log; a screen words the reason itself."""

from enum import Enum, auto


class RuleError(ValueError):
    """A card, position or move that the rules do not allow."""


class CardError(RuleError):
    """Text that is not a list of different cards."""


class Refusal(Enum):
    """Why a move cannot be made."""

    NOT_NOW = auto()
    GAME_OVER = auto()
    CELL_TAKEN = auto()
    NOTHING_TO_UNDO = auto()
    RESERVE_FULL = auto()
    RESERVE_EMPTY = auto()
    NO_DISCARDS = auto()
    TOO_MANY_MOVES = auto()


class IllegalMoveError(RuleError):
    """A move that cannot be made now."""

    def __init__(self, message: str, reason: Refusal = Refusal.NOT_NOW, limit: int = 0) -> None:
        super().__init__(message)
        self.reason, self.limit = reason, limit
