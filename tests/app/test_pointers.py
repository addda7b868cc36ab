"""Double clicks and drags, by real SDL events."""

import pygame
import pytest

from build.protocol import middle_of
from tests.app.test_real_input import Hands
from tests.engine.rig import post


def click(hands, position, then_wait):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, button=1, pos=position, touch=False)
    hands.rest(then_wait)


def double_click(hands, target, gap):
    position = middle_of(hands.player.look(), target)
    click(hands, position, gap)
    click(hands, position, 1)


@pytest.mark.parametrize("gap", [0.05, 0.2, 0.4, 0.5])
def test_a_double_click_on_a_button_that_changes_is_one_action(play, gap):
    player = play("--play video --deal 1")
    hands = Hands(player)
    for phase in ("hold", "bet"):
        double_click(hands, "go", gap)
        assert player.game["phase"] == phase


def test_a_double_click_does_not_reach_into_the_screen_that_it_opens(play):
    player = play()
    double_click(Hands(player), "solitaire", 0.3)
    assert player.scene == "solitaire" and not any(player.game["grid"])


def test_steady_clicking_is_never_shut_out_and_steps_are_never_slowed(play):
    player = play("--play video --deal 1")
    hands = Hands(player)
    double_click(hands, "bet", 0.1)
    assert player.game["bet"] == 25
    for _ in range(3):
        click(hands, middle_of(player.look(), "go"), 0.4)
    assert player.context.stack.top.record.total.played == 1
    player.choose("menu", "settings")
    double_click(hands, "volume", 0.1)
    assert player.context.settings.volume == 9


def test_a_drag_scrolls_a_list_and_chooses_no_row(play):
    player = play()
    player.choose("settings", "page-down")
    player.turn_to("red-numbers")
    x, y = middle_of(player.look(), "red-numbers")
    for end in ((x, y - 60), (x + 40, y)):
        player.drag(x, y, *end)
    assert player.context.settings.red_numbers
    player.choose("controls")
    player.drag(100, 180, 100, 40)
    assert player.scene == "settings-controls" and "swap-ab" not in player.look()["targets"]
    player.drag(100, 40, 100, 200)
    assert "swap-ab" in player.look()["targets"]


def test_help_follows_a_drag_both_ways(play):
    player = play()
    player.choose("help")
    player.drag(100, 100, 100, 100)
    top = player.text
    player.drag(100, 200, 100, 60)
    assert player.text != top
    player.drag(100, 50, 100, 220)
    assert player.text == top


def test_a_loose_click_on_a_button_counts_and_a_drag_off_it_does_not(play):
    player = play("--play video --deal 1")
    x, y = middle_of(player.look(), "go")
    player.drag(x, y, 5, 100)
    assert player.game["phase"] == "bet"
    player.drag(x - 8, y, x + 8, y)
    assert player.game["phase"] == "hold"
