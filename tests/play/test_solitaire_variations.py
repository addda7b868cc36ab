"""Waste, Reserve and Shuffle as they are played. `choose` uses the wheel alone."""

import pytest

from build.bench.solitaire_players import computer_game
from game.storage.solitaire import SolitaireRecord

every_variation = pytest.mark.parametrize("mode", ["waste", "reserve", "shuffle"])
OPENINGS = {"waste": ["cell-3", "discard"], "reserve": ["cell-3", "reserve"], "shuffle": ["cell-3", "cell-9"]}


def test_five_cards_can_be_discarded_and_undo_brings_one_back(play):
    player = play("--play solitaire --mode waste --cards 'As Ks Qs Js Ts 9s'")
    player.choose(*["discard"] * 6)
    assert (player.game["discards"], player.game["card"]) == (0, "9s")
    assert "No discards are left" in player.text
    player.press("undo")
    assert (player.game["discards"], player.game["card"]) == (1, "Ts")


def test_the_reserves_top_card_is_taken_or_put_back(play):
    player = play("--play solitaire --mode reserve --cards 'As Ks Qs'")
    player.choose("take")
    assert "The reserve is empty" in player.text
    player.choose("reserve", "reserve", "take")
    assert player.look()["label"].startswith("King of spades to")
    player.choose("take")
    assert player.look()["label"].startswith("Queen of spades to")
    player.choose("take", "cell-7")
    assert (player.game["grid"][7], player.game["reserve"], player.game["card"]) == ("Ks", ["As"], "Qs")


def test_with_a_card_picked_up_the_wheel_stays_on_the_grid_and_back_lets_it_go(play):
    player = play("--play solitaire --mode shuffle --deal 1")
    player.choose("cell-1")
    player.do("prev prev prev")
    assert (player.focus, player.game["selected"]) == ("cell-23", 1)
    player.press("back")
    assert (player.scene, player.game["selected"]) == ("solitaire", None)


@pytest.mark.slow
@every_variation
def test_it_is_saved_beside_the_american_game(play, mode):
    player = play(f"--play solitaire --mode {mode} --deal 4")
    player.choose(*OPENINGS[mode])
    before = player.game
    assert play("--play solitaire --mode american").game["grid"] == [None] * 25
    assert play(f"--play solitaire --mode {mode}").game == before


@pytest.mark.stress
@every_variation
def test_following_the_hints_plays_the_computers_game_which_computer_play_repeats(play, mode):
    player = play(f"--play solitaire --mode {mode} --deal 4")
    while not player.game["over"]:
        player.press("hint")
        player.wait(0)
        while player.game["advice"]:
            player.press("select")
    score, statistics = player.game["score"], player.context.profile.record(SolitaireRecord).statistics
    assert score == computer_game(mode, 4)[0] == player.game["high"]
    assert list(statistics) == [mode] and "review" not in player.look()["targets"]
    player.choose("computer")
    player.wait(8)
    player.press("go")
    assert player.game["computer"] == {"grid": player.game["grid"], "score": score}
    assert "A draw" in player.text and statistics[mode].draws == 1


def test_a_deal_that_shuffle_has_shown_is_no_longer_fresh(play):
    assert not play("--play solitaire --mode shuffle --deal 4").game["assisted"]
    assert play("--play solitaire --mode classic --deal 4").game["assisted"]
