from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import DECK, JOKER, card_names, make_card, parse_cards, rank_of
from game.rules.hands import Hand, classify
from game.rules.line_grammar import pattern_named
from game.rules.paytables import COMMON_LINES, NOTHING, pay_table
from game.storage.tables import BUILT_IN, built_in

WITHOUT_FOURS = {
    "royal flush": 4,
    "straight flush": 36,
    "full house": 3744,
    "flush": 5108,
    "straight": 10200,
    "three of a kind": 54912,
    "two pair": 123552,
    "jacks or better": 337920,
    NOTHING: 2062860,
}
BONUS_FOURS = {"four aces": 48, "four 2s-4s": 144, "four 5s-Ks": 432}
COUNTS = {
    "funky": {**WITHOUT_FOURS, "four of a kind": 624},
    "jacks": {**WITHOUT_FOURS, "four of a kind": 624},
    "bonus": WITHOUT_FOURS | BONUS_FOURS,
    "double-bonus": WITHOUT_FOURS | BONUS_FOURS,
    "double-double": {
        **WITHOUT_FOURS,
        "four aces with 2-4": 12,
        "four 2s-4s with A-4": 36,
        "four aces": 36,
        "four 2s-4s": 108,
        "four 5s-Ks": 432,
    },
    "deuces": {
        "natural royal flush": 4,
        "four deuces": 48,
        "wild royal flush": 480,
        "five of a kind": 624,
        "straight flush": 2068,
        "four of a kind": 31552,
        "full house": 12672,
        "flush": 14472,
        "straight": 62232,
        "three of a kind": 355080,
        NOTHING: 2119728,
    },
    "joker": {
        "natural royal flush": 4,
        "five of a kind": 13,
        "wild royal flush": 20,
        "straight flush": 180,
        "four of a kind": 3120,
        "full house": 6552,
        "flush": 7804,
        "straight": 20532,
        "three of a kind": 137280,
        "two pair": 123552,
        "kings or better": 262956,
        NOTHING: 2307672,
    },
}


def instead(mode, old, new):
    return {name: count for name, count in COUNTS[mode].items() if name not in old} | new


COUNTS |= {
    **dict.fromkeys(("jacks-8-5", "bonus-deluxe", "all-american"), COUNTS["jacks"]),
    **dict.fromkeys(("nsu-deuces", "loose-deuces"), COUNTS["deuces"]),
    "triple-double": COUNTS["double-double"],
    "tens": instead("jacks", ["jacks or better"], {"tens or better": 422400, NOTHING: 1978380}),
    "aces-faces": {**WITHOUT_FOURS, "four aces": 48, "four Js-Ks": 144, "four 2s-10s": 432},
    "aces-eights": {**WITHOUT_FOURS, "four aces or 8s": 96, "four 7s": 48, "four of a kind": 480},
    "super-double": instead("bonus", ["four 5s-Ks"], {"four Js-Ks": 144, "four 5s-10s": 288}),
    "bonus-deuces": instead(
        "deuces",
        ["five of a kind"],
        {"four deuces with ace": 4, "four deuces": 44, "five aces": 52, "five 3s-5s": 156, "five 6s-Ks": 416},
    ),
    "joker-two-pair": instead("joker", ["kings or better"], {NOTHING: 2570628}),
}


def every_deal(table):
    """A deal for each choice of ranks, suited and not, with the number of deals that it stands for."""
    natural_ranks = sorted({rank_of(card) for card in DECK if card not in table.wild})
    for wilds in range(len(table.wild) + 1):
        wild, wild_ways = table.wild[:wilds], comb(len(table.wild), wilds)
        for ranks in combinations_with_replacement(natural_ranks, 5 - wilds):
            ways = prod(comb(4, count) for count in Counter(ranks).values())
            if len(set(ranks)) == len(ranks):
                yield [*wild, *(make_card(rank, 0) for rank in ranks)], 4 * wild_ways
                ways -= 4
            if ways:
                yield [*wild, *(make_card(rank, i % 4) for i, rank in enumerate(ranks))], ways * wild_ways


def line_name(table, cards):
    win = table.win(cards)
    return win.line.name if win else NOTHING


@pytest.mark.slow
@pytest.mark.parametrize("mode", BUILT_IN)
def test_every_deal_falls_into_the_known_counts(mode):
    table = built_in(mode)
    counts = Counter()
    for cards, ways in every_deal(table):
        counts[line_name(table, cards)] += ways
    assert counts == COUNTS[mode]
    assert counts.total() == comb(len(table.deck), 5)


