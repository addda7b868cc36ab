"""The names of Video Poker holds: "four cards of a flush", "a pair and an odd card"."""

from game.rules import findings, patterns
from game.rules.cards import RANKS
from game.rules.findings import Holding
from game.rules.hold_kinds import Form
from game.rules.patterns import Pattern
from game.words import Phrase, later, later_as, plural, tr
from game.words.cards import card_label, rank_plural
from game.words.joins import mend_joins
from game.words.pay_lines import line_name, line_noun, set_name, set_noun
from game.words.styles import INSIDE, OPENING, Style, spelled

# Each rank by itself, and as one card.
_RANKS = (
    (later_as("rank", "two"), later_as("card", "a two")),
    (later_as("rank", "three"), later_as("card", "a three")),
    (later_as("rank", "four"), later_as("card", "a four")),
    (later_as("rank", "five"), later_as("card", "a five")),
    (later_as("rank", "six"), later_as("card", "a six")),
    (later_as("rank", "seven"), later_as("card", "a seven")),
    (later_as("rank", "eight"), later_as("card", "an eight")),
    (later_as("rank", "nine"), later_as("card", "a nine")),
    (later_as("rank", "ten"), later_as("card", "a ten")),
    (later_as("rank", "jack"), later_as("card", "a jack")),
    (later_as("rank", "queen"), later_as("card", "a queen")),
    (later_as("rank", "king"), later_as("card", "a king")),
    (later_as("rank", "ace"), later_as("card", "an ace")),
)
_WITH_ARTICLE = {
    patterns.of_a_kind(2): (later("A pair"), later("a pair")),
    patterns.STRAIGHT: (later("A straight"), later("a straight")),
    patterns.FLUSH: (later("A flush"), later("a flush")),
    patterns.FULL_HOUSE: (later("A full house"), later("a full house")),
    patterns.STRAIGHT_FLUSH: (later("A straight flush"), later("a straight flush")),
    patterns.ROYAL_FLUSH: (later("A royal flush"), later("a royal flush")),
    patterns.WILD_ROYAL_FLUSH: (later("A wild royal flush"), later("a wild royal flush")),
    patterns.NATURAL_ROYAL_FLUSH: (later("A natural royal flush"), later("a natural royal flush")),
}
_DRAWN_TO = {
    Form.ROYAL: later_as("so many cards of", "a royal flush"),
    Form.STRAIGHT_FLUSH: later_as("so many cards of", "a straight flush"),
    Form.FLUSH: later_as("so many cards of", "a flush"),
    Form.STRAIGHT: later_as("so many cards of", "a straight"),
}


def hold_words(holding: Holding, style: Style = INSIDE) -> str:
    """Name a hold."""
    match holding:
        case findings.NoCards():
            words = style.pick(tr("Five new cards"), tr("five new cards"))
        case findings.MadeHand(pattern):
            words = made_hand(pattern, style)
        case findings.SameRank():
            words = _same_rank(holding, style)
        case findings.Pair(high) if high:
            words = style.pick(tr("A high pair"), tr("a high pair"))
        case findings.Pair():
            words = style.pick(tr("A low pair"), tr("a low pair"))
        case findings.TwoPair(kickers):
            words = _with_kickers(made_hand(patterns.TWO_PAIR, style), kickers)
        case findings.WildCards():
            words = _wild_cards(holding, style)
        case findings.LoneCard(rank):
            words = lone_card(str(_RANKS[rank][0]), style)
        case _:
            words = _unpaired_cards(holding, style)
    return words


def is_plural(holding: Holding) -> bool:
    """Return whether a hold is named as several things ("three aces"), and not as one ("a pair")."""
    match holding:
        case findings.MadeHand(pattern):
            return pattern.count > 2 and pattern.ranks != RANKS
        case findings.SameRank(count, rank):
            return count > 2 and rank is not None
        case findings.WildCards(_, count, kickers):
            return count > 1 or kickers == 1
    draws = findings.Draw | findings.WildRoyalDraw | findings.StraightDraw
    return isinstance(holding, findings.NoCards | findings.LooseCards | draws)


def made_hand(pattern: Pattern, style: Style = INSIDE) -> str:
    """Name a pay line as a hand that one may have: "a flush", "four aces"."""
    if pattern in _WITH_ARTICLE:
        return style.pick(*map(str, _WITH_ARTICLE[pattern]))
    return style.pick(line_name(pattern), line_noun(pattern))


def lone_card(rank: str, style: Style) -> str:
    # Translators: just one card is held. The rank is such as "ace", or "J, Q or K".
    return style.pick(tr("A lone {rank}", rank=rank), tr("a lone {rank}", rank=rank))


