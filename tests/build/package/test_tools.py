import math
import sys
import wave
from array import array

import pytest

from build.package import smoke, tools
from build.package.driver import Game
from game.cues import Cue
from game.storage.packs import BUILT_IN_SOUND_SETS, built_in_sound


def stereo(samples):
    return array("h", (round(sample) for sample in samples for _ in "LR")).tobytes()


def sine(hertz):
    return stereo(3000 * math.sin(math.tau * hertz * index / 44100) for index in range(9000))


def test_the_tone_is_told_from_silence_and_other_tones():
    assert smoke.holds_tone(bytes(5000) + sine(3150))
    assert not smoke.holds_tone(sine(3000))
    assert not smoke.holds_tone(bytes(40000))
    assert not smoke.holds_tone(stereo([500] * 9000))


@pytest.mark.parametrize("sound_set", BUILT_IN_SOUND_SETS)
def test_falling_back_on_our_own_sound_does_not_pass_for_the_tone(sound_set):
    with wave.open(str(built_in_sound(sound_set, Cue.MOVE))) as file:
        repeat = 44100 // file.getframerate()
        samples = array("h", file.readframes(file.getnframes()))
    assert not smoke.holds_tone(stereo(sample for sample in samples for _ in range(repeat)) + bytes(40000))


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ("print('no module named cards'); exit(1)", "(?s)without answering.*no module named cards"),
        ("print('{}'); exit(4)", "exit status 4"),
        ("import warnings; print('{}'); warnings.warn('no sprites')", "no sprites"),
    ],
)
def test_a_game_that_fails_or_complains_fails_the_smoke_test(tmp_path, program, message):
    with pytest.raises(tools.BuildError, match=message):
        Game.storing_in(tmp_path, sys.executable, "-c", program).advise("video", "")


def test_a_tool_is_fetched_once_for_each_recipe_and_again_after_a_failure(tmp_path, monkeypatch):
    monkeypatch.setattr(tools.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    made = []

    def make(folder):
        folder.mkdir()
        made.append(folder)
        tools.expect(len(made) > 1, "the network went away")

    with pytest.raises(tools.BuildError):
        tools.cached("tool", ["1.0"], make)
    folders = [tools.cached("tool", [version], make) for version in ("1.0", "1.0", "2.0")]
    assert made == folders
    assert folders[1] != folders[2]


def test_a_missing_program_names_its_package(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(tools.BuildError, match="install qemu-user-static"):
        tools.require("qemu-aarch64-static", "qemu-user-static")


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_a_game_that_hangs_is_ended_with_its_children(tmp_path, monkeypatch):
    monkeypatch.setattr("build.package.driver.PATIENCE", 0.1)
    with pytest.raises(tools.BuildError, match="without answering"):
        Game.storing_in(tmp_path, "sh", "-c", "sleep 3600; exit").advise("video", "")


@pytest.mark.slow
def test_a_new_game_is_played_with_no_script_of_its_own(tmp_path):
    smoke._any_game(Game.from_source(tmp_path), "solitaire")
    stuck = """import sys\nfor line in sys.stdin: line == "state\\n" and print('{"game": 1}', flush=True)"""
    with pytest.raises(tools.BuildError, match="did not move on"):
        smoke._any_game(Game.storing_in(tmp_path, sys.executable, "-c", stuck), "solitaire")
