"""Cells, lines and hands as they are spoken in any game."""

from collections.abc import Callable, Iterable

from game.rules.cards import Card
from game.rules.hands import Hand
from game.words import plural, tr, tr_as
from game.words.cards import card_words
from game.words.hands import hand_name
from game.words.lists import listed


def contents_words(card: Card | None, name: Callable[[Card], str] = card_words) -> str:
    return tr_as("spoken, of a cell", "empty") if card is None else name(card)


def noting_pick(card: str, is_picked: bool) -> str:
    return listed((card, tr_as("spoken, of a card", "picked up"))) if is_picked else card


def put_down_words(card: str) -> str:
    return listed((card, tr_as("spoken, of a card", "put down")))


def headed(name: str, words: str) -> str:
    """Put the name of a line or of a speaker before its words."""
    return tr_as("spoken", "{name}: {words}", name=name, words=words)


def cell_words(cell: int, across: int, contents: str) -> str:
    row, column = divmod(cell, across)
    return tr_as(
        "spoken", "Row {row}, column {column}, {contents}", row=row + 1, column=column + 1, contents=contents
    )


def hand_and_points(hand: Hand, points: int) -> str:
    name = hand_name(hand) if hand else tr("No hand")
    return plural("{hand}, {count} point", "{hand}, {count} points", points, hand=name)


def line_words(
    line: str, cards: Iterable[Card | None], worth: str = "", name: Callable[[Card], str] = card_words
) -> str:
    """Read a line's cards in order. A line with none is just empty."""
    cards = list(cards)
    cards = cards if any(card is not None for card in cards) else cards[:1]
    contents = listed((*(contents_words(card, name) for card in cards), worth))
    return headed(line, contents) if line else contents


def wild_card_words(card: Card) -> str:
    return tr_as("spoken", "wild {card}", card=card_words(card))
