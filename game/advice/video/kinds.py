"""The kinds of hold that a strategy card is written in. A kind's few fields give its holds and its words."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, product
from typing import Literal, NamedTuple

from game.advice.video.shapes import Shape, natural_ranks
from game.rules.cards import ACE, RANKS, rank_label, rank_plural
from game.rules.hands import ROYAL_RANKS
from game.rules.patterns import Ranks
from game.rules.paytables import PATTERNS, PayTable
from game.rules.video import HAND_SIZE

NUMBERS = ("no", "one", "two", "three", "four", "five")
ROYAL = "TJQKA"

Form = Literal[
    "made",  # five cards that are paid as the line `detail`
    "set",  # cards of one rank, and a kicker among the ranks `detail` if there are any
    "two pair",
    "suited",  # just the cards `ranks`
    "unsuited",  # the same
    "royal",
    "straight flush",
    "flush",
    "straight",
    "suited high",
    "high",
    "rest",  # no natural card
]
SUITED_FORMS = ("suited", "royal", "straight flush", "flush", "suited high")
# Cards near the ends of the order make fewer straights, and fewer still if twos are wild.
_NO_ACE = "23456789TJQK"
_WIDE_SPANS = ("3456789TJQK", "3456789TJQ")
_SPANS = (_NO_ACE, *_WIDE_SPANS, "456789TJQK", "56789TJQK", "6789TJQK", "456789TJ")


class Kind(NamedTuple):
    form: Form
    wilds: int
    size: int  # natural cards
    ranks: str = RANKS  # that they may have
    gaps: int | None = None  # at most
    high: int = 0  # at least
    detail: str = ""

    @property
    def key(self) -> str:
        """Names this kind in any game, whatever its words."""
        parts = (
            "W" * self.wilds,
            f"{self.form} {self.size}",
            self.ranks * (self.ranks != RANKS),
            self.detail,
        )
        limits = (f"g{self.gaps}" * (self.gaps is not None), f"h{self.high}" * bool(self.high))
        return " ".join(filter(None, (*parts, *limits)))

    def fits(self, table: PayTable, shape: Shape) -> bool:
        wilds, ranks, suited = shape
        if wilds != self.wilds or len(ranks) != self.size:
            return False
        if self.form == "made":
            return _made_line(table, shape) == self.detail
        if self.form == "set":
            return self._is_set(ranks)
        if self.form == "two pair":
            return ranks[0] == ranks[1] != ranks[2] == ranks[3]
        if (self.form in SUITED_FORMS and not suited) or (self.form == "unsuited" and suited):
            return False
        letters = {RANKS[rank] for rank in ranks}
        if len(letters) < self.size or not letters.issubset(self.ranks):
            return False
        if self.form in ("straight", "straight flush"):
            most = HAND_SIZE - self.size if self.gaps is None else self.gaps
            if _gaps(ranks) > most:
                return False
        if self.form == "royal" and not ROYAL_RANKS.issuperset(ranks):
            return False
        return not self.high or len(letters.intersection(table.high_ranks)) >= self.high

    @property
    def named(self) -> bool:
        return self.form in ("suited", "unsuited")

    @property
    def clauses(self) -> int:
        """How many conditions its words add to a plain draw."""
        if self.form not in ("royal", "straight flush", "flush", "straight") or self.is_open:
            return self.is_open and self.high > 0
        return (self.gaps is not None) + (self.ranks != RANKS) + (self.high > 0)

    @property
    def is_open(self) -> bool:
        """Four in a row, which either end fills."""
        return self.size == 4 and self.gaps == 0 and self.ranks == _NO_ACE

    def joins(self, other: "Kind") -> bool:
        """Whether both name their cards, and can share a line as in "suited J-Q or J-K"."""
        return self.named and self[:3] == other[:3]

    def _is_set(self, ranks: Ranks) -> bool:
        rank = max(ranks, key=ranks.count)
        kickers = [RANKS[other] for other in ranks if other != rank]
        wanted = len(kickers) == 1 and kickers[0] in self.detail if self.detail else not kickers
        return wanted and RANKS[rank] in self.ranks


def _made_line(table: PayTable, shape: Shape) -> str | None:
    """The pay line of five cards that all have a part in it."""
    line = table.line_for(shape.ranks, shape.suited or len(shape.ranks) < 2)
    return (
        line.name if line and set(PATTERNS[line.name].match(shape.ranks) or ()) >= set(shape.ranks) else None
    )


def _gaps(ranks: Ranks) -> int:
    """The ranks missing between the lowest card and the highest. An ace stands at the nearer end."""
    span = ranks[-1] - ranks[0]
    if ranks[-1] == ACE:
        span = min(span, ranks[-2] + 1)
    return span + 1 - len(ranks)


def all_kinds(table: PayTable, wilds: int) -> Iterator[Kind]:
    """Those that keep so many wild cards. Of kinds that do the same work, the plainer comes first."""
    room = HAND_SIZE - wilds
    letters = "".join(RANKS[rank] for rank in natural_ranks(table))
    yield from (Kind("made", wilds, room, detail=line.name) for line in table.lines)
    yield from _sets(table, wilds)
    if not wilds:
        yield Kind("two pair", 0, 4)
    for size in range(1, room):
        for named in combinations(letters if size == 1 else ROYAL, size):
            if size < 4 or named[0] == "T":
                yield Kind("unsuited", wilds, size, "".join(named))
            if 1 < size < 4:
                yield Kind("suited", wilds, size, "".join(named))
        if size > 1:
            yield from _draws(table, wilds, size)


def _sets(table: PayTable, wilds: int) -> Iterator[Kind]:
    patterns = [PATTERNS[line.name] for line in table.lines]
    classes = dict.fromkeys([RANKS, *(pattern.ranks for pattern in patterns if pattern.ranks), "56789T"])
    for size in range(2, HAND_SIZE - wilds):
        yield from (Kind("set", wilds, size, ranks) for ranks in classes)
    if wilds < 2:
        for pattern in patterns:
            if pattern.kicker:
                yield Kind("set", wilds, 4 - wilds, pattern.ranks, detail=pattern.kicker)


def _draws(table: PayTable, wilds: int, size: int) -> Iterator[Kind]:
    highs = range(size + 1 if table.high_ranks else 1)
    yield from (Kind("royal", wilds, size, ranks) for ranks in (RANKS, _NO_ACE))
    yield from (Kind("flush", wilds, size, high=high) for high in range(size if table.high_ranks else 1))
    if table.high_ranks:
        yield from (Kind(form, wilds, size, high=size) for form in ("suited high", "high"))
    forms: tuple[Form, ...] = ("straight flush", "straight")
    for form, ranks, high, gaps in product(forms, [RANKS, *_SPANS], highs, [None, *range(HAND_SIZE - size)]):
        if (form == "straight" and wilds + size == 2) or high == size:
            continue  # those worth holding are named
        # Nearly every deal offers these, and their finer kinds would cost much memory for little.
        common = not wilds and size == (2 if form == "straight flush" else 3)
        if ranks in (RANKS, _NO_ACE) or not (high or (common and ranks not in _WIDE_SPANS)):
            yield Kind(form, wilds, size, ranks, gaps, high)


def line_words(table: PayTable, kinds: Sequence[Kind]) -> str:
    """The words for kinds that share a line. Wild cards count towards a size, as in "four to a royal"."""
    kind = kinds[0]
    if len(kinds) > 1 and not kind.named:
        return either([line_words(table, [other]) for other in kinds])
    if kind.form == "made":
        return kind.detail
    if kind.form == "set":
        return _set_words(table, kind)
    if kind.form == "two pair":
        return "two pair"
    if kind.form == "rest":
        wild = "joker" if table.wild_name == "joker" else "deuce" + "s" * (kind.wilds > 1)
        return f"the {wild} alone" if kind.wilds else "five new cards"
    if kind.named:
        named = either(["".join(map(_label, other.ranks[::-1])) for other in kinds])
        if kind.size > 1:
            return f"{'with ' * bool(kind.wilds)}{kind.form} {named}"
        return f"with one {named}" if kind.wilds else f"a lone {named}"
    if kind.form in ("suited high", "high"):
        return f"{'with ' * bool(kind.wilds)}{NUMBERS[kind.size]} {kind.form} cards"
    return _draw_words(kind)


def section_words(table: PayTable, wilds: int) -> str:
    """The heading of the lines for a deal with so many wild cards."""
    if table.wild_name == "joker":
        return "Joker" if wilds else "No joker"
    return f"{NUMBERS[wilds].capitalize()} deuce{'s' * (wilds != 1)}" if table.wild else ""


def rank_list(ranks: str, ending: str = "") -> str:
    """Such as "A or 2-4"."""
    places = map(RANKS.index, ranks)
    runs = [
        [rank for _, rank in run] for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0])
    ]
    names = [[rank_label(rank) + ending for rank in run] for run in runs]
    return either([part for run in names for part in ([f"{run[0]}-{run[-1]}"] if len(run) > 2 else run)])


def _label(letter: str) -> str:
    return rank_label(RANKS.index(letter))


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _set_words(table: PayTable, kind: Kind) -> str:
    count = kind.wilds + kind.size - bool(kind.detail)
    if kind.ranks == RANKS:
        return "any pair" if count == 2 else f"{NUMBERS[count]} of a kind"
    if count == 2 and kind.ranks == table.high_ranks:
        return "a high pair"
    ranks = rank_plural(RANKS.index(kind.ranks)) if len(kind.ranks) == 1 else rank_list(kind.ranks, "s")
    words = f"a pair of {ranks}" if count == 2 else f"{NUMBERS[count]} {ranks}"
    return f"{words} with a kicker {rank_list(kind.detail)}" if kind.detail else words


def _draw_words(kind: Kind) -> str:
    parts = [f"{NUMBERS[kind.wilds + kind.size]} to a {kind.form}"]
    if kind.is_open:
        parts = [f"four to an open {kind.form}"]
    else:
        if kind.gaps is not None:
            parts.append(f"0-{kind.gaps} gaps" if kind.gaps else "no gaps")
        if kind.ranks != RANKS:
            parts.append("no ace" if kind.ranks == _NO_ACE else f"within {rank_list(kind.ranks)}")
    if kind.high:
        parts.append(f"{kind.high}{'+' * (kind.high < kind.size)} high card{'s' * (kind.high > 1)}")
    return ", ".join(parts)
