"""The names of a Duel's sides and opponents, and its news."""

from game.rules.solitaire.duel import COMPUTER, FRIEND, GENTLE, Duel, Side, side_of
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.words import cell_name
from game.scenes.games.solitaire.words import verdict
from game.words import later, tr, tr_as
from game.words.cards import card_label
from game.words.hands import hand_name

OPPONENT_NAMES = {
    FRIEND: later("A friend"),
    COMPUTER: later("The computer"),
    GENTLE: later("The gentle computer"),
}


def side_names(side: Side, opponent: str) -> tuple[str, ...]:
    """Return what a side is called, longest first. Against the computer, the player has the rows."""
    if side is Side.ROWS:
        return (tr("Rows") if opponent == FRIEND else tr("You"),)
    if opponent == FRIEND:
        return tr("Columns"), tr_as("short for: Columns", "Cols")
    return tr("Computer"), tr_as("short for: Computer", "CPU")


def turn_words(side: Side, opponent: str) -> str:
    if opponent == FRIEND:
        return tr("Rows to play") if side is Side.ROWS else tr("Columns to play")
    return tr("Your turn: rows") if side is Side.ROWS else tr("Computer's turn")


def move_words(move: LastMove[Duel], opponent: str) -> tuple[str, ...]:
    """Say who scored what by a move, or else where the computer put its card. The longest is first."""
    scored = [(side_names(side_of(line.line), opponent)[0], line) for line in move.lines_scored]
    if scored:
        return (
            " · ".join(
                tr("{side}: {hand} {gain}", side=name, hand=hand_name(line.hand), gain=f"{line.points:+}")
                for name, line in scored
            ),
            " · ".join(tr("{side} {gain}", side=name, gain=f"{line.points:+}") for name, line in scored),
        )
    if opponent == FRIEND or move.before.turn is Side.ROWS or move.before.card is None or not move.cells:
        return ("",)
    card, place = card_label(move.before.card), cell_name(move.cells[0])
    return tr("Computer: {card} to {place}", card=card, place=place), ""


def tie_words(game: Duel, opponent: str) -> str:
    """Say who wins if the totals are level: the side that did not begin."""
    if game.first is Side.ROWS:
        return tr("Columns win a tie") if opponent == FRIEND else tr("The computer wins a tie")
    return tr("Rows win a tie") if opponent == FRIEND else tr("You win a tie")


def outcome(game: Duel, opponent: str) -> str:
    lead = game.lead(Side.ROWS)
    if not lead:
        return tie_words(game, opponent)
    if opponent != FRIEND:
        return verdict(lead)
    return (
        tr("Rows win by {points}!", points=lead) if lead > 0 else tr("Columns win by {points}!", points=-lead)
    )
