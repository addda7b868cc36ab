"""Where the wheel stops, and how far a fast spin goes. Notches come as SDL's events, on a made-up clock."""

from random import Random

import pytest

from build.bench.wheel import FAST, SLOW, THOUGHT, Hand


def stops(player, command="next"):
    seen = [player.focus]
    while player.press(command) or player.focus != seen[0]:
        seen.append(player.focus)
    return seen


def visited(hand, *gaps, direction=1):
    return [hand.notch(direction, gap) or hand.player.focus for gap in gaps]


def attack(play, level):
    player = play(f"--play attack --mode {level} --deal 6")
    player.press("go")
    return player


@pytest.mark.parametrize(
    ("level", "cells"),
    [
        ("adjacent", [7, 8, 12, 2, 6]),
        ("adjacent", [0, 1, 5]),
        ("any", [7, *range(10, 20), *range(5)]),
    ],
)
def test_with_a_card_picked_the_wheel_stops_only_where_a_switch_does_something(play, level, cells):
    player = attack(play, level)
    player.choose(f"cell-{cells[0]}")
    assert stops(player) == [f"cell-{cell}" for cell in cells]
    player.press("select")
    assert set(stops(player)) == set(player.look()["targets"])


def test_the_second_time_round_the_wheel_also_stops_in_the_picked_cards_own_row(play):
    player = attack(play, "any")
    first, second = player.game["grid"][:2]
    player.choose("cell-0", "cell-1")
    assert player.game["grid"][:2] == [second, first]


def test_the_wheel_goes_on_from_a_card_that_another_device_went_to(play):
    player = attack(play, "adjacent")
    player.choose("cell-7")
    player.do("right right next")
    assert player.focus == "cell-12"


def test_undo_and_the_hint_are_one_notch_back_from_the_first_card(play):
    assert stops(attack(play, "any"), "prev")[:2] == ["cell-0", "undo"]
    player = play("--play video")
    player.press("go")
    assert stops(player, "prev")[:2] == ["card-0", "hint"]


@pytest.mark.parametrize(("mode", "button"), [("waste", "discard"), ("reserve", "reserve")])
def test_putting_a_card_aside_is_one_notch_back_from_where_it_appears(play, mode, button):
    player = play(f"--play solitaire --mode {mode} --deal 6")
    for presses in ("next next select", "prev select", "next select", "select"):
        player.do(presses)
        cell = player.focus
        assert stops(player, "prev")[:2] == [cell, button]


def test_a_spin_strides_and_a_slow_notch_or_a_turn_back_is_one_step(play):
    hand = Hand(attack(play, "any"), Random(0))
    assert visited(hand, THOUGHT, FAST, FAST, SLOW, 0.09) == [f"cell-{cell}" for cell in (1, 4, 7, 8, 9)]
    assert visited(hand, FAST, direction=-1) == ["cell-8"]


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(
    "game", ["attack --mode any", "attack --mode slider", "video", "solitaire --mode shuffle"]
)
def test_a_spin_never_lands_on_a_button(play, game, direction):
    player = play(f"--deal 6 --play {game}")
    if "shuffle" not in game:
        player.press("go")
    hand = Hand(player, Random(0))
    for start in player.look()["targets"]:
        player.turn_to(start)
        _, *spun = visited(hand, THOUGHT, *[FAST] * 8, direction=direction)
        assert {stop.split("-")[0] for stop in spun} <= {"cell", "card", "row", "column"}


def test_a_spin_stops_at_the_last_card_of_a_hand(play):
    player = play("--play video")
    player.press("go")
    assert visited(Hand(player, Random(0)), THOUGHT, *[FAST] * 5, SLOW)[-3:] == ["card-4", "card-4", "go"]


def test_in_a_list_a_fast_notch_is_one_row(play):
    player = play("--play video")
    player.press("menu")
    rows = stops(player)
    assert visited(Hand(player, Random(0)), THOUGHT, *[FAST] * 4) == rows[1:6]
