"""The advisor's answer to a typed position."""

from game.rules.cards import Card, card_label, check_cards, parse_card
from game.rules.errors import CardError
from game.rules.grid import CELLS, ROWS, SIDE, Grid
from game.rules.scoring import TABLES
from game.scenes.games.answers import Advisor, Answer, Question
from game.words.cards import place_words

_EMPTY = "."
_POSITION = f"{CELLS} cells row by row ({_EMPTY} if empty), then the card to place"


def _answer(question: Question) -> Answer:
    from game.advice.solitaire import appraise

    table, (grid, card) = TABLES[question.mode], _position(question.words)
    (cell, expected), losses = appraise(table, grid, card)
    if rival := question.flags.get("rival"):
        from game.advice.solitaire.rivals import rival_cell

        cell = rival_cell(rival, table, grid, card)
        expected -= losses[cell]
    faces = [_EMPTY if placed is None else card_label(placed) for placed in grid]
    faces[cell] = f"[{card_label(card)}]"
    lines = [
        f"Place {card_label(card)} in {place_words(cell, SIDE)}.",
        *("".join(f"{faces[cell]:^6}" for cell in cells).rstrip() for cells in ROWS),
        f"Expected final score: {expected:.1f}",
    ]
    return Answer({"cell": cell, "expected": expected}, "\n".join(lines))


def _position(words: list[str]) -> tuple[Grid, Card]:
    cells: list[Card | None] = []
    for word in words:
        cells += [parse_card(word)] if word.strip(_EMPTY) else [None] * len(word)
    if len(cells) != CELLS + 1:
        raise CardError(f"give {_POSITION}: {CELLS + 1} in all, not {len(cells)}")
    *grid, card = cells
    if card is None:
        raise CardError(f"the position must end with the card to place, not with {_EMPTY!r}")
    if None not in grid:
        raise CardError("the grid has no empty cell")
    check_cards(cell for cell in cells if cell is not None)
    return tuple(grid), card


ADVISOR = Advisor(_POSITION, _answer, tuple(TABLES), ("rival",))
