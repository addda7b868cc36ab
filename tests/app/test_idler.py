import copy

import pytest

from game.app.idler import Idler
from game.ui import sprites
from tests.support import pixels


def idle_until_done(player):
    idler = Idler(player.context)
    for _ in range(60):
        idler.work()
        if not idler.has_work:
            return
    pytest.fail("the chores never end")


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
@pytest.mark.parametrize(
    ("flags", "commands"),
    [
        ("", ""),
        ("--play solitaire", ""),
        ("--play solitaire --deal daily", "select " * 25),
        ("--play video", "go"),
        ("--play attack --mode slider", ""),
        ("--play attack --deal 3", "go " * 8),
    ],
)
def test_idle_work_cannot_be_seen_heard_or_stored(play, monkeypatch, flags, commands, size):
    player = play(flags, size)
    player.do(commands)
    player.wait(5)
    before = player.look(), pixels(player.picture()), copy.deepcopy(player.context.profile)
    cues = []
    monkeypatch.setattr(player.context.speaker, "play", cues.append)
    idle_until_done(player)
    assert not player.context.thinker.busy
    player.context.stack.top.changed()
    assert (player.look(), pixels(player.picture()), player.context.profile) == before
    assert cues == []


@pytest.mark.parametrize("game", ["solitaire", "video", "attack"])
def test_a_rehearsed_menu_has_no_text_left_to_make(play, game):
    player = play(f"--play {game}")
    player.look()
    sprites.text.cache_clear()
    idle_until_done(player)
    made = sprites.text.cache_info().misses
    player.press("menu")
    assert "Resume" in player.text and sprites.text.cache_info().misses == made > 0
