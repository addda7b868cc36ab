"""A game on cards that any game has shown is assisted."""

import json

import pytest

from game.storage.video import VideoRecord
from tests.play.test_daily import DAY, open_daily

SHOWINGS = {
    "solitaire": ("--play solitaire", "select"),
    "shuffle": ("--play solitaire --mode shuffle", ""),
    "match": ("--rival 1", "select"),
    "attack": ("--play attack", "go"),
    "video practice": ("--play video", "go"),
    "stacked practice": ("--play solitaire --cards As", "select"),
}


def show(play, way, deal):
    arguments, presses = SHOWINGS[way]
    play(f"{arguments} --deal {deal}").do(presses)


@pytest.mark.parametrize("way", SHOWINGS)
@pytest.mark.parametrize("game", ["solitaire", "attack"])
def test_a_deal_that_was_shown_before_is_assisted(play, way, game):
    show(play, way, 20270131)
    assert play(f"--play {game} --deal 20270131").game["assisted"]
    assert not play(f"--play {game} --deal 20270130").game["assisted"]


@pytest.mark.parametrize(("waiting", "other"), [("solitaire", "attack"), ("attack", "shuffle")])
def test_a_game_is_assisted_if_its_deal_is_shown_while_it_waits(play, waiting, other):
    show(play, waiting, 7)
    assert not play(f"--play {waiting}").game["assisted"]
    show(play, other, 7)
    game = play(f"--play {waiting}").game
    assert (game["deal"], game["assisted"]) == (7, True)


def test_cards_that_stay_face_down_are_not_seen(play):
    play("--play attack --deal 7")
    assert not play("--play solitaire --deal 7").game["assisted"]


def test_practice_on_any_deal_is_remembered_for_the_run(play):
    player = play("--play video --deal 7")
    player.press("go")
    player.choose("menu", "title", "solitaire", "menu", "deal", "key-7", "go")
    assert (player.game["deal"], player.game["assisted"]) == (7, True)


def test_an_exam_shows_its_deal(play):
    open_daily(play, DAY).choose("video")
    assert play("--play attack --deal 220270131").game["assisted"]


@pytest.mark.parametrize(("deal", "assisted"), [(220270131, True), (220270130, False)])
def test_an_exam_on_a_practised_deal_is_marked_in_its_results_and_the_calendar(play, deal, assisted):
    show(play, "video practice", deal)
    player = open_daily(play, DAY)
    player.choose("video")
    player.do("go go " * 5)
    player.wait(10)
    assert ("assisted" in player.text.lower()) == assisted
    assert ("(assisted), out of 5" in open_daily(play, DAY).text) == assisted


def test_a_match_of_the_circuit_shows_its_deal_and_is_assisted_by_another_game_on_it(play):
    def open_match():
        player = play()
        player.context.go.challenge(10)
        return player

    player = open_match()
    player.press("select")
    deal = player.game["deal"]
    assert not open_match().game["assisted"]
    player = play(f"--play attack --deal {deal}")
    player.press("go")
    assert player.game["assisted"] and open_match().game["assisted"]


def test_dailies_that_shared_a_deal_in_format_2_stay_unassisted(play, tmp_path):
    day, deal = str(DAY), 20270131
    daily = {"mode": "classic", "deal": deal, "day": day, "moves": ["place 0"]}
    old = {
        "version": 2,
        "solitaire": {"games": {"daily": daily}, "current": "daily", "played": [deal]},
        "attack": {"played": [deal]},
        "video": {"daily": {"begun": {day: {}}}},
    }
    (tmp_path / "save.json").write_text(json.dumps(old))
    for _ in range(2):
        game = play("--play solitaire").game
        assert (game["deal"], game["assisted"]) == (deal, False) and game["grid"][0]
    player = open_daily(play, DAY)
    player.choose("video")
    player.do("go go " * 5)
    (result,) = player.context.profile.record(VideoRecord).daily.results.values()
    assert not result.assisted
    assert play(f"--play solitaire --deal {deal}").game["assisted"]
