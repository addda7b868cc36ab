"""Video Poker's goals, and its summary of luck and skill."""

import re
from random import Random

import pytest

from game.rules.goals import GOALS, PARTS, Climb
from game.rules.purse import BETS, HAND_COUNTS
from game.scenes.games.video.luck import luck_entries
from game.storage.video import Outcome
from tests.scenes.checks import layout_faults

FULL_HOUSE = "Qh Qc Qs Kd 3h 4d 4c"  # it pays 8 bets, with the queens held
LOSER = "2c 4d 6h 8s Tc 3d 5h 7s 9c Kd"


def hand(player, *held):
    player.choose("go", *(f"card-{position}" for position in held), "go")
    player.wait(5)


def test_the_size_of_the_bets_and_the_number_of_hands_buy_nothing():
    random, least, any_size = Random(1), Climb(), Climb()
    for _ in range(3000):
        pays, wager = random.choice((0, 0, 0, 1, 1, 2, 4)), random.choice(BETS) * random.choice(HAND_COUNTS)
        before, least, any_size = least, least.after(1, pays), any_size.after(wager, wager * pays)
        assert least == any_size and least.lead >= 0 and least.reached >= before.reached
    assert least.reached == len(GOALS) and least.next_goal is None


def test_one_hand_of_several_counts_for_its_share():
    assert Climb(PARTS).after(wager=15, pay=10) == Climb(PARTS * 2 // 3)


def test_a_goal_is_announced_once_and_kept_through_losses_a_reset_and_leaving(play, stack_deck):
    player = play("--play video --size 240x240")
    assert {"Goal: Pocket money", "0/5 bets ahead"} <= set(player.look()["text"])
    stack_deck(FULL_HOUSE)
    hand(player, 0, 1, 2)
    assert {"★ Pocket money reached", "7 bets ahead"} <= set(player.look()["text"])
    stack_deck(LOSER)
    for _ in range(3):
        hand(player)
    player.context.profile.video.reset_statistics()
    player.choose("menu", "title", "video")
    assert {"Goal: Piggy bank", "4/10 bets ahead"} <= set(player.look()["text"])


def test_a_reset_also_ends_the_sitting(play, stack_deck):
    player = play("--play video")
    stack_deck(LOSER)
    for _ in range(2):
        player.context.profile.video.reset_statistics()
        hand(player)
        player.wait(1)
    assert player.context.profile.video.last_sitting.deals == 1


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_the_menu_tells_luck_from_skill(play, stack_deck, size):
    player = play(f"--play video --mode jacks --size {size}")
    player.press("menu")
    assert "LUCK" not in player.text
    player.press("back")
    stack_deck("Ts Js Qs Ks As 9s")
    hand(player, 0, 1, 2, 3)
    player.press("menu")
    player.wait(1)
    # The 47 draws make a straight flush, seven flushes, six straights and nine high pairs.
    held = 5 * (50 + 7 * 6 + 6 * 4 + 9 * 1) / 47
    text = player.look()["text"]
    for name, amount in (
        ("Average with the best holds", "+$3,995.00"),
        ("Skill: the cards you held", f"-${4000 - held:,.2f}"),
        ("Luck: the cards you drew", f"+${250 - held:.2f}"),
        ("Your result", "+$245.00"),
    ):
        assert text[text.index(name) - 1] == amount
    assert not list(layout_faults(player))
    player.choose("title", "video")
    hand(player, 0, 1, 2, 3, 4)
    record = player.context.profile.video
    assert (record.last_sitting.deals, record.last_sitting.given_up, record.outcome.deals) == (1, 0, 2)


def test_the_three_sums_make_the_result_to_the_cent():
    random = Random(2)
    for _ in range(300):
        outcome = Outcome(9, 45, random.randrange(90), random.uniform(20, 70), random.uniform(0, 9))
        *parts, result = (int(re.sub("[$.,]", "", entry.amount)) for entry in luck_entries(outcome))
        assert sum(parts) == result == 100 * (outcome.paid - 45)
