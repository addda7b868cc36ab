import array
import wave

import pytest

from build.sounds.master import LOUDNESS, SETS, mastered
from build.sounds.synth import RATE, hertz, loudness
from game.cues import Cue
from game.resources import ASSETS
from game.storage.packs import BUILT_IN_SOUND_SETS, built_in_sound

each_set = pytest.mark.parametrize("name", BUILT_IN_SOUND_SETS)


def shipped(name, cue):
    with wave.open(str(built_in_sound(name, cue))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array.array("h", file.readframes(file.getnframes()))


def decibels(samples):
    return loudness([sample / 32767 for sample in samples])


def test_notes_have_their_pitches():
    assert [hertz(note) for note in ("A4", "C4", "Bb3", "F#5")] == pytest.approx(
        [440, 261.6, 233.1, 740], 0.001
    )


@pytest.mark.stress
@each_set
def test_the_shipped_sounds_are_what_the_notes_make(name):
    composed = SETS[name]()
    assert (
        sorted(path.stem for path in (ASSETS / "sounds" / name).iterdir()) == sorted(composed) == sorted(Cue)
    )
    for cue, samples in composed.items():
        pairs = zip(mastered(cue, samples), shipped(name, cue), strict=True)
        assert max(abs(made - kept) for made, kept in pairs) <= 1, cue  # sines differ a little by platform


@pytest.mark.slow
@each_set
def test_sounds_are_level_and_neither_click_nor_clip(name):
    for cue in Cue:
        samples = shipped(name, cue)
        assert max(map(abs, samples[:3] + samples[-3:])) < 33, cue
        assert max(map(abs, samples)) < 0.7 * 32767, cue
        assert decibels(samples) == pytest.approx(LOUDNESS[cue], abs=0.1), cue


@each_set
def test_bigger_wins_are_longer_and_louder(name):
    ladder = [shipped(name, cue) for cue in (Cue.MOVE, Cue.PUSH, Cue.WIN, Cue.BIG_WIN, Cue.JACKPOT)]
    assert sorted(ladder, key=len) == ladder == sorted(ladder, key=decibels)
