"""Each game's answer to a typed position, as data and as text. An advisor is imported when it is asked."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.rules import attack, solitaire
from game.rules.cards import Card, card_label, card_name, check_cards, parse_card
from game.rules.errors import CardError
from game.rules.paytables import PAY_TABLES

_EMPTY = "."
_HOLDS_SHOWN = 5
_SOLITAIRE_POSITION = f"{solitaire.CELLS} cells row by row ({_EMPTY} if empty), then the card to place"


class Answer(NamedTuple):
    data: dict[str, object]
    text: str


class Game(NamedTuple):
    modes: tuple[str, ...]  # the first is the default
    position: str  # what to type
    answer: Callable[[str, list[str]], Answer]  # from a mode and a position's words


def _solitaire(mode: str, words: list[str]) -> Answer:
    from game.advice.solitaire import advise

    grid, card = _solitaire_position(words)
    advice = advise(solitaire.TABLES[mode], grid, card)
    faces = [_EMPTY if placed is None else card_label(placed) for placed in grid]
    faces[advice.cell] = f"[{card_label(card)}]"
    row, column = divmod(advice.cell, solitaire.SIDE)
    lines = [
        f"Place {card_label(card)} in row {row + 1}, column {column + 1}.",
        *("".join(f"{faces[cell]:^6}" for cell in cells).rstrip() for cells in solitaire.ROWS),
        f"Expected final score: {advice.expected:.1f}",
    ]
    return Answer({"cell": advice.cell, "expected": advice.expected}, "\n".join(lines))


def _solitaire_position(words: list[str]) -> tuple[solitaire.Grid, Card]:
    cells: list[Card | None] = []
    for word in words:
        cells += [parse_card(word)] if word.strip(_EMPTY) else [None] * len(word)
    if len(cells) != solitaire.CELLS + 1:
        raise CardError(f"give {_SOLITAIRE_POSITION}: {solitaire.CELLS + 1} in all, not {len(cells)}")
    *grid, card = cells
    if card is None:
        raise CardError(f"the position must end with the card to place, not with {_EMPTY!r}")
    if None not in grid:
        raise CardError("the grid has no empty cell")
    check_cards(cell for cell in cells if cell is not None)
    return tuple(grid), card


def _video(mode: str, words: list[str]) -> Answer:
    from game.advice.video import analyse, describe

    table, cards = PAY_TABLES[mode], [parse_card(word) for word in words]
    holds = analyse(table, cards)
    kept = [[cards[position] for position in sorted(hold.positions)] for hold in holds]
    listed = [{"hold": _names(held), "ev": hold.ev} for held, hold in zip(kept, holds, strict=True)]
    play = f"hold {' '.join(map(card_label, kept[0]))}" if kept[0] else "hold nothing"
    lines = [f"{table.title}: {play}. The best holds, with their mean pay for a bet of 1:"]
    for hold in holds[:_HOLDS_SHOWN]:
        faces = [card_label(card) if index in hold.positions else "-" for index, card in enumerate(cards)]
        lines.append(f"{_spaced(faces)}{hold.ev:11.4f}  {describe(table, cards, hold.positions)}")
    return Answer({**listed[0], "holds": listed}, "\n".join(lines))


def _attack(mode: str, words: list[str]) -> Answer:
    from game.advice.attack import solve

    level = attack.MODES[mode].levels[0]  # a tournament is answered for its first round
    cards = [parse_card(word) for word in words]
    solution = solve(level, cards)
    rows = attack.rows_of(solution.grid)
    count = len(solution.moves)
    lines = [
        f"{level.title}: the best score is {solution.score}, in {count} move{'' if count == 1 else 's'}."
    ]
    for row, hand in zip(rows, attack.row_hands(solution.grid), strict=True):
        lines.append(f"{_spaced(map(card_label, row))}{attack.POINTS[hand]:6}  {hand.label}")
    grid: Sequence[Card] = cards
    for number, move in enumerate(solution.moves, start=1):
        lines.append(f"{number:3}. {_move_words(grid, move)}")
        grid = attack.apply_move(grid, move)
    data = {"score": solution.score, "rows": [_names(row) for row in rows], "moves": solution.moves}
    return Answer(data, "\n".join(lines))


def _move_words(grid: Sequence[Card], move: attack.Move) -> str:
    if move[0] == "switch":
        return f"Switch {card_label(grid[move[1]])} and {card_label(grid[move[2]])}"
    return f"Slide {move[0]} {move[1] + 1} {'right' if move[0] == 'row' else 'down'}"


def _names(cards: Iterable[Card]) -> list[str]:
    return [card_name(card) for card in cards]


def _spaced(faces: Iterable[str]) -> str:
    return "".join(f"{face:>6}" for face in faces)


GAMES = {
    "solitaire": Game(tuple(solitaire.TABLES), _SOLITAIRE_POSITION, _solitaire),
    "video": Game(tuple(PAY_TABLES), "5 cards", _video),
    "attack": Game(tuple(attack.MODES), f"{attack.CELLS} cards row by row", _attack),
}
