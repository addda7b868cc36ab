import numpy as np
import pygame
import pytest

from build.sounds.music import LOUDNESS, performed, written_notes
from build.sounds.pieces import PIECES
from game.engine.sound_device import SoundDevice
from game.resources import ASSETS
from tests.support import eventually

DEVICE_RATE = 44100
each_piece = pytest.mark.parametrize("name", PIECES)


def shipped(name):
    return ASSETS / "music" / f"{name}.ogg"


def seconds_of(piece):
    return len(piece.parts[0].line.replace("|", " ").split()) * 30 / piece.tempo


def test_a_line_holds_and_rests():
    assert list(written_notes("C4 - . | E4+G4 - -")) == [(0, 2, ["C4"]), (3, 3, ["E4", "G4"])]


@each_piece
def test_every_part_fills_every_bar_of_about_a_minute(name):
    shapes = {tuple(len(bar.split()) for bar in part.line.split("|")) for part in PIECES[name].parts}
    assert len(shapes) == len(set(next(iter(shapes)))) == 1
    assert 55 <= seconds_of(PIECES[name]) <= 65


def test_all_the_music_is_under_a_megabyte():
    assert sorted((ASSETS / "music").iterdir()) == sorted(map(shipped, PIECES))
    assert sum(shipped(name).stat().st_size for name in PIECES) < 1_000_000


@pytest.mark.stress
@each_piece
def test_the_mixer_plays_the_notes_across_the_join_with_no_click_or_gap(name, tmp_path, monkeypatch):
    recording = tmp_path / "recording"
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    device = SoundDevice()
    assert device.open() and device.start_music(shipped(name), seconds_of(PIECES[name]) - 2, 0)
    started = recording.stat().st_size
    eventually(lambda: recording.stat().st_size > started + 5 * 4 * DEVICE_RATE)
    device.stop_music()
    device.close()
    heard = np.trim_zeros(np.fromfile(recording, np.int16)[::2])[: 4 * DEVICE_RATE] / 32768

    # The notes' own last and first seconds, laid against the recording where they fit best.
    loop = performed(PIECES[name])
    written = np.concatenate([loop[-DEVICE_RATE // 2 :], loop[: DEVICE_RATE // 2]])
    starts = range(DEVICE_RATE - 100, DEVICE_RATE + 100)
    start = min(starts, key=lambda start: np.std(heard[start::2][: len(written)] - written))
    assert np.std(heard[start::2][: len(written)] - written) < 0.1 * np.std(written)

    bends, join = np.abs(np.diff(heard, 2)), start + DEVICE_RATE
    assert bends[join - 50 : join + 50].max() < np.percentile(bends[1000:], 99)
    assert 20 * np.log10(loop.std()) == pytest.approx(LOUDNESS) and np.abs(loop).max() < 0.3
