"""The names of cells, lines and score tables, and the news of a move."""

from game.rules.grid import COLUMNS, ROWS, SIDE, Cell, Line
from game.rules.scoring import ScoreTable
from game.scenes.games.grid.position import Game, LastMove
from game.words import later_as, plural, tr
from game.words.cards import place_words
from game.words.hands import hand_name, hand_noun
from game.words.lists import listed

_SCORE_TABLES = {
    "classic": later_as("score table", "Classic"),
    "american": later_as("score table", "American"),
    "english": later_as("score table", "English"),
}


def score_table_name(table: ScoreTable) -> str:
    return str(_SCORE_TABLES[table.mode])


def cell_name(cell: Cell) -> str:
    return place_words(cell, SIDE)


def line_name(line: Line) -> str:
    if line in ROWS:
        return tr("Row {number}", number=ROWS.index(line) + 1)
    return tr("Column {number}", number=COLUMNS.index(line) + 1) if line in COLUMNS else tr("Diagonal")


def move_news(move: LastMove[Game]) -> tuple[str, ...]:
    """Say which lines a move made, in longer and shorter wordings. With no line made, say "" alone."""
    if not move.lines_made:
        return ("",)
    if not move.lines_scored:
        made = max(move.lines_made, key=lambda line: line.hand)
        if made.hand:  # which a rule has made worthless
            return (
                tr("{line}: {hand} {gain}", line=line_name(made.line), hand=hand_name(made.hand), gain="+0"),
            )
        return (tr("{line}: no hand, no points", line=line_name(made.line)),)
    best, *others = move.lines_scored
    hand, gain = hand_name(best.hand), f"{move.gain:+}"
    if not others:
        line = line_name(best.line)
        return tr("{line}: {hand} {gain}", line=line, hand=hand, gain=gain), tr(
            "{hand} {gain}", hand=hand, gain=gain
        )
    hands = listed([hand, *(hand_noun(line.hand) for line in others)])
    count = len(others) + 1
    return (
        plural(
            "{count} line: {hands} {gain}", "{count} lines: {hands} {gain}", count, hands=hands, gain=gain
        ),
        tr("{hand} and more {gain}", hand=hand, gain=gain),
    )
