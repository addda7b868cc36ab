"""Each charm and each house rule does what its sentence says."""

import pytest

from game.rules.bits import members
from game.rules.cards import DECK, parse_card, parse_cards
from game.rules.deals import stacked
from game.rules.errors import IllegalMoveError
from game.rules.grid import COLUMNS, FALLING_DIAGONAL, ROWS
from game.rules.hands import Hand
from game.rules.run.board import DECLINE, Board
from game.rules.run.charms import CHARMS, STRONGEST, Family
from game.rules.run.effects import Past, Power
from game.rules.run.rooms import HOUSE_RULES, ROOMS
from game.rules.run.ruleset import Held, rule_set
from game.words.charms import charm_name, charm_sentence, rule_sentence

NOTHING, PAIR, TWO_PAIR = "2c 5d 9h Js Kc", "9c 9d 2h 5s Kc", "9c 9d 2h 2s Kc"
THREE, FULL, FOUR = "9c 9d 9h 2s Kc", "9c 9d 9h 2s 2c", "9c 9d 9h 9s Kc"
STRAIGHT, FLUSH, STRAIGHT_FLUSH = "5c 6d 7h 8s 9c", "2h 5h 9h Jh Kh", "5h 6h 7h 8h 9h"
ROW, TOP, COLUMN, DIAGONAL = ROWS[1], ROWS[0], COLUMNS[1], FALLING_DIAGONAL


def board(charms="", top="", rule="", past=Past()):  # noqa: B008
    rules = rule_set(tuple(map(Held, charms.split())), rule, 1)
    return Board.dealt(rules, past, stacked(parse_cards(top), DECK))


def scored(charms, cards, line=ROW, **more):
    playing = board(charms, cards, **more)
    for cell in line:
        playing = playing.play(cell)
    return playing.finished[0]


def made(**counts):
    return Past(0, tuple(counts.get(hand.key, 0) for hand in Hand))


