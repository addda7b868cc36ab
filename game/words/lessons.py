"""The sentences of a Video Poker lesson. None ends with a full stop, since some stand alone as headlines."""

from game.rules import findings
from game.rules.findings import Finding, Remark
from game.words import later, plural, tr
from game.words.cards import card_label, card_labels
from game.words.holds import hold_words, is_plural, made_hand
from game.words.strategy import each_rank
from game.words.styles import OPENING

_REMARKS = {
    # Translators: in these sentences "the card" is the strategy card, a list of holds in order.
    Remark.LINE_TOO_BROAD: later("The card is wrong here: its line is too broad for this hand"),
    Remark.NOT_ON_THE_CARD: later("No line of the card keeps what you kept"),
    Remark.LINE_FITS_TWICE: later(
        "When a line fits twice, take what it names first, or else the lower cards"
    ),
    Remark.EARLIER_LINE_WINS: later("Both lines fit, and the card takes the earlier"),
}


def finding_words(finding: Finding) -> str:
    match finding:
        case findings.Beats():
            words = _beats(finding)
        case findings.DrawForKicker():
            words = _draw_for_kicker(finding)
        case findings.MakesMoreOften(kept, not_kept, pattern):
            words = tr(
                "Keeping {cards}, not {others}, makes {hand} more often",
                cards=card_labels(kept),
                others=card_labels(not_kept),
                hand=made_hand(pattern),
            )
        case findings.LineKeeps(line, cards):
            words = tr("Line {number} keeps {cards}", number=line + 1, cards=card_labels(cards))
        case findings.Penalties(cards):
            # Translators: the discards would have helped the cards held, and cannot be drawn again.
            words = plural(
                "The card is wrong here: it forgets that {cards} is gone",
                "The card is wrong here: it forgets that {cards} are gone",
                len(cards),
                cards=card_labels(cards),
            )
        case findings.MissingPenalty(card):
            words = tr("The card is wrong here: it expects a discard like {card}", card=card_label(card))
        case findings.RightWithSwaps(swaps):
            dealt, others = map(card_labels, zip(*swaps, strict=True))
            # Translators: if {others} had been dealt in place of {cards}.
            words = tr(
                "With {others} for {cards}, that line would do at least as well", others=others, cards=dealt
            )
        case _:
            words = str(_REMARKS[finding])
    return words


def _beats(finding: findings.Beats) -> str:
    better, worse = hold_words(finding.better, OPENING), hold_words(finding.worse)
    if is_plural(finding.better):
        # Translators: the better hold is several things, such as "Three aces". It comes with a capital.
        return tr("{better} beat {worse} here", better=better, worse=worse)
    # Translators: the better hold is one thing, such as "A low pair". It comes with a capital.
    return tr("{better} beats {worse} here", better=better, worse=worse)


def _draw_for_kicker(finding: findings.DrawForKicker) -> str:
    hold, ranks = hold_words(finding.holding), each_rank(finding.ranks)
    if finding.ranks == "A":
        return tr("Draw for an ace, to go with {hold}", hold=hold)
    if finding.ranks[0] == "8":
        # Translators: the same as the message with "a", for a list of ranks that begins with 8.
        return tr("Draw for an {ranks}, to go with {hold}", ranks=ranks, hold=hold)
    # Translators: draw one card, hoping for one of these ranks, such as "2, 3 or 4".
    return tr("Draw for a {ranks}, to go with {hold}", ranks=ranks, hold=hold)
