import random
from itertools import combinations

import pytest

from game.advice.solitaire import layout, weights
from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.geometry import geometry_of
from game.advice.solitaire.lines import Outlook, finished_hand
from game.rules.bits import bit_set, members
from game.rules.cards import DECK, parse_cards
from game.rules.hands import Hand, classify
from game.rules.scoring import TABLES
from tests.advice.solitaire.positions import every_table


def prospect(held, gone="", mode="classic"):
    hand = bit_set(parse_cards(held))
    return Outlook(TABLES[mode].points, ALL_CARDS ^ hand ^ bit_set(parse_cards(gone))).prospect(hand)


@pytest.mark.slow
def test_finished_lines_are_what_the_rules_say():
    generator = random.Random(1)
    hands = [*combinations(DECK[::4], 5), *combinations(DECK[32:], 5)]
    hands += [generator.sample(DECK, 5) for _ in range(1000)]
    assert [finished_hand(bit_set(hand)) for hand in hands] == [classify(hand) for hand in hands]
    assert set(map(classify, hands)) == set(Hand)


@pytest.mark.parametrize(
    ("held", "gone", "draw"),
    [
        ("5h 6h 7h 8h", "", layout.STRAIGHT_FLUSH_DRAW),
        ("5h 6h 7h 8h", "4h 9h", layout.EITHER_DRAW),
        ("5h 6h 7h 9h", "8c 8d 8h 8s", layout.FLUSH_DRAW),
        ("Ah 2c 3h 4h", "", layout.STRAIGHT_DRAW),
        ("Kh Ac 2h 3h", "", layout.NO_DRAW),
        ("2h 6h 7h Kh", "3h 4h 5h 8h 9h Th Jh Qh Ah", layout.NO_DRAW),
    ],
)
def test_a_draw_lives_only_while_its_cards_are_unseen(held, gone, draw):
    assert prospect(held, gone).shape == layout.DRAW + 2 * layout.DRAWS + draw


def test_a_line_wants_the_cards_of_its_better_paying_draw():
    assert members(prospect("5h 6h 7h 9h", "8c").wanted) == list(parse_cards("8d 8h 8s"))
    hearts = parse_cards("2h 3h 4h 8h Th Jh Qh Kh Ah")
    assert members(prospect("5h 6h 7h 9h", mode="american").wanted) == list(hearts)


@every_table
def test_the_shipped_tables_fit_the_layout(table):
    assert len(weights.load(table).weights) == layout.weight_count(geometry_of(table.lines).relations)
    assert len(layout.holding_numbers()) == layout.HOLDINGS
