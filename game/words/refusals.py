"""Why a move cannot be made."""

from game.rules.errors import IllegalMoveError, Refusal
from game.words import later, tr

_REASONS = {
    Refusal.NOT_NOW: later("That cannot be done now"),
    Refusal.GAME_OVER: later("The game is over"),
    Refusal.CELL_TAKEN: later("That cell is taken"),
    Refusal.NOTHING_TO_UNDO: later("Nothing to undo yet"),
    Refusal.RESERVE_FULL: later("The reserve is full"),
    Refusal.RESERVE_EMPTY: later("The reserve is empty"),
    Refusal.NO_DISCARDS: later("No discards are left"),
}


def refusal_words(error: IllegalMoveError) -> str:
    if error.reason is Refusal.TOO_MANY_MOVES:
        return tr("The limit on moves is {limit}", limit=error.limit)
    return str(_REASONS[error.reason])