def of_ranks(count: int, ranks: str, style: Style) -> str:
    """Name cards of one rank. `ranks` is such as "aces" or "2s-4s"."""
    if count == 2:
        pair = style.pick(tr("A pair of {ranks}", ranks=ranks), tr("a pair of {ranks}", ranks=ranks))
        return mend_joins(pair)
    return style.pick(set_name(count, ranks), set_noun(count, ranks))


def of_any_rank(count: int, style: Style) -> str:
    """Name a pair, or three, four or five of a kind."""
    return made_hand(patterns.of_a_kind(count), style)


def high_cards(count: int, style: Style) -> str:
    return style.pick(
        # Translators: a high card is one whose pair pays.
        plural("{Number} high card", "{Number} high cards", count, Number=spelled(count, OPENING)),
        plural("{number} high card", "{number} high cards", count, number=spelled(count)),
    )


def draw_words(form: Form, count: int, style: Style) -> str:
    """Name so many of the five cards of a royal flush, a straight flush, a flush or a straight."""
    return _cards_of(_DRAWN_TO[form], count, style)


def _cards_of(hand: Phrase, count: int, style: Style) -> str:
    return style.pick(
        # Translators: so many of the five cards that a hand needs, as in "Four cards of a flush". Wherever
        # a message has {Number} or {number}, the number is spelled out, with or without a capital; {count}
        # gives it in figures.
        plural(
            "{Number} card of {hand}",
            "{Number} cards of {hand}",
            count,
            Number=spelled(count, OPENING),
            hand=hand,
        ),
        plural(
            "{number} card of {hand}", "{number} cards of {hand}", count, number=spelled(count), hand=hand
        ),
    )


def _with_kickers(hold: str, kickers: int) -> str:
    if kickers > 1:
        return plural(
            "{hold}, {number} odd card",
            "{hold}, {number} odd cards",
            kickers,
            hold=hold,
            number=spelled(kickers),
        )
    # Translators: an odd card is one that is held beside a pair or the like, and has no part in it.
    return tr("{hold} and an odd card", hold=hold) if kickers else hold


def _same_rank(held: findings.SameRank, style: Style) -> str:
    if held.rank is not None:
        words = of_ranks(held.count, rank_plural(held.rank), style)
    else:
        words = of_any_rank(held.count, style)
    if held.odd_card is not None:
        # Translators: as in "three aces and the 9♦".
        return tr("{hold} and the {card}", hold=words, card=card_label(held.odd_card))
    return _with_kickers(words, held.kickers)


def _wild_cards(held: findings.WildCards, style: Style) -> str:
    if held.joker:
        words = style.pick(tr("The joker"), tr("the joker"))
    elif held.count > 1:
        words = deuces(held.count, style)
    elif held.kickers:
        words = style.pick(tr("A deuce"), tr("a deuce"))
    else:
        words = style.pick(tr("A lone deuce"), tr("a lone deuce"))
    if held.rank is not None:
        # Translators: as in "the joker and an ace".
        return tr("{hold} and {card}", hold=words, card=_RANKS[held.rank][1])
    return _with_kickers(words, held.kickers)


def deuces(count: int, style: Style) -> str:
    return style.pick(
        # Translators: a deuce is a two that is wild.
        plural("{Number} deuce", "{Number} deuces", count, Number=spelled(count, OPENING)),
        plural("{number} deuce", "{number} deuces", count, number=spelled(count)),
    )


def _unpaired_cards(
    held: findings.Draw | findings.WildRoyalDraw | findings.StraightDraw | findings.LooseCards, style: Style
) -> str:
    match held:
        case findings.Draw(form, count):
            return draw_words(form, count, style)
        case findings.WildRoyalDraw(count):
            return _cards_of(later_as("so many cards of", "a wild royal flush"), count, style)
        case findings.StraightDraw(is_open) if is_open:
            # Translators: four cards in a row, which a card at either end makes a straight.
            return style.pick(tr("Four cards in a row"), tr("four cards in a row"))
        case findings.StraightDraw():
            return draw_words(Form.STRAIGHT, 4, style)
    if not held.high:
        return style.pick(
            plural(
                "{Number} unmatched card",
                "{Number} unmatched cards",
                held.low,
                Number=spelled(held.low, OPENING),
            ),
            plural("{number} unmatched card", "{number} unmatched cards", held.low, number=spelled(held.low)),
        )
    high = high_cards(held.high, style)
    if not held.low:
        return high
    # Translators: as in "two high cards, one low".
    return plural(
        "{high}, {number} low", "{high}, {number} low", held.low, high=high, number=spelled(held.low)
    )
