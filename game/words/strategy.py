"""The words of a strategy card: its lines, its headings, and the notes on how to read it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby

from game.rules import findings, patterns
from game.rules.cards import JOKER, RANKS, rank_label
from game.rules.hold_kinds import DRAWS, NO_ACE, Form, Kind
from game.rules.patterns import Pattern
from game.rules.paytables import PayTable
from game.words import holds, later_as, plural, tr, tr_as
from game.words.cards import rank_plural
from game.words.lists import any_of, listed, sentences
from game.words.pay_lines import line_name, line_names, line_noun
from game.words.styles import OPENING, Brevity, Style, spelled

_MOST_RANKS_LISTED = 5
_SHORT_ROYALS = {
    patterns.ROYAL_FLUSH: later_as("short for: royal flush", "royal"),
    patterns.WILD_ROYAL_FLUSH: later_as("short for: wild royal flush", "wild royal"),
    patterns.NATURAL_ROYAL_FLUSH: later_as("short for: natural royal flush", "natural royal"),
}


def line_words(pay_table: PayTable, kinds: Sequence[Kind], style: Style = OPENING) -> str:
    """Name the kinds that share a line. Wild cards count towards a size, as in "four to a royal"."""
    if kinds[0].named:
        return _named_cards(kinds, style)
    styles = [style, *[style.inside] * (len(kinds) - 1)]
    return _either([_kind_words(pay_table, *pair) for pair in zip(kinds, styles, strict=True)], style)


def heading(pay_table: PayTable, wilds: int, style: Style = OPENING) -> str:
    """Return the heading of the lines for deals with so many wild cards, or "" if the game has none."""
    if not pay_table.wild:
        return ""
    if JOKER not in pay_table.wild:
        return holds.deuces(wilds, style) if wilds else style.pick(tr("No deuces"), tr("no deuces"))
    return style.pick(tr("Joker"), tr("joker")) if wilds else style.pick(tr("No joker"), tr("no joker"))


def headed_line(pay_table: PayTable, kinds: Sequence[Kind], brevity: Brevity = Brevity.FULL) -> str:
    """Name a line so that it can stand without its heading: "Two deuces: four to a royal"."""
    style = Style(True, brevity)
    if not pay_table.wild:
        return line_words(pay_table, kinds, style)
    section = heading(pay_table, kinds[0].wilds, style)
    return tr("{heading}: {line}", heading=section, line=line_words(pay_table, kinds, style.inside))


def numbered_line(pay_table: PayTable, kinds: Sequence[Kind], number: int, brevity: Brevity) -> str:
    """Name a line as a lesson does: "Line 4, two deuces: Four to a royal"."""
    style = Style(True, brevity)
    line = line_words(pay_table, kinds, style)
    if brevity >= Brevity.TIGHT:
        return tr_as("short for: Line {number}: {line}", "{number}: {line}", number=number, line=line)
    if brevity is Brevity.FULL and (section := heading(pay_table, kinds[0].wilds, style.inside)):
        return tr("Line {number}, {heading}: {line}", number=number, heading=section, line=line)
    return tr("Line {number}: {line}", number=number, line=line)


def notes(pay_table: PayTable, kinds: Sequence[Kind]) -> Iterator[str]:
    """List all that a reader must know to follow a card that has these kinds."""
    yield tr("Play the first line that fits the deal.")
    yield tr("If it fits twice, take what it names first, or else the hold with the lower top cards.")
    if pay_table.wild and pay_table.high_ranks:
        yield tr("Keep every wild card. It counts as one of the four to a royal, but never as high.")
    elif pay_table.wild:
        yield tr("Keep every wild card. It counts as one of the four to a royal.")
    if pay_table.high_ranks:
        yield tr("A high card is {ranks}.", ranks=each_rank(pay_table.high_ranks))
    if any(kind.is_open for kind in kinds):
        yield tr("Open is four in a row with no ace.")
    if any(kind.gaps is not None for kind in kinds):
        gaps = tr("A gap is a missing rank: 5 6 9 has two, and A 3 4 one.")
        # Translators: it follows the note on gaps.
        yield sentences(gaps, tr("Wild cards fill none.") if pay_table.wild else "")


def each_rank(ranks: str) -> str:
    """List ranks one by one, as in "J, Q, K or A", unless they are many."""
    return any_of(list(map(_label, ranks)) if len(ranks) <= _MOST_RANKS_LISTED else _spans(ranks))


def _kind_words(pay_table: PayTable, kind: Kind, style: Style) -> str:
    if kind.form is Form.MADE:
        return _made_hand(next(line.pattern for line in pay_table.lines if line.name == kind.pay_line), style)
    if kind.form is Form.SET:
        return _set_words(pay_table, kind, style)
    if kind.form is Form.TWO_PAIR:
        return _two_pair(kind, style)
    if kind.form is Form.REST:
        return _no_natural_card(pay_table, kind.wilds, style)
    return _draw_words(kind, style) if kind.form in DRAWS else _high_cards(kind, style)


def _made_hand(pattern: Pattern, style: Style) -> str:
    if pattern.ranks == RANKS and pattern.count > 2 and not pattern.kicker:
        return holds.of_any_rank(pattern.count, style)
    name, noun = line_name(pattern), line_noun(pattern)
    if pattern in _SHORT_ROYALS:
        return style.pick(name, noun, short=style.pick(line_names(pattern)[1], str(_SHORT_ROYALS[pattern])))
    if pattern == patterns.STRAIGHT_FLUSH:
        shorter = style.pick(line_names(pattern)[1], tr_as("short for: straight flush", "str. flush"))
        return style.pick(name, noun, shorter=shorter, tightest=tr_as("short for: straight flush", "SF"))
    return (
        style.pick(name, noun, tightest=line_names(pattern)[-1]) if pattern.ranks else style.pick(name, noun)
    )


def _set_words(pay_table: PayTable, kind: Kind, style: Style) -> str:
    count = kind.wilds + kind.size - bool(kind.kicker)
    if kind.ranks == RANKS:
        words = holds.of_any_rank(count, style) if count > 2 else style.pick(tr("Any pair"), tr("any pair"))
    elif count == 2 and kind.ranks == pay_table.high_ranks:
        words = holds.hold_words(findings.Pair(high=True), style)
    elif len(kind.ranks) == 1:
        words = holds.of_ranks(count, rank_plural(RANKS.index(kind.ranks)), style)
    else:
        words = holds.of_ranks(count, _either(_plural_spans(kind.ranks), style), style)
    if not kind.kicker:
        return words
    # An ace that ends no run of high cards is named first: "A or 2-4".
    ace_first = kind.kicker.endswith("A") and "K" not in kind.kicker
    ranks = _either(_spans("A" + kind.kicker[:-1] if ace_first else kind.kicker), style)
    # Translators: one more card is held, which must have one of these ranks.
    whole = tr("{hold} with a kicker {ranks}", hold=words, ranks=ranks)
    return style.pick(whole, whole, tight=f"{words} + {ranks}")


def _two_pair(kind: Kind, style: Style) -> str:
    words = holds.made_hand(patterns.TWO_PAIR, style)
    if kind.ranks == RANKS:
        return words
    low, high = (rank_plural(RANKS.index(rank)) for rank in kind.ranks)
    # Translators: as in "two pair, kings and eights".
    return tr("{hold}, {high} and {low}", hold=words, high=high, low=low)


def _no_natural_card(pay_table: PayTable, wilds: int, style: Style) -> str:
    if not wilds:
        return holds.hold_words(findings.NoCards(), style)
    if JOKER in pay_table.wild:
        return style.pick(tr("The joker alone"), tr("the joker alone"))
    return style.pick(
        plural("The deuce alone", "The deuces alone", wilds),
        plural("the deuce alone", "the deuces alone", wilds),
    )


def _named_cards(kinds: Sequence[Kind], style: Style) -> str:
    first = kinds[0]
    cards = _either(["".join(map(_label, kind.ranks[::-1])) for kind in kinds], style)
    if first.size == 1 and not first.wilds:
        return holds.lone_card(cards, style)
    if first.size == 1:
        # Translators: the wild cards are held with one card of these ranks.
        return style.pick(tr("With one {ranks}", ranks=cards), tr("with one {ranks}", ranks=cards))
    inner = style.inside if first.wilds else style
    if first.form is Form.SUITED:
        # Translators: cards of one suit, with these ranks: "Suited QJ or KJ".
        words = inner.pick(tr("Suited {cards}", cards=cards), tr("suited {cards}", cards=cards))
    else:
        words = inner.pick(
            tr("Unsuited {cards}", cards=cards),
            tr("unsuited {cards}", cards=cards),
            tightest=tr("Unsuit. {cards}", cards=cards),
        )
    return _beside_wild_cards(words, style) if first.wilds else words


def _high_cards(kind: Kind, style: Style) -> str:
    inner, count = style.inside if kind.wilds else style, kind.size
    if kind.form is Form.HIGH:
        words = holds.high_cards(count, inner)
    else:
        words = inner.pick(
            plural(
                "{Number} suited high card",
                "{Number} suited high cards",
                count,
                Number=spelled(count, OPENING),
            ),
            plural("{number} suited high card", "{number} suited high cards", count, number=spelled(count)),
            short=plural("{count} suited high", "{count} suited high", count),
        )
    return _beside_wild_cards(words, style) if kind.wilds else words


def _beside_wild_cards(hold: str, style: Style) -> str:
    # Translators: the wild cards are held with these: "With suited KQ".
    return style.pick(tr("With {hold}", hold=hold), tr("with {hold}", hold=hold))


def _draw_words(kind: Kind, style: Style) -> str:
    hold = (
        _open_draw(kind, style)
        if kind.is_open
        else holds.draw_words(kind.form, kind.wilds + kind.size, style)
    )
    for condition in _conditions(kind, style):
        # Translators: a line of a strategy card, and one more condition on it, such as "no gaps".
        whole = tr("{hold}, {condition}", hold=hold, condition=condition)
        hold = style.pick(whole, whole, tightest=_tightly(hold, condition))
    return hold


def _open_draw(kind: Kind, style: Style) -> str:
    if kind.form is Form.STRAIGHT:
        return style.pick(
            # Translators: four cards in a row, which a card at either end makes a straight.
            tr("Four to an open straight"),
            tr("four to an open straight"),
            short=tr("4 to an open straight"),
        )
    return style.pick(
        tr("Four to an open straight flush"),
        tr("four to an open straight flush"),
        short=tr("4 to an open straight flush"),
        shorter=tr("4 to an open str. flush"),
        tightest=tr("4 to an open SF"),
    )


def _conditions(kind: Kind, style: Style) -> Iterator[str]:
    """List the conditions on a draw, each as a whole clause."""
    if not kind.is_open:
        if kind.gaps:
            # Translators: at most so many ranks are missing between the cards.
            yield plural("0-{count} gaps", "0-{count} gaps", kind.gaps)
        elif kind.gaps == 0:
            yield tr("no gaps")
        if kind.ranks == NO_ACE:
            yield tr("no ace")
        elif kind.ranks != RANKS:
            ranks = _either(_spans(kind.ranks), style)
            # Translators: every card that is not wild has one of these ranks: "within 5-K".
            yield ranks if style.brevity >= Brevity.TIGHT else tr("within {ranks}", ranks=ranks)
    if kind.high and style.brevity is Brevity.FULL:
        # Translators: at least so many cards of which a pair pays.
        yield plural("{count}+ high card", "{count}+ high cards", kind.high)
    elif kind.high:
        yield plural("{count}+ high", "{count}+ high", kind.high)


def _either(names: Sequence[str], style: Style) -> str:
    if style.brevity is Brevity.TIGHTEST:
        return reduce(_tightly, names)
    return listed(names) if style.brevity is Brevity.TIGHT else any_of(names)


def _tightly(first: str, second: str) -> str:
    return tr_as("list with no room", "{first},{second}", first=first, second=second)


def _label(letter: str) -> str:
    return rank_label(RANKS.index(letter))


def _runs(ranks: str) -> Iterator[list[str]]:
    """Split ranks into runs of three or more, and single ranks. Each comes as its label."""
    for _, pairs in groupby(enumerate(ranks), lambda pair: RANKS.index(pair[1]) - pair[0]):
        run = [_label(rank) for _, rank in pairs]
        yield from [run] if len(run) > 2 else ([label] for label in run)


def _spans(ranks: str) -> list[str]:
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in _runs(ranks)]


def _plural_spans(ranks: str) -> list[str]:
    return [
        tr("{low}s-{high}s", low=run[0], high=run[-1]) if len(run) > 1 else tr("{rank}s", rank=run[0])
        for run in _runs(ranks)
    ]
