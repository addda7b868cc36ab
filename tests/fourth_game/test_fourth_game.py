"""A game that shared code has never heard of works everywhere, once it is in the registry."""

import json

import pytest

from game.cli import main
from game.scenes.games.registry import GAMES
from tests.fourth_game.high_card import HighCardKind
from tests.scenes.checks import layout_faults


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "high_card", HighCardKind())


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_it_reaches_the_title_the_menu_statistics_help_and_a_save(play, tmp_path, size):
    def shows(words):
        return words in player.text and list(layout_faults(player)) == []

    player = play(size=size)
    player.turn_to("high_card")
    assert shows("High Card")
    player.choose("high_card", "go", "go", "menu")
    assert shows("Turn a card")
    player.choose("new", "menu", "statistics")
    assert shows("Turned") and "3" in player.look()["text"]
    player.choose("back", "help")
    assert shows("An ace is a win")
    player.choose("back", "mode")
    assert shows("One deck")

    player = play(size=size)
    assert json.loads((tmp_path / "save.json").read_text())["high_card"]["turned"] == 3
    assert "High Card" in player.look()["label"]
    player.choose("settings", "reset", "reset-high_card", "yes")
    assert play("--play high_card --mode plain").game["turned"] == 0


def test_its_record_mends_itself(play, tmp_path):
    (tmp_path / "save.json").write_text('{"version": 2, "high_card": {"turned": 2, "aces": 9}}')
    player = play("--play high_card", "1280x720")
    assert "high_card.aces" in player.text and player.context.profile.high_card.aces == 2


def test_the_command_line_knows_it(capsys):
    assert main(["--help"]) == 0 and "high_card  plain" in capsys.readouterr().out
    assert main(["--play", "high_card", "--mode", "fancy"]) == 2 and "from plain" in capsys.readouterr().err
