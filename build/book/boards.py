"""Deals the boards from which the book is chosen."""

from itertools import islice
from random import Random

from build.book.proof import Proof, broken_hand, prove, rearranged
from build.circuit.hands import deal_hands
from build.circuit.puzzles import MOST_SPLITS, best_splits, scrambled
from game.advice.attack.recipes import best_recipes, recipe_points
from game.advice.attack.splits import follow
from game.rules.attack import ADJACENT, ANY, CELLS, POINTS, SLIDER
from game.rules.cards import Card
from game.rules.hands import Hand

# How often each hand is asked for. Weak hands seldom turn out to be the best use of their cards.
_HAND_WEIGHTS = {
    Hand.PAIR: 2,
    Hand.TWO_PAIR: 4,
    Hand.THREE_OF_A_KIND: 4,
    Hand.STRAIGHT: 9,
    Hand.FLUSH: 7,
    Hand.FULL_HOUSE: 5,
    Hand.FOUR_OF_A_KIND: 2,
    Hand.STRAIGHT_FLUSH: 1,
    Hand.ROYAL_FLUSH: 0.5,
}
_DEALS = 4  # of one set of hands, before another set is tried
_LONGEST = {ANY: 13, ADJACENT: 11, SLIDER: 7}  # scrambles, of which some moves cancel out
_MOST_PAR = {ANY: 8, ADJACENT: 9, SLIDER: 7}
_LONGEST_TIDY = 4  # up to this length, each row is in order before the scramble, which leaves clues
_SCRAMBLES = 150  # in search of a made hand that has to be broken


def proved_board(seed: int) -> Proof | None:
    """Deal and scramble the board of this seed, and prove it. None means that it is of no use."""
    random, level = Random(seed), list(_LONGEST)[seed % len(_LONGEST)]
    length = random.randint(1, _LONGEST[level])
    solved = _solved_board(length <= _LONGEST_TIDY, random)
    splits, wants_decoy = best_splits(solved), random.random() < 1 / 3
    for _ in range(_SCRAMBLES if wants_decoy else 1):
        came_from = scrambled(range(CELLS), level, length, random)
        cards = tuple(solved[cell] for cell in came_from)
        if broken_hand(cards, rearranged(splits, came_from)) > Hand.PAIR:
            break
    return prove(level, cards, _MOST_PAR[level])


def _solved_board(tidy: bool, random: Random) -> tuple[Card, ...]:
    """Deal four hands that are the best use of their cards, and can be made in few ways."""
    while True:
        hands = random.choices(list(_HAND_WEIGHTS), list(_HAND_WEIGHTS.values()), k=4)
        for _ in range(_DEALS):
            rows = deal_hands(hands, random)
            cards = tuple(card for row in rows for card in (row if tidy else random.sample(row, len(row))))
            recipes = best_recipes(cards)
            if recipe_points(recipes[0]) == sum(POINTS[hand] for hand in hands):
                splits = (split for recipe in recipes for split in follow(recipe))
                if not any(islice(splits, MOST_SPLITS, None)):
                    return cards