# For each charm: lines, and their points from its amount at strength 1. One of them is left alone.
SCORES = {
    "lovebirds": lambda n: [(PAIR, 10 + n), (NOTHING, 0)],
    "boots": lambda n: [(TWO_PAIR, 30 + n), (PAIR, 10)],
    "trident": lambda n: [(THREE, 60 + n), (TWO_PAIR, 30)],
    "ladder": lambda n: [(STRAIGHT, 120 + n), (STRAIGHT_FLUSH, 300 + n), (FLUSH, 50)],
    "paint": lambda n: [(FLUSH, 50 * n), (STRAIGHT_FLUSH, 300 * n), (STRAIGHT, 120)],
    "cottage": lambda n: [(FULL, 100 + n), (FOUR, 160 + n), (THREE, 60)],
    "unicorn": lambda n: [("5h 6h 7h 8h 9c", 300 + n), ("5h 6h 7h 8c 9c", 120), ("2h 5h 9h Jh Kc", 0)],
    "mop": lambda n: [(NOTHING, n), (PAIR, 10)],
    "kite": lambda n: [(THREE, 60 * n, DIAGONAL), (THREE, 60)],
    "plough": lambda n: [(FULL, 100 + n), (FULL, 100, COLUMN)],
    "pillar": lambda n: [(FULL, 100 + n, COLUMN), (FULL, 100)],
    "frame": lambda n: [(FULL, 100 + n, TOP), (FULL, 100 + n, COLUMNS[4]), (FULL, 100)],
    "flag": lambda n: [("Ac 9d 9h 2s 3c", 10 * n, TOP), ("9d Ac 9h 2s 3c", 10, TOP), ("Ac 9d 9h 2s 3c", 10)],
    "throne": lambda n: [("9c 9d Qh 2s 3c", 10 * n, DIAGONAL), ("9c 9d 2s Qh 3c", 10, DIAGONAL)],
    "ruby": lambda n: [("9h 9d 2h 5d Kh", 10 * n), ("9h 9d 2h 5d Kc", 10)],
    "raven": lambda n: [("9s 9c 2s 5c Ks", 10 * n), ("9s 9c 2s 5c Kh", 10)],
    "mouse": lambda n: [("2c 2d 4h 6s 7c", 10 * n), ("2c 2d 4h 6s 8c", 10), ("2c 2d 4h 6s Ac", 10)],
    "horseshoe": lambda n: [("7c 7d 2h 5s Kc", 10 * n), (PAIR, 10)],
    "compass": lambda n: [(FULL, 100 + n), ("9c 9d 9h 2d 2c", 100)],
    "goblet": lambda n: [("9c 9d Jh Qs Kc", 10 + 3 * n), (NOTHING, 0), (STRAIGHT, 120)],
    "locket": lambda n: [(FLUSH, 50 + 5 * n), (PAIR, 10 + n), (NOTHING, 0)],
    "clover": lambda n: [("2h 5h 9h Jh Kc", 50 + n), ("2h 5h 9h Jc Kc", 0)],
    "scissors": lambda n: [("5c 6d 7h 8s Kc", 120 + n), ("Ac 2d 3h 4s 4c", 120 + n), ("5c 6d 7h 9s Kc", 0)],
    "rose": lambda n: [("2h 5d 9h Jd Kh", 50 + n), ("2s 5c 9s Jc Ks", 0)],
    "ink": lambda n: [("2s 5c 9s Jc Ks", 50 + n), ("2h 5d 9h Jd Kh", 0)],
    "carousel": lambda n: [("Qc Kd Ah 2s 3c", 120 + n), ("Kd Ah 2s 3c 4d", 120 + n), ("Qc Kd Ah 2s 4c", 0)],
    "frog": lambda n: [("5c 6d 8h 9s Tc", 120 + n), ("5c 6d 8h 9s Jc", 0), ("Qc Kd Ah 2s 3c", 0)],
    "mask": lambda n: [("Jc Qd Kh 2s 5c", 60 + n), ("Jc Qd 2s 5c 8d", 10), ("9c Td Jh Qs Kc", 120)],
    "duckling": lambda n: [("2c 3d 4h 9s 9c", 100 + n), ("2c 3d 3h 4s 4c", 160 + n), (NOTHING, 0)],
    "tent": lambda n: [("9c 2h 5s Kc 9d", 10 * n), (PAIR, 10)],
    "jester": lambda n: [("5c 6d Jh 8s 9c", 120), ("Jc Jd Jh 5s 9c", 60), ("Js Ah Kh Qh Th", 500)],
}
# For each that grows: a past, a line, and its points.
GROWTH = {
    "snowball": lambda n: [(made(flush=2, straight_flush=1), FLUSH, 50 + 3 * n), (made(pair=4), FLUSH, 50)],
    "beanstalk": lambda n: [(made(straight=4), STRAIGHT, 120 + 4 * n), (made(straight=4), FLUSH, 50)],
    "rabbit": lambda n: [(made(pair=4, two_pair=3), PAIR, 10 + 7 * n), (made(pair=4), THREE, 60)],
    "beehive": lambda n: [
        (made(full_house=1, three_of_a_kind=2), FOUR, 160 + 3 * n),
        (made(pair=2), FOUR, 160),
    ],
    "mushroom": lambda n: [(made(nothing=6), FULL, 100 + 6 * n), (made(pair=6), FULL, 100)],
    "acorn": lambda n: [(Past(3), FULL, 100 + 3 * n), (Past(0), FULL, 100)],
    "album": lambda n: [(Past(on_grid=(Hand.PAIR, Hand.PAIR, Hand.NOTHING, Hand.FLUSH)), FULL, 100 + 2 * n)],
}
# For each power: the cards on top of the deck, and the card in hand after one is placed and the power used.
POWERS = {
    "broom": ("9c 4d Kh", "Kh"),
    "spyglass": ("9c 4d Kh", "Kh"),
    "balloon": ("5d 4d", "6d"),
    "magnet": ("9d 4d", "9h"),
    "wand": ("9c 4d", "4d"),
}
RULES = {
    "pairs-triple": [(PAIR, 30), (TWO_PAIR, 90), (STRAIGHT, 120)],
    "sets-double": [(THREE, 120), (FULL, 200), (FOUR, 320), (TWO_PAIR, 30)],
    "flushes-triple": [(FLUSH, 150), (STRAIGHT, 120)],
    "no-diagonals": [(STRAIGHT, 0, DIAGONAL), (STRAIGHT, 120)],
    "columns-half": [(STRAIGHT, 60, COLUMN), (STRAIGHT, 120)],
    "no-pairs": [(PAIR, 0), (TWO_PAIR, 0), (THREE, 60)],
    "long-shots": [(STRAIGHT, 240), (FLUSH, 100), (STRAIGHT_FLUSH, 600), (PAIR, 5), (FULL, 50)],
    "faces-wanted": [(STRAIGHT, 60), (THREE, 60)],
    "spades-half": [(STRAIGHT, 60), (FLUSH, 50)],
}


