"""Why one cell of a grid is better than another, in words."""

from game.rules.cards import ACE, rank_label, rank_of, suit_of
from game.rules.effects import Change, Effect
from game.rules.grid import COLUMNS, ROWS, Line
from game.rules.hands import STRAIGHTS, Hand
from game.words import later_as, plural, tr
from game.words.cards import card_label
from game.words.hands import hand_noun

_GOALS = {
    Hand.THREE_OF_A_KIND: later_as("cards left for", "three of a kind"),
    Hand.STRAIGHT: later_as("cards left for", "a straight"),
    Hand.FULL_HOUSE: later_as("cards left for", "a full house"),
    Hand.FOUR_OF_A_KIND: later_as("cards left for", "four of a kind"),
    Hand.STRAIGHT_FLUSH: later_as("cards left for", "a straight flush"),
}


def effect_words(effect: Effect) -> str:
    """Say what a card would have done in the better cell, or what it did in the player's."""
    cards, line, outs = _cards(effect), _line(effect.line), effect.outs
    match effect.change, effect.hand:
        case Change.FILLS, hand:
            # Translators: in all reasons, "it" is the card, and {cards} is like "5-6-7" or "4 hearts".
            return tr(
                "It would have filled {line} with {cards}: {hand}.",
                cards=cards,
                line=line,
                hand=hand_noun(hand),
            )
        case Change.MAKES, hand:
            return tr(
                "It would have made {cards} in {line}: {hand}.", cards=cards, line=line, hand=hand_noun(hand)
            )
        case Change.BUILDS, Hand.FLUSH:
            return plural(
                "It would have made {cards} in {line}, with {count} more in the deck.",
                "It would have made {cards} in {line}, with {count} more in the deck.",
                outs,
                cards=cards,
                line=line,
            )
        case Change.BUILDS, hand:
            return plural(
                "It would have made {cards} in {line}, with {count} card left for {hand}.",
                "It would have made {cards} in {line}, with {count} cards left for {hand}.",
                outs,
                cards=cards,
                line=line,
                hand=_GOALS[hand],
            )
        case Change.SPOILS, Hand.FLUSH:
            return plural(
                "It spoiled {cards} in {line}, with {count} more in the deck.",
                "It spoiled {cards} in {line}, with {count} more in the deck.",
                outs,
                cards=cards,
                line=line,
            )
        case Change.SPOILS, hand:
            return plural(
                "It spoiled {cards} in {line}, with {count} card left for {hand}.",
                "It spoiled {cards} in {line}, with {count} cards left for {hand}.",
                outs,
                cards=cards,
                line=line,
                hand=_GOALS[hand],
            )
        case Change.CROWDS, _:
            return plural(
                "It took a place beside {cards} in {line}, with {count} more in the deck.",
                "It took a place beside {cards} in {line}, with {count} more in the deck.",
                outs,
                cards=cards,
                line=line,
            )
        case Change.NARROWS, _:
            return tr("It made a straight harder for {cards} in {line}.", cards=cards, line=line)
    first, second = map(card_label, effect.cards)
    return tr(
        "{first} and {second} in {line} can never make a straight.", first=first, second=second, line=line
    )


def hint_reason(effect: Effect) -> str:
    """Say in a few words what the hinted cell does, or which line it leaves unharmed. It may be nothing."""
    cards, line = _cards(effect), _line(effect.line)
    match effect.change:
        case Change.FILLS:
            # Translators: this and the next three follow "Hint: ". "It" is the card in the hinted cell.
            return tr("it fills {line} with {cards}", cards=cards, line=line)
        case Change.MAKES:
            return tr("it makes {cards} in {line}", cards=cards, line=line)
        case Change.BUILDS:
            return tr("it builds {cards} in {line}", cards=cards, line=line)
        case Change.CLASHES:
            return ""
    return tr("it keeps {cards} open in {line}", cards=cards, line=line)


def _cards(effect: Effect) -> str:
    if effect.hand is Hand.FLUSH:
        count = len(effect.cards)
        return (
            plural("{count} club", "{count} clubs", count),
            plural("{count} diamond", "{count} diamonds", count),
            plural("{count} heart", "{count} hearts", count),
            plural("{count} spade", "{count} spades", count),
        )[suit_of(effect.cards[0])]
    ranks = list(map(rank_of, effect.cards))
    low = ACE if len(set(ranks)) == len(ranks) and set(ranks) <= STRAIGHTS[0] else None
    cards = sorted(effect.cards, key=lambda card: (-ranks.count(rank_of(card)), rank_of(card) != low, card))
    if effect.hand >= Hand.STRAIGHT_FLUSH:
        return "-".join(map(card_label, cards))
    between = " " if len(set(ranks)) == len(ranks) == 2 else "-"  # "10-K" would be read as a range
    return between.join(rank_label(rank_of(card)) for card in cards)


def _line(line: Line) -> str:
    if line in ROWS:
        return tr("row {number}", number=ROWS.index(line) + 1)
    if line in COLUMNS:
        return tr("column {number}", number=COLUMNS.index(line) + 1)
    return tr("the diagonal")
