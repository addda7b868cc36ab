import random
from collections import Counter
from itertools import combinations
from statistics import fmean

import pytest

from game.advice.run.moves import best_move, play_out
from game.advice.run.odds import Odds
from game.advice.run.picks import best_offer
from game.background.work import finished
from game.rules.bits import bit_set
from game.rules.cards import DECK, parse_cards
from game.rules.deals import numbered_deck, stacked
from game.rules.hands import Hand
from game.rules.run.bends import Bends
from game.rules.run.board import Board
from game.rules.run.cardsets import ALL
from game.rules.run.charms import CHARMS, Family
from game.rules.run.effects import Past, Power
from game.rules.run.game import Run
from game.rules.run.ruleset import Held, rule_set


def dealt(charms, deal=1, rule="", top=""):
    rules = rule_set(tuple(map(Held, charms.split())), rule, 1)
    return Board.dealt(rules, Past(), stacked(parse_cards(top), numbered_deck(deal)))


@pytest.mark.parametrize("held", ["9c 9d 2h", "5h 6h 7h", "5c 6d 7h 8s", "2h 5h 9h Jh", "9c 9d 9h"])
@pytest.mark.parametrize("bends", [Bends(), Bends(wraps=True, skips=True)])
def test_the_odds_of_a_line_are_near_the_count_of_all_its_draws(held, bends):
    cards = bit_set(parse_cards(held))
    draws = list(combinations([card for card in DECK if not cards >> card & 1], 5 - cards.bit_count()))
    counts = Counter(max(bends.hands_in(cards | bit_set(draw), 0)) for draw in draws)
    chances = Odds(bends, ALL, ALL & ~cards).of(cards, 0)
    assert chances == pytest.approx([counts[hand] / len(draws) for hand in Hand], abs=0.005)


def test_the_hint_never_sees_the_cards_to_come():
    chance, board = random.Random(1), dealt("broom balloon magnet wand jester gloves flag")
    while not board.over:
        card, *rest = board.stock
        move = best_move(board, 2)
        assert best_move(board._replace(stock=(card, *chance.sample(rest, len(rest)))), 2) == move
        board = board.play(move)


@pytest.mark.slow
@pytest.mark.parametrize("charm", [key for key, charm in CHARMS.items() if charm.family is Family.POWER])
def test_the_hint_uses_each_power(charm):
    assert any(CHARMS[charm].effect(1).power in play_out(dealt(charm, deal), 4).used for deal in (1, 2))


def test_the_hint_follows_a_charm_that_asks_for_a_cell():
    assert best_move(dealt("flag", top="As")) in (0, 4, 20, 24)
    assert best_move(dealt("throne", top="Qs")) == 12 != best_move(dealt("throne", top="4s"))


def test_the_hint_switches_only_for_a_gain():
    board = dealt("gloves")
    for cell in range(25):
        board = board.play(cell)
    assert (
        board.play(best_move(board)).score > board.score and Power.SWITCH in board.play(best_move(board)).used
    )


@pytest.mark.slow
def test_with_no_charms_the_hint_scores_well():
    assert fmean(play_out(dealt("", deal)).score for deal in range(1, 41)) > 477


@pytest.mark.slow
def test_the_hint_strengthens_the_charm_that_the_others_feed():
    run = Run(
        1,
        phase="improve",
        room=5,
        passed=True,
        charms=(Held("mop"), Held("ladder"), Held("scissors", 3), Held("frog", 3)),
    )
    assert run.offer[finished(best_offer(run))] == Held("ladder", 2)
