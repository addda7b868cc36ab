"""Poker Attack's moments come in order, give nothing away, and keep no one waiting."""

import subprocess
import sys

import pytest

from build.paths import ROOT
from build.protocol import targets_of
from build.screenshots.moves import FOUR_ROYALS, best_attack_moves
from game.engine.scene import Pace


@pytest.fixture
def listen(monkeypatch):
    def to(player):
        cues = []
        player.wait(0)
        monkeypatch.setattr(player.application.speaker, "play", cues.append)
        return cues

    return to


def texts(player):
    """Of each step until all is at rest."""
    seen = [player.look()["text"]]
    while player.application.stack.top.motion.moving:
        seen.append(player.look()["text"])
    return seen


def first(seen, words):
    return next(step for step, text in enumerate(seen) if any(words in line for line in text))


def test_the_hands_are_named_only_once_the_cards_are_up(play):
    player = play(f"--play attack --cards '{FOUR_ROYALS}'")
    player.press("go")
    assert player.game["round_score"] == 2000
    seen = texts(player)
    assert first(seen, "Royal") == first(seen, "2000") >= 10


def test_a_row_is_named_as_its_card_lands_and_then_counted(play):
    player = play("--play attack --cards 'As Ks Qs Js 2d Ts 3c 5h 7d 9c 2c 4h 6d 8c Jh 3d 5c 7h 9d Qc'")
    player.choose("go", "cell-4", "cell-5")
    seen = texts(player)
    totals = [text[text.index("THIS ROUND") + 1] for text in seen]
    assert 0 < first(seen, "Royal flush") < totals.index("500")


@pytest.mark.slow
def test_a_perfect_round_is_tallied_then_stamped_then_named(play, listen):
    player = play("--play attack --deal 77")
    player.press("go")
    player.choose(*targets_of(best_attack_moves(player)))
    player.turn_to("go")
    cues = listen(player)
    player.press("select")
    seen = texts(player)
    order = [
        first(seen, words) for words in ("Finish", "Row 1", "Best possible", "You made", "Perfect round")
    ]
    assert order == sorted(set(order))
    assert cues == ["tally-2", "tally-4", "tally-6", "tally-8", "star", "star", "star", "big-win", "coins"]
    player.wait(2)  # while the medals are read
    assert player.application.stack.top.pace is Pace.STILL


@pytest.mark.slow
def test_three_rounds_stand_together_and_a_place_in_the_list_is_told_last(play):
    player = play("--play attack --deal 77")
    player.do("go " * 8)
    seen = texts(player)
    assert {"20/230", "40/240", "20/210", "80", "680", "New best score"} <= set(seen[-1])
    assert first(seen, "20/210") < first(seen, "Sign score") == first(seen, "You made")


def test_a_press_ends_the_story_with_one_sound_and_does_its_own_work(play, listen):
    player = play(f"--play attack --cards '{FOUR_ROYALS}'")
    player.do("go next")
    cues = listen(player)
    player.do("go go")
    assert (player.game["round"], cues) == (2, ["jackpot", "deal"])


@pytest.mark.parametrize(("seconds", "cue"), [(0, "lose"), (90, "time-up")])
def test_with_reduced_motion_the_results_are_there_at_once(play, listen, seconds, cue):
    player = play("--play attack --deal 77")
    player.context.change_settings(reduced_motion=True)
    player = play("--play attack")
    player.press("go")
    cues = listen(player)
    player.wait(seconds) if seconds else player.press("go")
    assert "Best possible" in player.text and ("Time's up" in player.text) == bool(seconds)
    assert [each for each in cues if each != "tick"] == [cue]
    assert not player.application.stack.top.motion.moving


def test_the_results_come_back_at_rest_after_a_restart(play):
    play("--play attack --deal 77").do("go go")
    player = play("--play attack")
    player.wait(10)
    player = play("--play attack")
    assert {"Row 4", "Best possible", "230"} <= set(player.look()["text"])


def test_the_music_stops_for_a_pause(play):
    player, attending = play("--play attack"), []
    for choice in ("go", "pause", "go"):
        player.choose(choice)
        player.look()
        attending.append(player.application.speaker._wanted.attending)
    assert attending == [True, False, True]


@pytest.mark.slow
def test_a_start_loads_nothing_that_only_a_story_draws(tmp_path):
    code = (
        "import sys, pathlib, build.player as p\n"
        "with p.playing(pathlib.Path(sys.argv[1]), '--mute', '--play', 'attack') as player:\n"
        "    player.look(); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True).split())
    assert "game.ui.stories" in loaded
    assert not loaded & {f"game.ui.{name}" for name in ("headline", "lines", "prizes", "results", "wins")}
