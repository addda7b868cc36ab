"""What a new player must be told, and must not be left to guess."""

import pytest

from game.ui.focus import Look
from tests.scenes.checks import layout_faults


def test_the_first_puzzle_shows_the_score_and_answers_hint_under_the_hosts_words(play):
    player = play("--size 240x240")
    player.choose("go")
    assert "SCORE 270/310" in player.look()["text"] and "hint" not in player.look()["targets"]
    player.press("hint")
    assert "Hints unlock after 2 more tries" in player.look()["text"]


def test_a_lost_match_says_so_and_its_gold_button_is_again(play):
    player = play("--size 240x240")
    player.context.go.challenge(10)
    screen = player.context.stack.top
    while screen.attempt.stars != 0:  # each try has new cards, and careless play seldom wins
        if screen.ending:
            player.choose("again")
        player.do("select " * 25)
        player.wait(20)
    lead, text = screen.attempt.game.lead, player.look()["text"]
    assert (f"You lose by {-lead}" if lead else "A draw") in text
    assert (
        [target.id for target in screen.targets() if target.look is Look.GOLD] == [player.focus] == ["again"]
    )
    assert list(layout_faults(player)) == []


@pytest.mark.parametrize("size", ["240x240", "320x320", "1280x720"])
def test_the_icons_of_the_title_and_the_menu_have_names(play, size):
    player = play(f"--size {size}")
    assert {"Shelf", "Statistics", "Settings", "Help", "Quit"} <= set(player.look()["text"])
    player.choose("solitaire", "menu")
    assert list(layout_faults(player)) == []
    assert {"Statistics", "Settings", "Help", "Home", "Quit"} <= set(player.look()["text"])