def test_every_charm_and_house_rule_has_its_test_and_its_words():
    assert {*SCORES, *GROWTH, *POWERS, "sieve", "gloves"} == set(CHARMS) and len(CHARMS) >= 36
    assert {*RULES, "five-down", "no-fives-or-tens", "no-repeats"} == set(HOUSE_RULES)
    assert {charm.family for charm in CHARMS.values()} == set(Family)
    assert len(set(map(charm_name, CHARMS))) == len(CHARMS)
    sentences = [charm_sentence(Held(key, n)) for key in CHARMS for n in range(1, STRONGEST + 1)]
    assert len({rule_sentence(rule, 1) for rule in HOUSE_RULES}) == len(HOUSE_RULES)
    assert len(set(sentences)) == len(sentences)
    assert all(sum(rule.host == host for rule in HOUSE_RULES.values()) >= 2 for host in range(1, ROOMS + 1))


@pytest.mark.parametrize("charm", SCORES)
def test_a_charm_scores_as_it_says(charm):
    for cards, points, *line in SCORES[charm](CHARMS[charm].amount(1)):
        assert scored(charm, cards, *line).points == points, cards


@pytest.mark.parametrize("charm", GROWTH)
def test_a_charm_grows_as_it_says(charm):
    for past, cards, points in GROWTH[charm](CHARMS[charm].amount(1)):
        assert scored(charm, cards, past=past).points == points, cards


def test_growth_counts_the_lines_before_it_on_the_same_grid():
    playing = board("snowball", FLUSH + " 2c 5c 9c Jc Kc")
    for cell in range(10):
        playing = playing.play(cell)
    assert [line.points for line in playing.finished] == [50, 50 + CHARMS["snowball"].amount(1)]


@pytest.mark.parametrize("charm", POWERS)
def test_a_power_changes_the_card_in_hand_as_often_as_it_says(charm):
    (top, after), effect = POWERS[charm], CHARMS[charm].effect(1)
    playing = board(charm, top).play(0).play(effect.power)
    assert playing.card == parse_card(after) and playing.uses_left(effect.power) == effect.uses - 1
    assert members(playing.wild) == ([playing.card] if charm == "wand" else [])
    assert playing.next_card == (playing.stock[1] if charm == "spyglass" else None)
    with pytest.raises(IllegalMoveError):
        playing.play(1)._replace(used=(effect.power,) * effect.uses).play(effect.power)


def test_the_sieve_and_orrins_deck_leave_cards_out():
    assert min(board("sieve").stock) == 4 * CHARMS["sieve"].amount(1)
    assert set(DECK) - set(board(rule="no-fives-or-tens").stock) == set(
        parse_cards("5c 5d 5h 5s Tc Td Th Ts")
    )


def test_the_gloves_switch_cards_once_the_grid_is_full():
    playing = board("gloves", "9c 9d 9h 2s Kc 9s")
    assert not playing.can_use(Power.SWITCH)
    for cell in range(25):
        playing = playing.play(cell)
    switched = playing.play((4, 5))
    assert not playing.over and playing.play(DECLINE).over
    assert (playing.finished[0].hand, switched.finished[0].hand) == (
        Hand.THREE_OF_A_KIND,
        Hand.FOUR_OF_A_KIND,
    )


@pytest.mark.parametrize("rule", RULES)
def test_a_house_rule_scores_as_it_says(rule):
    for cards, points, *line in RULES[rule]:
        assert scored("", cards, *line, rule=rule).points == points, cards


def test_the_other_house_rules():
    assert board(rule="five-down").grid.count(None) == 20
    after_a_straight = {"rule": "no-repeats", "past": Past(on_grid=(Hand.STRAIGHT,))}
    assert [scored("", cards, **after_a_straight).points for cards in (STRAIGHT, FLUSH)] == [60, 50]


def test_points_are_added_then_multiplied_and_the_house_rule_comes_last():
    more, factor = CHARMS["ladder"].amount(1), CHARMS["horseshoe"].amount(1)
    assert scored("horseshoe ladder", STRAIGHT, rule="spades-half").steps == (
        ("hand", 120),
        ("ladder", 120 + more),
        ("horseshoe", (120 + more) * factor),
        ("spades-half", (120 + more) * factor // 2),
    )


def test_a_line_scores_as_the_hand_that_pays_it_best():
    assert scored("boots", FULL).hand is Hand.TWO_PAIR


def test_the_charms_that_made_a_hand_are_named():
    playing = board("clover rose ladder jester", "2h 5d 9h Kd Kc")
    for cell in ROW:
        playing = playing.play(cell)
    assert playing.rules.helpers(playing.finished[0], playing.grid, playing.wild) == ["clover", "rose"]
