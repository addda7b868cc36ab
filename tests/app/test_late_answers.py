"""Background work in real time, where an answer may come after the player has moved on."""

import threading

import pytest

from game.storage.video import VideoRecord
from game.ui.own_deck import DeckPictures
from tests.support import PATIENCE, eventually


@pytest.fixture
def slow_deck(monkeypatch):
    """A deck that stays half loaded until it is let through. Lists the loads that were begun."""
    through, loads = threading.Event(), []

    def load(deck):
        loads.append(deck.name)
        while not through.wait(0.005):
            yield 0.5

    monkeypatch.setattr(DeckPictures, "load", load)
    yield through, loads
    through.set()


def in_real_time(player):
    player.application.finish_thinking = lambda everything: None

    def pass_a_step():
        player.context.jobs.deliver()
        player.context.stack.top.changed()
        return player.look()

    return pass_a_step


@pytest.mark.slow
def test_a_closed_screens_answer_draws_no_hand(play):
    player = play("--play video")
    player.context.change_options(VideoRecord, trainer="before")
    player.press("go")
    player.press("hint")
    player.wait(0)
    player.press("hint")
    player.choose("hold-0")
    gate, step = threading.Event(), in_real_time(player)
    player.context.jobs.submit("busy", lambda: gate.wait(PATIENCE), lambda _: None)
    player.do("go menu")
    player.choose("title", "video")
    gate.set()
    eventually(lambda: step() and not player.context.jobs.busy)
    record = player.context.profile.video
    assert (player.game["phase"], record.cash, record.total.played) == ("hold", 95, 0)


def test_a_hint_does_not_wait_for_a_deck_whose_progress_shows(play, slow_deck):
    player = play("--play solitaire --deck slow")
    step = in_real_time(player)
    player.press("hint")
    eventually(lambda: step()["game"]["hint"] is not None)
    eventually(lambda: "Loading deck 50%" in step()["text"])
    slow_deck[0].set()
    eventually(lambda: "Loading deck 50%" not in step()["text"])


def test_another_back_loads_nothing_again_and_another_deck_stops_the_load(play, slow_deck):
    player = play("--deck slow")
    step = in_real_time(player)
    eventually(lambda: step() and slow_deck[1])
    player.context.change_settings(card_back="waves")
    step()
    player.context.change_settings(deck="standard")
    step()
    assert slow_deck[1] == ["slow"] and not player.context.jobs.busy
