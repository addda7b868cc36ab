"""The words of a strategy card: its lines, its headings, and the notes on how to read it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.rules import findings, patterns
from game.rules.cards import JOKER, RANKS
from game.rules.hold_kinds import DRAWS, NO_ACE, Form, Kind
from game.rules.patterns import Pattern
from game.rules.paytables import PayTable
from game.words import holds, plural, tr, tr_as
from game.words.cards import rank_plural
from game.words.lists import any_of, sentences
from game.words.pay_lines import line_name, line_noun
from game.words.ranks import label, plural_span, span
from game.words.styles import INSIDE, OPENING, Style, spelled

_MOST_RANKS_LISTED = 5


def line_words(pay_table: PayTable, kinds: Sequence[Kind], style: Style = OPENING) -> str:
    """Name the kinds that share a line. Wild cards count towards a size, as in "four cards of a flush"."""
    if kinds[0].named:
        return _named_cards(kinds, style)
    styles = [style, *[INSIDE] * (len(kinds) - 1)]
    return any_of([_kind_words(pay_table, *pair) for pair in zip(kinds, styles, strict=True)])


def line_wordings(pay_table: PayTable, kinds: Sequence[Kind], style: Style = OPENING) -> list[str]:
    """Return a line in full, and then without its conditions, for where its cards or its number are shown."""
    whole, first = line_words(pay_table, kinds, style), kinds[0]
    if first.named or first.form not in DRAWS or any(kind.form is not first.form for kind in kinds):
        return [whole]
    return [whole, holds.draw_words(first.form, first.wilds + first.size, style)]


def heading(pay_table: PayTable, wilds: int, style: Style = OPENING) -> str:
    """Return the heading of the lines for deals with so many wild cards, or "" if the game has none."""
    if not pay_table.wild:
        return ""
    if JOKER not in pay_table.wild:
        return holds.deuces(wilds, style) if wilds else style.pick(tr("No deuces"), tr("no deuces"))
    return style.pick(tr("Joker"), tr("joker")) if wilds else style.pick(tr("No joker"), tr("no joker"))


def headed_wordings(pay_table: PayTable, kinds: Sequence[Kind]) -> list[str]:
    """Return `line_wordings` that can stand without a heading: "Two deuces: four cards of a flush"."""
    if not pay_table.wild:
        return line_wordings(pay_table, kinds)
    section = heading(pay_table, kinds[0].wilds)
    return [
        tr("{heading}: {line}", heading=section, line=line)
        for line in line_wordings(pay_table, kinds, INSIDE)
    ]


def headed_line(pay_table: PayTable, kinds: Sequence[Kind]) -> str:
    return headed_wordings(pay_table, kinds)[0]


def numbered_wordings(pay_table: PayTable, kinds: Sequence[Kind], number: int) -> list[str]:
    """Return the ways in which a lesson names a line, longest first: "Line 4, two deuces: A flush"."""
    lines = line_wordings(pay_table, kinds)
    wordings = [tr("Line {number}: {line}", number=number, line=line) for line in lines]
    if section := heading(pay_table, kinds[0].wilds, INSIDE):
        wordings.insert(
            0, tr("Line {number}, {heading}: {line}", number=number, heading=section, line=lines[0])
        )
    return [*wordings, tr("Line {number} of the strategy card", number=number)]


def notes(pay_table: PayTable, kinds: Sequence[Kind]) -> Iterator[str]:
    """List all that a reader must know to follow a card that has these kinds."""
    yield tr("Keep the cards of the first line that fits your deal.")
    yield tr("If it fits twice, take what it names first, or else the hold with the lower top cards.")
    if pay_table.wild and pay_table.high_ranks:
        yield tr('Keep every wild card. It counts in "four cards of a flush", but never as a high card.')
    elif pay_table.wild:
        yield tr('Keep every wild card. It counts in "four cards of a flush".')
    if pay_table.high_ranks:
        yield tr("A high card is {ranks}.", ranks=each_rank(pay_table.high_ranks))
    if any(kind.gaps for kind in kinds):
        gaps = tr("A gap is a missing rank: 5 6 9 has two, and A 3 4 one.")
        # Translators: it follows the note on gaps.
        yield sentences(gaps, tr("Wild cards fill none.") if pay_table.wild else "")


def each_rank(ranks: str) -> str:
    """List ranks one by one, as in "J, Q, K or A", unless they are many."""
    return any_of(list(map(label, ranks)) if len(ranks) <= _MOST_RANKS_LISTED else _spans(ranks))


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
    return style.pick(line_name(pattern), line_noun(pattern))


def _set_words(pay_table: PayTable, kind: Kind, style: Style) -> str:
    count = kind.wilds + kind.size - bool(kind.kicker)
    if kind.ranks == RANKS:
        words = holds.of_any_rank(count, style) if count > 2 else style.pick(tr("Any pair"), tr("any pair"))
    elif count == 2 and kind.ranks == pay_table.high_ranks:
        words = holds.hold_words(findings.Pair(high=True), style)
    elif len(kind.ranks) == 1:
        words = holds.of_ranks(count, rank_plural(RANKS.index(kind.ranks)), style)
    else:
        words = holds.of_ranks(count, any_of(list(map(plural_span, _runs(kind.ranks)))), style)
    if not kind.kicker:
        return words
    # An ace that ends no run of high cards is named first: "A or 2-4".
    ace_first = kind.kicker.endswith("A") and "K" not in kind.kicker
    ranks = any_of(_spans("A" + kind.kicker[:-1] if ace_first else kind.kicker))
    # Translators: one more card is held, which must have one of these ranks.
    return tr("{hold} with one {ranks}", hold=words, ranks=ranks)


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
    cards = any_of([" ".join(map(label, kind.ranks[::-1])) for kind in kinds])
    if first.size == 1 and not first.wilds:
        return holds.lone_card(cards, style)
    if first.size == 1:
        # Translators: the wild cards are held with one card of these ranks.
        return style.pick(tr("With one {ranks}", ranks=cards), tr("with one {ranks}", ranks=cards))
    if first.form is Form.SUITED:
        # Translators: cards with these ranks: "Q J or K J of one suit".
        words = tr("{cards} of one suit", cards=cards)
    else:
        words = tr("{cards} of mixed suits", cards=cards)
    return _beside_wild_cards(words, style) if first.wilds else words


def _high_cards(kind: Kind, style: Style) -> str:
    words = holds.high_cards(kind.size, INSIDE if kind.wilds else style)
    if kind.form is not Form.HIGH:
        words = tr("{cards} of one suit", cards=words)
    return _beside_wild_cards(words, style) if kind.wilds else words


def _beside_wild_cards(hold: str, style: Style) -> str:
    # Translators: the wild cards are held with these: "With K Q of one suit".
    return style.pick(tr("With {hold}", hold=hold), tr("with {hold}", hold=hold))


def _draw_words(kind: Kind, style: Style) -> str:
    hold = holds.draw_words(kind.form, kind.wilds + kind.size, style)
    for condition in _conditions(kind):
        # Translators: a line of a strategy card, and one more condition on it, such as "in a row".
        hold = tr("{hold}, {condition}", hold=hold, condition=condition)
    return hold


def _conditions(kind: Kind) -> Iterator[str]:
    """List the conditions on a draw, each as a whole clause."""
    if kind.gaps:
        # Translators: at most so many ranks are missing between the cards.
        yield plural("{number} gap at most", "{number} gaps at most", kind.gaps, number=spelled(kind.gaps))
    elif kind.gaps == 0:
        yield tr_as("cards", "in a row")
    if kind.ranks == NO_ACE:
        yield tr("no ace")
    elif kind.ranks != RANKS:
        # Translators: every card that is not wild has one of these ranks: "all from 5-K".
        yield tr("all from {ranks}", ranks=any_of(_spans(kind.ranks)))
    if kind.high:
        # Translators: a high card is one whose pair pays.
        yield plural(
            "at least {number} high card",
            "at least {number} high cards",
            kind.high,
            number=spelled(kind.high),
        )


def _runs(ranks: str) -> Iterator[str]:
    """Split ranks, in the order given, into runs of three or more and single ranks."""
    for _, pairs in groupby(enumerate(ranks), lambda pair: RANKS.index(pair[1]) - pair[0]):
        run = "".join(rank for _, rank in pairs)
        yield from [run] if len(run) > 2 else run


def _spans(ranks: str) -> list[str]:
    return list(map(span, _runs(ranks)))
