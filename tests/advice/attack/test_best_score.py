import random
from itertools import combinations

import pytest

from game.advice.attack import best_score
from game.advice.attack.recipes import best_recipes
from game.advice.attack.splits import MOST_SPLITS, best_splits
from game.background.work import finished
from game.rules.attack import POINTS, score_grid
from game.rules.bits import members
from game.rules.cards import DECK, parse_cards
from game.rules.deals import numbered_deck
from game.rules.errors import CardError
from game.rules.hands import classify


def brute_force(cards):
    """Try disjoint hands among all 15,504, the best first, until no more can be gained."""
    hands = [(POINTS[classify(five)], sum(1 << card for card in five)) for five in combinations(cards, 5)]

    def most(hands, rows, to_beat):
        for index, (points, used) in enumerate(hands):
            if points * rows <= to_beat:
                break
            if rows == 1:
                return points
            others = [hand for hand in hands[index + 1 :] if not hand[1] & used]
            to_beat = max(to_beat, points + most(others, rows - 1, to_beat - points))
        return to_beat

    return most(sorted(hands, reverse=True), 4, 0)


def all_of(ranks, suits):
    return parse_cards(" ".join(rank + suit for suit in suits for rank in ranks))


TWO_SUITS = all_of("2346789JQK", "cd")


@pytest.mark.slow
@pytest.mark.parametrize("deal", range(1, 7))
def test_the_best_score_equals_brute_force(deal):
    cards = numbered_deck(deal)[:20]
    assert best_score(cards) == brute_force(cards)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_so_it_does_where_flushes_compete_with_full_houses(seed):
    cards = random.Random(seed).sample(all_of("23479JQK", "cdh"), 20)
    assert best_score(cards) == brute_force(cards)


@pytest.mark.parametrize(
    ("cards", "score"),
    [
        (all_of("TJQKA", "cdhs"), 4 * 500),
        (all_of("23456", "cdhs"), 4 * 250),
        (all_of("2479K", "cdhs"), 4 * 100),
        (TWO_SUITS, 4 * 60),
        (all_of("23456789TJQKA", "s") + all_of("2379JQK", "h"), 500 + 250 + 60 + 30),
    ],
)
def test_known_deals(cards, score):
    assert best_score(cards) == score


@pytest.mark.parametrize("cards", [TWO_SUITS, *(numbered_deck(deal)[:20] for deal in range(1, 20))])
def test_every_split_uses_each_card_once_and_has_the_best_score(cards):
    splits, best = finished(best_splits(best_recipes(cards))), best_score(cards)
    assert 0 < len(splits) <= MOST_SPLITS
    for split in splits:
        cells = [cell for hand in split for cell in members(hand)]
        assert sorted(cells) == list(range(20))
        assert score_grid([cards[cell] for cell in cells]) == best


@pytest.mark.parametrize(("cards", "cause"), [(DECK[:19], "not 19"), ((*DECK[:19], 0), "twice")])
def test_an_impossible_deal_is_refused(cards, cause):
    with pytest.raises(CardError, match=cause):
        best_score(cards)
