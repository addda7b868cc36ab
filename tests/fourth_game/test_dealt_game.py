"""Each part that docs/adding-a-game.md offers to a new game works with no edit to shared code."""

import datetime
import json

import pytest

from game.cli import main
from game.rules.cards import parse_cards
from game.scenes.games.registry import GAMES
from game.storage.daily import DailyResult
from game.ui.atlas import load_atlas
from tests.fourth_game.three_cards import ThreeKind, points
from tests.scenes.checks import layout_faults

DAY = datetime.date(2027, 1, 31)


@pytest.fixture(autouse=True)
def medal_pictures(monkeypatch):
    def with_its_pictures(sheet):
        pictures = load_atlas(sheet)
        return {**pictures, "third-time": pictures["cup"], "no-third-time": pictures["no-cup"]}

    monkeypatch.setattr("game.ui.medals.load_atlas", with_its_pictures)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    def with_its_pictures(sheet):
        pictures = load_atlas(sheet)
        return {**pictures, "third-time": pictures["cup"], "no-third-time": pictures["no-cup"]}

    monkeypatch.setattr("game.ui.medals.load_atlas", with_its_pictures)
    monkeypatch.setitem(GAMES, "three", ThreeKind())


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_it_has_a_daily_deal_and_a_mark_in_the_calendar(play, size):
    player = play(size=size)
    player.context.today = lambda: DAY
    for kind in GAMES.values():
        kind.daily_results(player.context.profile)[DAY.replace(day=20)] = DailyResult(1, 1)
    player.choose("daily", "three", "go", "go", "go")
    assert player.game["deal"] == 920270131
    player.choose("menu", "title", "daily")
    player.wait(1)
    assert "♣" in player.text and ", best " in player.text and list(layout_faults(player)) == []


def test_its_deals_assist_other_games_and_theirs_assist_it(play):
    play("--play three --deal 7").press("go")
    play("--play attack --deal 8").press("go")
    assert (
        play("--play solitaire --deal 7").game["assisted"] and play("--play three --deal 8").game["assisted"]
    )


def test_its_option_is_a_row_of_settings_and_is_saved_in_its_record(play, tmp_path):
    player = play("--play three")
    assert "Score 0" in player.text
    player.choose("menu", "settings", "play", "shows-score")
    assert "Score 0" not in play("--play three").text
    assert json.loads((tmp_path / "save.json").read_text())["three"]["options"] == {"shows_score": False}


def test_a_release_without_it_keeps_its_record(play, monkeypatch):
    play("--play three --deal 7").press("go")
    monkeypatch.delitem(GAMES, "three")
    player = play()
    assert "save" not in player.text.lower()
    player.choose("solitaire", "cell-0")
    monkeypatch.setitem(GAMES, "three", ThreeKind())
    game = play("--play three").game
    assert (game["deal"], len(game["cards"])) == (7, 1)


def test_its_flag_and_its_advisor_reach_the_command_line(play, capsys):
    assert len(play("--turns 2").game["cards"]) == 2
    assert main(["advise", "three", "--json", "2c", "3c", "4c"]) == 0
    assert json.loads(capsys.readouterr().out) == {"score": points(parse_cards("2c 3c 4c"))}


@pytest.mark.parametrize("size", ["240x240", "320x320", "1280x720"])
def test_its_medal_is_won_and_stands_on_the_shelf(play, size):
    player = play("--play three", size)
    player.do("go go go")
    player.wait(5)
    player.choose("menu", "title", "circuit", "shelf")
    player.wait(5)
    assert player.context.profile.medals.progress["third-time"] == 1
    assert list(layout_faults(player)) == []
