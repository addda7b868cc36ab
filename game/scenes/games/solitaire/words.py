"""The names of Solitaire's modes, its moves in words, and who won."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.rules.cards import Card
from game.rules.scoring import TABLES
from game.rules.solitaire import Move, Solitaire
from game.rules.solitaire.match import Match
from game.scenes.games.grid.words import cell_name, score_table_name
from game.words import later_as, tr
from game.words.cards import card_label

if TYPE_CHECKING:
    from game.rules.effects import Effect

_VARIATIONS = {
    "waste": later_as("way to play", "Waste"),
    "reserve": later_as("way to play", "Reserve"),
    "shuffle": later_as("way to play", "Shuffle"),
    "duel": later_as("way to play", "Duel"),
}


def mode_name(mode: str) -> str:
    return score_table_name(TABLES[mode]) if mode in TABLES else str(_VARIATIONS[mode])


def hint_words(game: Solitaire, move: Move) -> str:
    match move:
        case ("place", (cell,)):
            return tr("Hint: {place}", place=cell_name(cell))
        case ("take", (cell,)):
            return tr("Hint: take {card} to {place}", card=_label(game.aside[-1]), place=cell_name(cell))
        case ("switch", cells):
            first, second = (_label(game.grid[cell]) for cell in cells)
            return tr("Hint: switch {first} and {second}", first=first, second=second)
        case ("discard", _):
            return tr("Hint: discard {card}", card=_label(game.card))
        case ("reserve", _):
            return tr("Hint: reserve {card}", card=_label(game.card))
    return tr("Hint: nothing better found")


def reasoned_hints(game: Solitaire, move: Move, reason: Sequence["Effect"]) -> list[str]:
    """Word a hint by each part of its reason. What the card does in its own cell comes first."""
    from game.words.reasons import hint_reason

    effects = sorted(reason, key=lambda effect: move.cells[0] not in effect.line)
    return [
        tr("Hint: take {card}, {reason}", card=_label(game.aside[-1]), reason=words)
        if move.kind == "take"
        else tr("Hint: {reason}", reason=words)
        for words in map(hint_reason, effects)
        if words
    ]


def computer_words(game: Solitaire, move: Move) -> str:
    """Say what the computer is about to do. A plain placement needs no words."""
    match move:
        case ("take", (cell,)):
            return tr("Take {card} to {place}", card=_label(game.aside[-1]), place=cell_name(cell))
        case ("switch", cells):
            first, second = (_label(game.grid[cell]) for cell in cells)
            return tr("Switch {first} and {second}", first=first, second=second)
        case ("discard", _):
            return tr("Discard {card}", card=_label(game.card))
        case ("reserve", _):
            return tr("Reserve {card}", card=_label(game.card))
        case ("done", _):
            return tr("Nothing better found")
    return ""


def verdict(lead: int) -> str:
    """Say who won, given the player's lead."""
    if lead > 0:
        return tr("You win by {points}!", points=lead)
    return tr("You lose by {points}", points=-lead) if lead else tr("A draw")


def match_verdict(match: Match) -> str:
    """Say how a match ended."""
    if match.seen_before and match.lead > 0:
        return tr("Ahead by {points}, but no win", points=match.lead)
    return verdict(match.lead)


def counts_as_a_loss() -> str:
    # Translators: beside a row of the menu that would give a match up. There is room for about 16 letters.
    return tr("Counts as a loss")


def _label(card: Card | None) -> str:
    return "" if card is None else card_label(card)
