"""Which holds each kind of hold takes, and all the kinds that a strategy card may choose from."""

from collections.abc import Iterator
from itertools import combinations, product

from game.advice.video.shapes import Shape, natural_ranks
from game.rules.cards import ACE, RANKS
from game.rules.hands import ROYAL_RANKS
from game.rules.hold_kinds import NO_ACE, Form, Kind
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE

SUITED_FORMS = (Form.SUITED, Form.ROYAL, Form.STRAIGHT_FLUSH, Form.FLUSH, Form.SUITED_HIGH)
_RUNS = (Form.STRAIGHT_FLUSH, Form.STRAIGHT)
_ROYAL = "TJQKA"
# Cards near the ends of the order make fewer straights, and fewer still if twos are wild.
_WIDE_SPANS = ("3456789TJQK", "3456789TJQ")
_SPANS = (NO_ACE, *_WIDE_SPANS, "456789TJQK", "56789TJQK", "6789TJQK", "456789TJ")


def fits(table: PayTable, kind: Kind, shape: Shape) -> bool:
    """Return whether a hold is of this kind."""
    form, (wilds, ranks, suited) = kind.form, shape
    if wilds != kind.wilds or len(ranks) != kind.size:
        return False
    if form is Form.MADE:
        return _made_line(table, shape) == kind.pay_line
    if form is Form.SET:
        return _is_set(kind, ranks)
    if (form in SUITED_FORMS and not suited) or (suited and form is Form.UNSUITED):
        return False
    letters = {RANKS[rank] for rank in ranks}
    if form is Form.TWO_PAIR:
        return ranks[0] == ranks[1] != ranks[2] == ranks[3] and letters.issubset(kind.ranks)
    if len(letters) < kind.size or not letters.issubset(kind.ranks):
        return False
    if form in _RUNS and _gaps(ranks) > (HAND_SIZE - kind.size if kind.gaps is None else kind.gaps):
        return False
    if form is Form.ROYAL and not ROYAL_RANKS.issuperset(ranks):
        return False
    return not kind.high or len(letters.intersection(table.high_ranks)) >= kind.high


def narrowest_kind(table: PayTable, paying: Shape) -> Kind:
    """Return the narrowest kind that holds the paying cards of a winning hand.

    Those are all five cards, or else cards of one or two ranks.
    """
    wilds, ranks, suited = paying
    size = len(ranks)
    if wilds + size == HAND_SIZE:
        return Kind(Form.MADE, wilds, size, pay_line=_made_line(table, paying))
    letters = [RANKS[rank] for rank in sorted(dict.fromkeys(ranks), key=ranks.count)]
    if len(letters) == size:
        return Kind(Form.SUITED if suited else Form.UNSUITED, wilds, size, "".join(letters))
    if ranks.count(ranks[0]) == 2 and size == 4:
        return Kind(Form.TWO_PAIR, wilds, size, "".join(letters))
    return Kind(Form.SET, wilds, size, letters[-1], kicker="".join(letters[:-1]))


def all_kinds(table: PayTable, wilds: int) -> Iterator[Kind]:
    """List the kinds that keep so many wild cards. Of two that do the same work, the plainer comes first."""
    room = HAND_SIZE - wilds
    letters = "".join(RANKS[rank] for rank in natural_ranks(table))
    yield from (Kind(Form.MADE, wilds, room, pay_line=line.name) for line in table.lines)
    yield from _sets(table, wilds)
    if not wilds:
        yield Kind(Form.TWO_PAIR, 0, 4)
    for size in range(1, room):
        for named in combinations(letters if size == 1 else _ROYAL, size):
            if size < 4 or named[0] == "T":
                yield Kind(Form.UNSUITED, wilds, size, "".join(named))
            if 1 < size < 4:
                yield Kind(Form.SUITED, wilds, size, "".join(named))
        if size > 1:
            yield from _draws(table, wilds, size)


def _is_set(kind: Kind, ranks: Ranks) -> bool:
    rank = max(ranks, key=ranks.count)
    kickers = [RANKS[other] for other in ranks if other != rank]
    wanted = len(kickers) == 1 and kickers[0] in kind.kicker if kind.kicker else not kickers
    return wanted and RANKS[rank] in kind.ranks


def _made_line(table: PayTable, shape: Shape) -> str:
    """Return the id of the pay line that five cards make, or "" if any card has no part in it."""
    line = table.line_for(shape.ranks, shape.suited or len(shape.ranks) < 2)
    return line.name if line and set(line.pattern.match(shape.ranks) or ()) >= set(shape.ranks) else ""


def _gaps(ranks: Ranks) -> int:
    """Count the ranks missing between the lowest card and the highest. An ace stands at the nearer end."""
    span = ranks[-1] - ranks[0]
    if ranks[-1] == ACE:
        span = min(span, ranks[-2] + 1)
    return span + 1 - len(ranks)


def _sets(table: PayTable, wilds: int) -> Iterator[Kind]:
    patterns = [line.pattern for line in table.lines]
    classes = dict.fromkeys([RANKS, *(pattern.ranks for pattern in patterns if pattern.ranks), "56789T"])
    for size in range(2, HAND_SIZE - wilds):
        yield from (Kind(Form.SET, wilds, size, ranks) for ranks in classes)
    for pattern in patterns:
        if pattern.kicker:
            # It takes two natural cards of a rank to tell the set from its kicker.
            for size in range(max(3, min(pattern.count, 3) + 1 - wilds), HAND_SIZE - wilds):
                yield Kind(Form.SET, wilds, size, pattern.ranks, kicker=pattern.kicker)


def _draws(table: PayTable, wilds: int, size: int) -> Iterator[Kind]:
    highs = range(size + 1 if table.high_ranks else 1)
    yield from (Kind(Form.ROYAL, wilds, size, ranks) for ranks in (RANKS, NO_ACE))
    yield from (Kind(Form.FLUSH, wilds, size, high=high) for high in range(size if table.high_ranks else 1))
    if table.high_ranks:
        yield from (Kind(form, wilds, size, high=size) for form in (Form.SUITED_HIGH, Form.HIGH))
    for form, ranks, high, gaps in product(_RUNS, [RANKS, *_SPANS], highs, [None, *range(HAND_SIZE - size)]):
        if (form is Form.STRAIGHT and wilds + size == 2) or high == size:
            continue  # those worth holding have kinds that name their cards
        # Nearly every deal offers these, and their finer kinds would cost much memory for little.
        common = not wilds and size == (2 if form is Form.STRAIGHT_FLUSH else 3)
        if ranks in (RANKS, NO_ACE) or not (high or (common and ranks not in _WIDE_SPANS)):
            yield Kind(form, wilds, size, ranks, gaps, high)
