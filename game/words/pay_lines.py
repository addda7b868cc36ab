"""The names of the hands that a Video Poker pay table can list."""

from collections.abc import Callable

from game.rules import patterns
from game.rules.cards import RANKS
from game.rules.hands import Hand
from game.rules.patterns import Pattern, of_a_kind, rank_runs
from game.words import later, later_as, tr, tr_as
from game.words.hands import hand_names, hand_noun
from game.words.joins import mend_joins
from game.words.lists import any_of
from game.words.ranks import label, plural_span, span

_SHORTEST = 9  # characters that fit the narrowest pay table

_PLAIN_HANDS = {
    of_a_kind(2): Hand.PAIR,
    patterns.TWO_PAIR: Hand.TWO_PAIR,
    of_a_kind(3): Hand.THREE_OF_A_KIND,
    patterns.STRAIGHT: Hand.STRAIGHT,
    patterns.FLUSH: Hand.FLUSH,
    patterns.FULL_HOUSE: Hand.FULL_HOUSE,
    of_a_kind(4): Hand.FOUR_OF_A_KIND,
    patterns.STRAIGHT_FLUSH: Hand.STRAIGHT_FLUSH,
    patterns.ROYAL_FLUSH: Hand.ROYAL_FLUSH,
}
# The wording inside a sentence, the name, and then shorter names.
_OWN_NAMES = {
    patterns.NATURAL_ROYAL_FLUSH: (
        later_as("hand", "natural royal flush"),
        # Translators: a royal flush with no wild card in it.
        later("Natural royal flush"),
        later_as("short for: Natural royal flush", "Natural royal"),
        later_as("short for: Natural royal flush", "Royal"),
    ),
    patterns.WILD_ROYAL_FLUSH: (
        later_as("hand", "wild royal flush"),
        # Translators: a royal flush with a wild card in it.
        later("Wild royal flush"),
        later_as("short for: Wild royal flush", "Wild royal"),
    ),
    of_a_kind(5): (
        later_as("hand", "five of a kind"),
        later("Five of a kind"),
        later_as("short for: Five of a kind", "5 of a kind"),
    ),
    of_a_kind(4, "2", "A"): (
        later_as("hand", "four deuces with ace"),
        later("Four deuces with ace"),
        later_as("short for: Four deuces with ace", "Four deuces + A"),
        later_as("short for: Four deuces with ace", "Deuces + A"),
        later_as("short for: Four deuces with ace", "2222 + A"),
    ),
    of_a_kind(4, "A", "234"): (
        later_as("hand", "four aces with 2-4"),
        later("Four aces with 2-4"),
        later_as("short for: Four aces with 2-4", "Four aces + 2-4"),
        later_as("short for: Four aces with 2-4", "Aces + 2-4"),
        later_as("short for: Four aces with 2-4", "Aces+2-4"),
    ),
    of_a_kind(4, "234", "A234"): (
        later_as("hand", "four 2s-4s with A-4"),
        later("Four 2s-4s with A-4"),
        later_as("short for: Four 2s-4s with A-4", "Four 2s-4s + A-4"),
        later_as("short for: Four 2s-4s with A-4", "2s-4s + A-4"),
        later_as("short for: Four 2s-4s with A-4", "2-4 + A-4"),
    ),
    of_a_kind(2, "TJQKA"): (
        later_as("hand", "tens or better"),
        later("Tens or better"),
        later_as("short for: Tens or better", "Tens +"),
    ),
    of_a_kind(2, "JQKA"): (
        later_as("hand", "jacks or better"),
        # Translators: a pair of jacks, queens, kings or aces.
        later("Jacks or better"),
        later_as("short for: Jacks or better", "Jacks +"),
    ),
    of_a_kind(2, "QKA"): (
        later_as("hand", "queens or better"),
        later("Queens or better"),
        later_as("short for: Queens or better", "Queens +"),
    ),
    of_a_kind(2, "KA"): (
        later_as("hand", "kings or better"),
        later("Kings or better"),
        later_as("short for: Kings or better", "Kings +"),
    ),
    of_a_kind(2, "A"): (
        later_as("hand", "aces or better"),
        later("Aces or better"),
        later_as("short for: Aces or better", "Aces +"),
    ),
}
_PLURALS = {
    "2": later("deuces"),
    "J": later("jacks"),
    "Q": later("queens"),
    "K": later("kings"),
    "A": later("aces"),
}
_KICKERS = {
    "J": later_as("kicker", "jack"),
    "Q": later_as("kicker", "queen"),
    "K": later_as("kicker", "king"),
    "A": later_as("kicker", "ace"),
}


