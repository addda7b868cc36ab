"""What holds for any set of charms, under any house rule."""

import random

from hypothesis import given
from hypothesis import strategies as st

from game.rules.bits import bit_set, members
from game.rules.cards import DECK
from game.rules.deals import numbered_deck
from game.rules.grid import empty_cells
from game.rules.hands import Hand, classify
from game.rules.run.bends import Bends
from game.rules.run.board import DECLINE, Board
from game.rules.run.charms import CHARMS, STRONGEST
from game.rules.run.effects import Past, Power
from game.rules.run.rooms import HOUSE_RULES, LEVELS
from game.rules.run.ruleset import Held, RuleSet
from game.rules.scoring import CLASSIC, HAND

CHARM_SETS = st.dictionaries(st.sampled_from(list(CHARMS)), st.integers(1, STRONGEST)).map(
    lambda strengths: tuple(Held(*each) for each in strengths.items())
) | st.just(tuple(Held(key, STRONGEST) for key in CHARMS))
SETTINGS = st.tuples(st.sampled_from(list(HOUSE_RULES)), st.sampled_from(LEVELS))
DEALS = st.integers(1, 999_999)


def played(charms, setting, deal):
    """Every position of a grid that is played at random, with powers used at every chance."""
    chance, board = random.Random(deal), Board.dealt(RuleSet(charms, *setting), Past(2), numbered_deck(deal))
    while not board.over:
        yield board
        powers = [power for power in Power if power is not Power.SWITCH and board.can_use(power)]
        switches = [DECLINE, tuple(chance.sample(range(25), 2))]
        board = board.play(chance.choice(powers or empty_cells(board.grid) or switches))
    yield board


@given(CHARM_SETS, SETTINGS, DEALS)
def test_there_is_always_a_move_and_no_card_shows_twice(charms, setting, deal):
    for board in played(charms, setting, deal):
        cards = [card for card in board.grid if card is not None] + list(board.stock)
        assert len(set(cards)) == len(cards) >= 25
        assert board.over or board.card is not None or board.can_use(Power.SWITCH)
    assert None not in board.grid and len(board.finished) == 12


@given(CHARM_SETS, SETTINGS, DEALS)
def test_every_point_is_accounted_for(charms, setting, deal):
    *_, board = played(charms, setting, deal)
    effects, gains = dict(board.rules.effects, **{setting[0]: HOUSE_RULES[setting[0]].effect}), 0
    for line in board.finished:
        (first, before), *steps = line.steps
        assert (first, before) == (HAND, CLASSIC.points[line.hand])
        gains += before
        for cause, points in steps:
            boost = next(boost for boost in effects[cause].boosts if boost.takes(line.hand))
            assert points != before and points >= 0
            assert (
                (points > before) == (boost.percent > 0)
                if boost.percent
                else (points - before) % boost.more == 0
            )
            gains, before = gains + points - before, points
    assert gains == board.score


@given(CHARM_SETS, SETTINGS, DEALS)
def test_the_order_of_picking_makes_no_difference(charms, setting, deal):
    shuffled = tuple(random.Random(deal).sample(charms, len(charms)))
    (*_, one), (*_, other) = played(charms, setting, deal), played(shuffled, setting, deal)
    assert (one.grid, one.finished) == (other.grid, other.finished)


def test_with_no_bends_the_hands_are_those_of_poker():
    chance = random.Random(1)
    for deck in (DECK, DECK[32:], DECK[::4], DECK[:20] + DECK[48:]):
        for _ in range(300):
            cards = chance.sample(deck, 5)
            assert max(Bends().hands_in(bit_set(cards), 0)) == classify(cards), cards


def test_a_wild_card_makes_whatever_any_card_would():
    chance, bends = random.Random(2), Bends(straight_size=4, skips=True)
    for deck in (DECK, DECK[32:], DECK[::4]):
        for _ in range(30):
            cards = bit_set(chance.sample(deck, 4))
            tried = set().union(
                *(bends.hands_in(cards | 1 << card, 0) for card in members(~cards & bit_set(range(52))))
            )
            simple = {
                Hand.PAIR,
                Hand.TWO_PAIR,
                Hand.THREE_OF_A_KIND,
                Hand.FULL_HOUSE,
                Hand.STRAIGHT,
                Hand.FLUSH,
            }
            assert bends.hands_in(cards, 1) & simple == tried & simple
