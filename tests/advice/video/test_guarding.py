"""No strategy card breaks a dealt winner that best play keeps, at a cost of more than a bet."""

from collections import defaultdict
from pathlib import Path
from random import Random

import pytest

from game.advice.video import analyse
from game.advice.video.deals import all_deals
from game.advice.video.guarding import guarded, unguarded
from game.advice.video.ordering import Insertion, Order
from game.advice.video.shapes import Shape
from game.advice.video.survey import Groups
from game.advice.video.writer import write_strategy
from game.background.work import finished
from game.rules.cards import card_names, make_card, parse_cards
from game.rules.hold_kinds import Form, Kind
from game.rules.paytables import pay_table
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in
from game.words.strategy import headed_line

ODD_TABLES = {
    "more winners than lines": (
        {
            **{f"five {rank}s": 900 - 20 * rank for rank in range(3, 8)},
            **{f"four {rank}s with A": 500 - 20 * rank for rank in range(3, 11)},
            "natural royal flush": 800,
            "wild royal flush": 600,
            "straight flush": 200,
            "full house": 150,
            "flush": 120,
            "straight": 100,
        },
        "deuces",
    ),
    "kickers with pairs": (
        {
            "pair of 8s with K": 300,
            "two pair": 40,
            "three 9s with A": 90,
            "full house": 400,
            "aces or better": 9,
        },
        "none",
    ),
    "single ranks": (
        {
            "five 7s": 9000,
            "four queens with J-A": 700,
            "three 3s-9s": 30,
            "flush": 28,
            "queens or better": 12,
        },
        "joker",
    ),
    "two pair with wild cards": ({"natural royal flush": 800, "two pair": 50, "full house": 60}, "deuces"),
    "pays upside down": (
        {"kings or better": 30, "straight": 25, "flush": 20, "full house": 9, "royal flush": 1000},
        "joker",
    ),
    "huge prizes": (
        {"royal flush": 100_000, "four Js-Ks": 9000, "straight": 40, "tens or better": 8},
        "none",
    ),
}


def broken(table, cards, deals):
    """List the deals of which best play keeps the paying cards, and a card drops one for over a bet."""
    for deal in deals:
        paying, holds = set(table.win(deal).positions), analyse(table, deal)
        worths, best = dict(holds), holds[0].ev
        if any(hold.positions >= paying for hold in holds if hold.ev == best):
            for card in cards:
                held = card.follow(deal).positions
                if not held >= paying and best - worths[held] > 1:
                    yield card_names(deal)


def some_winners(table, random):
    """List a few deals for each pay line and number of wild cards, suited and not."""
    by_line = defaultdict(list)
    for _, wilds, ranks in all_deals(table):
        for suited in (False, True) if len(set(ranks)) == len(ranks) else (False,):
            if line := table.line_for(ranks, suited):
                by_line[line, wilds, suited].append(ranks)
    for (_, wilds, suited), choices in by_line.items():
        for ranks in random.sample(choices, min(len(choices), 6)):
            naturals = [make_card(rank, 0 if suited else place % 4) for place, rank in enumerate(ranks)]
            yield (*naturals, *table.wild[:wilds])


def every_winner(table):
    deals = (ranked.cards(suiting) for ranked in all_deals(table) for suiting, *_ in ranked.worths(table))
    return filter(table.win, deals)


def shipped(mode):
    return kept_strategy(Path("nowhere"), built_in(mode))


@pytest.mark.parametrize(
    ("mode", "cards"),
    [("nsu-deuces", "Th Jh Qh Kh Ah"), ("nsu-deuces", "2c 2d 2h Ks As"), ("joker", "Jk Js Qs Ks As")],
)
def test_a_short_card_keeps_a_dealt_royal(mode, cards):
    assert len(shipped(mode).short.follow(parse_cards(cards, built_in(mode).deck)).positions) == 5


@pytest.mark.slow
@pytest.mark.parametrize("mode", BUILT_IN)
def test_no_built_in_card_breaks_any_sort_of_winner(mode):
    table = built_in(mode)
    deals = list(some_winners(table, Random(mode)))
    assert {table.win(deal).line for deal in deals} == set(table.lines)
    assert list(broken(table, shipped(mode)[2:], deals)) == []


def test_the_check_finds_a_card_that_lacks_a_line():
    card = shipped("deuces").full
    lines = tuple(line for line in card.lines if line.kinds[0].pay_line != "natural royal flush")
    royal = parse_cards("Th Jh Qh Kh Ah")
    assert list(broken(card.table, [card._replace(lines=lines)], [royal])) == ["Th Jh Qh Kh Ah"]


def made_up_groups(*offers_and_breakers):
    """Return groups in which kind 0 ends the card, and each breaker loses a point."""
    groups = Groups(last_kinds=1)
    for number, (offers, breakers) in enumerate(offers_and_breakers):
        losses = {kind: float(kind in breakers) for kind in offers}
        groups.append(sum(1 << kind for kind in offers), losses, range(5))
        groups.note_winner(number, Shape(0, (number,), False), sum(1 << kind for kind in breakers))
    return groups


def test_a_line_that_keeps_one_winner_waits_for_the_line_that_keeps_a_better():
    kinds = [Kind(Form.REST, 0, 0), *(Kind(Form.SET, 0, size) for size in (2, 3, 4))]
    groups = made_up_groups(({0, 1, 2}, {0, 1}), ({0, 2, 3}, {0, 2}), ({0, 1}, {0}))
    order = finished(Order.greedy(kinds, groups, price=99)).inserted(Insertion(0, 1, 0))
    assert (unguarded(groups), order.first_breaker()) == ([], 0)
    order = guarded(order)
    assert [place.kind for place in order.places] == [3, 2, 1, 0]
    assert list(order.improvements(price=99))[-1].first_breaker() is None


def test_two_kinds_that_break_each_others_winners_call_for_narrower_ones():
    assert unguarded(made_up_groups(({0, 1, 2}, {0, 1}), ({0, 1, 2}, {0, 2}), ({0, 3}, {0}))) == [0, 1]


@pytest.mark.stress
@pytest.mark.parametrize("name", ODD_TABLES)
def test_the_cards_of_an_odd_table_break_no_winner_at_all(name):
    table = pay_table("own", "Own", *ODD_TABLES[name])
    cards = finished(write_strategy(table))[2:]
    assert list(broken(table, cards, every_winner(table))) == []
    for card in cards:
        assert len({headed_line(table, line.kinds) for line in card.lines}) == len(card.lines)