def line_name(pattern: Pattern) -> str:
    return line_names(pattern)[0]


def line_names(pattern: Pattern) -> tuple[str, ...]:
    """Return a pay line's name, and then shorter and shorter ones."""
    if pattern in _PLAIN_HANDS:
        return hand_names(_PLAIN_HANDS[pattern])
    if pattern in _OWN_NAMES:
        return tuple(map(str, _OWN_NAMES[pattern][1:]))
    if pattern.is_pair_or_better:
        return line_noun(pattern), f"{label(pattern.ranks[0]) * 2} +"
    count, kicker = pattern.count, pattern.kicker
    if pattern.ranks == RANKS:
        plain = brief = line_name(of_a_kind(count))
    else:
        plain = set_name(count, _ranks(pattern.ranks, _plural))
        brief = set_name(count, _ranks(pattern.ranks, span))
    if kicker:
        names = [_with_kicker(plain, kicker), f"{brief} + {_ranks(kicker, span)}"]
    elif len(pattern.ranks) == 1:
        names = [plain, _briefest(count, _plural(pattern.ranks))]
    else:
        names = [plain, brief]
        if len(rank_runs(pattern.ranks)) > 1:
            names.append(_briefest(count, _ranks(pattern.ranks, span)))
    if len(names[-1]) > _SHORTEST:
        names.append(_in_figures(pattern))
    return tuple(names)


def line_noun(pattern: Pattern) -> str:
    """Return a pay line's name as it stands inside a sentence or a list."""
    if pattern in _PLAIN_HANDS:
        return hand_noun(_PLAIN_HANDS[pattern])
    if pattern in _OWN_NAMES:
        return str(_OWN_NAMES[pattern][0])
    if pattern.is_pair_or_better:
        # Translators: a pair of this rank or a higher one. The rank is a figure from 3 to 9.
        return tr("{rank}s or better", rank=label(pattern.ranks[0]))
    if pattern.ranks == RANKS:
        plain = line_noun(of_a_kind(pattern.count))
    else:
        plain = set_noun(pattern.count, _ranks(pattern.ranks, _plural))
    return _with_kicker(plain, pattern.kicker) if pattern.kicker else plain


def set_name(count: int, ranks: str) -> str:
    """Name two to five cards of one rank."""
    names = (
        tr("Pair of {ranks}", ranks=ranks),
        tr("Three {ranks}", ranks=ranks),
        # Translators: so many cards of one rank. The ranks are such as "aces", "2s-4s" or "A or 8".
        tr("Four {ranks}", ranks=ranks),
        tr("Five {ranks}", ranks=ranks),
    )
    return mend_joins(names[count - 2])


def set_noun(count: int, ranks: str) -> str:
    nouns = (
        tr_as("hand", "pair of {ranks}", ranks=ranks),
        tr_as("hand", "three {ranks}", ranks=ranks),
        tr_as("hand", "four {ranks}", ranks=ranks),
        tr_as("hand", "five {ranks}", ranks=ranks),
    )
    return mend_joins(nouns[count - 2])


def _with_kicker(hand: str, kicker: str) -> str:
    ranks = _ranks(kicker, lambda run: str(_KICKERS.get(run) or span(run)))
    # Translators: a hand, and the rank that one more card must have: "Four aces with 2-4".
    return tr("{hand} with {kicker}", hand=hand, kicker=ranks)


def _ranks(ranks: str, name_run: Callable[[str], str]) -> str:
    return any_of([name_run(run) for run in rank_runs(ranks)])


def _plural(run: str) -> str:
    return str(_PLURALS[run]) if run in _PLURALS else plural_span(run)


def _in_figures(pattern: Pattern) -> str:
    """Return the shortest name, which is all figures and signs. What does not fit even so is cut off."""
    ranks, kicker = (",".join(map(span, rank_runs(part))) for part in (pattern.ranks, pattern.kicker))
    figures = f"{pattern.count}×{ranks}+{kicker}".rstrip("+")
    return figures if len(figures) <= _SHORTEST + 1 else figures[:_SHORTEST] + "…"


def _briefest(count: int, ranks: str) -> str:
    # Translators: so many cards of one rank, as briefly as can be: "4 7s". It could also be "4×7".
    return tr_as("a short pay line", "{count} {ranks}", count=count, ranks=ranks)