@pytest.mark.parametrize(
    ("mode", "cards", "name", "making"),
    [
        ("funky", "Jh 4c Js 9d 2c", "jacks or better", "Jh Js"),
        ("funky", "4h 4c As 9d 9c", "two pair", "4h 4c 9d 9c"),
        ("funky", "4h 4c As 4d 9c", "three of a kind", "4h 4c 4d"),
        ("funky", "Ah 2c 3s 4d 5c", "straight", "Ah 2c 3s 4d 5c"),
        ("funky", "Ah 2h 3h 4h 5h", "straight flush", "Ah 2h 3h 4h 5h"),
        ("bonus", "Ah Ac 3s Ad As", "four aces", "Ah Ac Ad As"),
        ("double-double", "Ah Ac 3s Ad As", "four aces with 2-4", "Ah Ac 3s Ad As"),
        ("double-double", "Ah Ac 5s Ad As", "four aces", "Ah Ac Ad As"),
        ("double-double", "3h 3c 3s 3d As", "four 2s-4s with A-4", "3h 3c 3s 3d As"),
        ("deuces", "2h 2c 2s As 2d", "four deuces", "2h 2c 2s 2d"),
        ("deuces", "2h 2c 2s As Ad", "five of a kind", "2h 2c 2s As Ad"),
        ("deuces", "2h 2c 2s As Ks", "wild royal flush", "2h 2c 2s As Ks"),
        ("deuces", "2h 2c 2s 9s Ks", "straight flush", "2h 2c 2s 9s Ks"),
        ("deuces", "2h 2c 2s 9d Ks", "four of a kind", "2h 2c 2s Ks"),
        ("deuces", "2h 2c 4s Kd 9s", "three of a kind", "2h 2c Kd"),
        ("deuces", "2h Ac 3s 4d 5s", "straight", "2h Ac 3s 4d 5s"),
        ("joker", "Jk Ts Js Qs Ks", "wild royal flush", "Jk Ts Js Qs Ks"),
        ("joker", "Jk 4s 4d 9c 9s", "full house", "Jk 4s 4d 9c 9s"),
        ("joker", "Jk 4s 4d Ac 9s", "three of a kind", "Jk 4s 4d"),
        ("joker", "Jk Ks 4d Ac 9s", "kings or better", "Jk Ac"),
        ("joker", "Kd Ks 4d 4c 9s", "two pair", "Kd Ks 4d 4c"),
    ],
)
def test_a_win_names_its_line_and_just_the_cards_that_make_it(mode, cards, name, making):
    table = built_in(mode)
    hand = parse_cards(cards, table.deck)
    win = table.win(hand)
    assert win.line.name == name
    assert card_names(hand[position] for position in win.positions) == making


@pytest.mark.parametrize(
    ("mode", "cards"),
    [
        ("funky", "Th Tc As 9d 2c"),
        ("funky", "Qh Kc As 2d 3c"),
        ("deuces", "Ah Ac Ks Kd 3c"),
        ("joker", "Jk Qc 9s 5d 3c"),
    ],
)
def test_near_misses_pay_nothing(mode, cards):
    assert built_in(mode).win(parse_cards(cards, (*DECK, JOKER))) is None


def best_reading(table, naturals):
    """The best pay when each wild card is tried as every rank, in the suit of the first natural card."""
    pays = dict(table.lines)
    best = 0
    for ranks in product(range(13), repeat=5 - len(naturals)):
        hand = [*naturals, *(make_card(rank, naturals[0] % 4) for rank in ranks)]
        counts = Counter(map(rank_of, hand))
        kind = "five of a kind" if len(counts) == 1 else classify(hand).label
        names = ["wild royal flush" if kind == Hand.ROYAL_FLUSH.label else kind]
        names += ["flush"] * (len({card % 4 for card in hand}) == 1)
        names += ["kings or better"] * (counts[11] > 1 or counts[12] > 1)
        best = max(best, *(pays.get(name, 0) for name in names))
    return best


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "wilds"), [("joker", 1), ("deuces", 1), ("deuces", 2)])
@given(cards=st.lists(st.sampled_from(DECK[4:]), min_size=6, max_size=6, unique=True))
def test_wild_cards_take_the_best_paying_reading(mode, wilds, cards):
    table = built_in(mode)
    for naturals in combinations(cards[: 6 - wilds], 5 - wilds):
        win = table.win([*naturals, *table.wild[:wilds]])
        assert (win.line.pay if win else 0) == best_reading(table, naturals)


@pytest.mark.parametrize(
    ("wild", "name", "cards", "pays"),
    [
        ("none", "four deuces", "2c 2d 2h 2s 9c", True),
        ("none", "four deuces with ace", "2c 2d 2h 2s 9c", False),
        ("joker", "four deuces with ace", "2c 2d 2h Jk Ac", True),
        ("deuces", "four deuces", "2c 2d 2h 9s 9c", False),
        ("deuces", "jacks or better", "2c 2d 3h 5s 8c", True),
        ("deuces", "jacks or better", "2c 4d 3h 5s 8c", False),
        ("deuces", "four aces", "2c 2d 2h 2s 9c", True),
        ("deuces", "four aces with 2-4", "2c 2d 2h 2s 9c", False),
        ("deuces", "four aces with 2-4", "2c Ad Ah As Ac", True),
        ("deuces", "five aces", "2c 2d 2h 2s 9c", False),
    ],
)
def test_any_line_goes_with_any_wild_cards(wild, name, cards, pays):
    table = pay_table("own", "Own", {name: 1}, wild)
    assert bool(table.win(parse_cards(cards, table.deck))) == pays


def test_a_hand_gets_its_best_pay_and_of_equal_pays_the_rarer_name():
    royal = parse_cards("Ts Js Qs Ks As")
    assert line_name(pay_table("own", "Own", {"royal flush": 5, "straight": 6}), royal) == "straight"
    alike = pay_table("own", "Own", dict.fromkeys(reversed(COMMON_LINES), 1))
    assert line_name(alike, royal) == "natural royal flush"


def test_the_easiest_paying_hand_need_not_pay_the_least():
    table = pay_table("own", "Own", {"two pair": 2, "kings or better": 4, "jacks or better": 3})
    assert table.easiest == pattern_named("jacks or better")
