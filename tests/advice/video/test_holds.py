from collections import Counter
from itertools import combinations
from math import comb

import pytest

from game.advice.video import analyse, odds
from game.rules.cards import DECK, JOKER, card_names, parse_cards
from game.rules.deals import numbered_deck
from game.rules.errors import CardError
from game.rules.paytables import COMMON_LINES, WILD_CARDS, pay_table
from game.storage.tables import BUILT_IN, built_in

JACKS = built_in("jacks")
# Two games that are nothing but data. One has a rank that is wild in only some suits, one five wild cards.
ONE_EYED_JACKS = built_in("joker")._replace(mode="one-eyed", wild=parse_cards("Jh Js"))
DEUCES_AND_JOKER = built_in("deuces")._replace(mode="both", wild=(*parse_cards("2c 2d 2h 2s"), JOKER))
# Every line with every kind of wild card, at pays in no sensible order.
ODD_TABLES = [
    pay_table(
        f"odd-{wild}-{step}",
        "Odd",
        {name: i * step % 31 for i, name in enumerate(COMMON_LINES, start=1)},
        wild,
    )
    for wild in WILD_CARDS
    for step in (7, 30)
]
TABLES = [*map(built_in, BUILT_IN), *ODD_TABLES, ONE_EYED_JACKS, DEUCES_AND_JOKER]


def pay(table, cards):
    win = table.win(cards)
    return win.line.pay if win else 0


def drawn_out(table, cards, positions):
    held = [cards[position] for position in positions]
    unseen = [card for card in table.deck if card not in cards]
    draws = combinations(unseen, 5 - len(held))
    return sum(pay(table, [*held, *draw]) for draw in draws) / comb(len(unseen), 5 - len(held))


def best_hold(mode, text):
    cards = parse_cards(text, built_in(mode).deck)
    best = analyse(built_in(mode), cards)[0]
    return card_names(cards[position] for position in sorted(best.positions)), best.ev


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.mode)
def test_holds_equal_drawing_every_card(table):
    rich = (*table.wild[:3], *parse_cards("As Ks Ad 4s 3s"))[:5]
    for cards in (numbered_deck(1, deck=table.deck)[:5], rich):
        for hold in analyse(table, cards):
            if len(hold.positions) >= 3:
                assert hold.ev == drawn_out(table, cards, hold.positions)


@pytest.mark.slow
@pytest.mark.parametrize("table", [built_in("deuces"), ONE_EYED_JACKS], ids=lambda table: table.mode)
def test_holding_only_wild_cards_equals_drawing_every_card(table):
    cards = (*table.wild[:2], *parse_cards("9s Kd 4s"))
    assert dict(analyse(table, cards))[frozenset({0, 1})] == drawn_out(table, cards, (0, 1))


@pytest.mark.parametrize(
    ("mode", "cards", "hold", "ev"),
    [
        ("jacks", "Qh Qc 7h 4s 2d", "Qh Qc", 1.5365),
        ("jacks", "Ah Kh Qh Jh 4h", "Ah Kh Qh Jh", 18.4255),
        ("jacks", "2c 4d 7h 9s Tc", "", 0.3587),
        ("deuces", "2c 2d 2h 2s 9c", "2c 2d 2h 2s", 200),
    ],
)
def test_known_plays(mode, cards, hold, ev):
    assert best_hold(mode, cards) == (hold, pytest.approx(ev, abs=5e-5))


@pytest.mark.slow
@pytest.mark.parametrize(
    "table", [JACKS, built_in("bonus-deuces"), ODD_TABLES[-1]], ids=lambda table: table.mode
)
def test_odds_count_every_draw(table):
    cards = (*table.wild[:1], *parse_cards("As Ks Ad 4s 3s"))[:5]
    unseen, worths = [card for card in table.deck if card not in cards], dict(analyse(table, cards))
    for positions, (counts, draws) in odds(table, cards).items():
        assert sum(counts[name] * pay for name, pay in table.lines) / draws == worths[positions]
        if len(positions) >= 3:
            held = [cards[position] for position in positions]
            wins = [table.win([*held, *draw]) for draw in combinations(unseen, 5 - len(held))]
            assert (Counter(counts), draws) == (Counter(win.line.name for win in wins if win), len(wins))


def test_all_32_holds_come_best_first():
    holds = analyse(JACKS, numbered_deck(7)[:5])
    assert len({hold.positions for hold in holds}) == len(holds) == 32
    assert [hold.ev for hold in holds] == sorted((hold.ev for hold in holds), reverse=True)


def test_a_true_tie_is_exact_and_needs_no_idle_card():
    first, second, third, *_ = analyse(JACKS, parse_cards("7c 7d Kh 7h 7s"))
    assert (first.positions, len(second.positions)) == ({0, 1, 3, 4}, 5)
    assert first.ev == second.ev == 25 > third.ev


def test_a_tie_is_settled_by_the_cards_and_not_by_their_order():
    assert best_hold("deuces", "8c 8d 9c 9d Ks")[1] == best_hold("deuces", "9c 9d 8c 8d Ks")[1]
    assert best_hold("deuces", "8c 8d 9c 9d Ks")[0] == best_hold("deuces", "9c 9d 8c 8d Ks")[0]


@pytest.mark.parametrize(
    ("cards", "cause"), [(DECK[:4], "not 4"), ((0, 0, 1, 2, 3), "twice"), ((*DECK[:4], JOKER), "Joker Poker")]
)
def test_an_impossible_hand_is_refused(cards, cause):
    with pytest.raises(CardError, match=cause):
        analyse(JACKS, cards)
