import random
from collections import Counter
from itertools import combinations

import pytest
import treys

from game.rules.cards import DECK, card_name, parse_cards
from game.rules.hands import Hand, classify, making_positions


@pytest.mark.stress
def test_all_hands_fall_into_the_known_counts():
    assert Counter(map(classify, combinations(DECK, 5))) == {
        Hand.ROYAL_FLUSH: 4,
        Hand.STRAIGHT_FLUSH: 36,
        Hand.FOUR_OF_A_KIND: 624,
        Hand.FULL_HOUSE: 3_744,
        Hand.FLUSH: 5_108,
        Hand.STRAIGHT: 10_200,
        Hand.THREE_OF_A_KIND: 54_912,
        Hand.TWO_PAIR: 123_552,
        Hand.PAIR: 1_098_240,
        Hand.NOTHING: 1_302_540,
    }


@pytest.mark.slow
def test_a_sample_in_any_order_agrees_with_treys():
    judge, chance, met = treys.Evaluator(), random.Random(1), set()
    # Short decks bring up the rare hands too.
    for deck in (DECK, DECK[32:], DECK[24::4], DECK[::4], DECK[:16] + DECK[48:]):
        for _ in range(4000):
            cards = chance.sample(deck, 5)
            rank = judge.evaluate([treys.Card.new(card_name(card)) for card in cards], [])
            assert classify(cards) == 9 - judge.get_rank_class(rank)
            met.add(classify(cards))
    assert met == set(Hand)


@pytest.mark.parametrize(
    ("cards", "hand", "making"),
    [
        ("Ah 2h 3h 4h 5h", Hand.STRAIGHT_FLUSH, (0, 1, 2, 3, 4)),
        ("Qh Kd Ah 2c 3s", Hand.NOTHING, ()),
        ("8h Kd 8c 2c Ks", Hand.TWO_PAIR, (0, 1, 2, 4)),
        ("8h 3d 8c 8d 8s", Hand.FOUR_OF_A_KIND, (0, 2, 3, 4)),
        ("2h 3h 4h 5h", Hand.NOTHING, ()),
        ("9c 2d 9h", Hand.PAIR, (0, 2)),
        ("", Hand.NOTHING, ()),
    ],
)
def test_the_cards_that_make_a_hand(cards, hand, making):
    assert (classify(parse_cards(cards)), making_positions(parse_cards(cards))) == (hand, making)
