import array
import os
import subprocess
import sys
import threading
import time

import pygame
import pytest

from build.paths import ROOT
from game.engine import sound, sound_player
from game.engine.sound import Speaker
from game.engine.sound_device import SoundDevice
from tests.storage.packs.files import SOUND_SAMPLES, write, write_wav
from tests.support import PATIENCE, eventually

LEVEL = 8000


def samples_in(recording):
    data = recording.read_bytes() if recording.exists() else b""
    return array.array("h", data[: len(data) // 2 * 2])


def has_level(recording, level):
    return sum(abs(sample - level) < 80 for sample in samples_in(recording)) > 1000


@pytest.fixture
def recording(tmp_path, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "recording"))
    return tmp_path / "recording"


@pytest.fixture
def files(tmp_path):
    return {name: [write_wav(tmp_path / f"{name}.wav", 0.1, LEVEL)] for name in ("beep", "boop")}


@pytest.fixture
def speaker(recording, monkeypatch):
    # A busy machine must not make a test's sounds late.
    monkeypatch.setattr(sound, "LATE", PATIENCE)
    monkeypatch.setattr(sound, "CLOSE_WAIT", PATIENCE)
    speaker = Speaker()
    yield speaker
    speaker.close()
    assert pygame.mixer.get_init() is None


@pytest.mark.slow
@pytest.mark.parametrize(("volume", "level"), [(1, LEVEL), (0.25, LEVEL / 8)])
def test_a_sound_comes_out_at_its_volume(speaker, recording, files, volume, level):
    speaker.configure(files, volume)
    speaker.play("beep")
    eventually(lambda: has_level(recording, level))


@pytest.mark.slow
def test_the_device_is_released_and_taken_again(speaker, recording, files, monkeypatch):
    monkeypatch.setattr(sound_player, "LINGER", 0.05)
    speaker.configure(files, 1)
    for _ in range(2):
        speaker.play("beep")
        eventually(lambda: has_level(recording, LEVEL) and pygame.mixer.get_init() is None)
        time.sleep(0.05)
        recording.unlink()


@pytest.mark.slow
def test_the_device_stays_open_until_the_player_goes_away(speaker, recording, files, monkeypatch):
    assert 30 <= sound_player.LINGER <= 60
    monkeypatch.setattr(sound_player, "LINGER_AWAY", 0.01)
    speaker.configure(files, 1)
    speaker.play("beep")
    eventually(lambda: has_level(recording, LEVEL) and not any(samples_in(recording)[-20_000:]))
    assert pygame.mixer.get_init()
    speaker.attend(False)
    eventually(lambda: pygame.mixer.get_init() is None)


@pytest.fixture
def no_fade_in(monkeypatch):
    monkeypatch.setattr(sound_player, "MUSIC_FADE_IN", 0)


@pytest.mark.slow
def test_music_loops_at_its_own_volume_with_the_sounds_off(speaker, recording, files, no_fade_in):
    speaker.configure(files, 0)
    speaker.set_music(files["beep"], 1)
    eventually(lambda: sum(abs(sample - LEVEL) < 80 for sample in samples_in(recording)) > 3 * 8820)
    speaker.set_music(files["beep"], 0.25)
    eventually(lambda: has_level(recording, LEVEL / 8))
    speaker.set_music(files["beep"], 0)
    eventually(lambda: pygame.mixer.get_init() is None)


@pytest.mark.slow
def test_music_waits_for_the_player_and_goes_on_from_there(speaker, recording, tmp_path, no_fade_in):
    piece = write_wav(tmp_path / "piece.wav", 60, -LEVEL)
    with piece.open("r+b") as file:
        file.seek(44)
        file.write(array.array("h", [LEVEL] * 800))
    speaker.set_music([piece], 1)
    eventually(lambda: sum(sample < 0 for sample in samples_in(recording)) > 88200)  # a WAV seeks by seconds
    assert has_level(recording, LEVEL)
    speaker.attend(False)
    eventually(lambda: pygame.mixer.get_init() is None)
    recording.unlink()
    speaker.attend(True)
    eventually(lambda: has_level(recording, -LEVEL))
    assert not has_level(recording, LEVEL)


def test_broken_music_falls_back_and_is_named_once(speaker, recording, files, tmp_path, no_fade_in):
    speaker.set_music([write(tmp_path / "music.ogg", b"OggS"), *files["beep"]], 1)
    eventually(lambda: has_level(recording, LEVEL))
    assert list(map(str, speaker.take_problems())) == ["Sound music.ogg is broken: using ours"]


def test_music_that_is_off_or_unattended_starts_no_thread(speaker, files):
    before = set(threading.enumerate())
    speaker.set_music(files["beep"], 0)
    speaker.set_music((), 1)
    speaker.attend(False)
    speaker.set_music(files["beep"], 1)
    assert set(threading.enumerate()) <= before


@pytest.mark.slow
def test_a_sound_that_decodes_to_over_the_limit_is_refused(speaker, recording, files, tmp_path):
    speaker.configure({"beep": [write_wav(tmp_path / "long.wav", 32, -LEVEL), *files["beep"]]}, 1)
    speaker.play("beep")
    eventually(lambda: has_level(recording, LEVEL))
    assert list(map(str, speaker.take_problems())) == ["Sound long.wav is over 30 seconds: using ours"]


def test_nothing_is_opened_at_volume_zero_or_for_an_unknown_cue(speaker, recording, files):
    speaker.configure(files, 0)
    speaker.play("beep")
    speaker.configure(files, 1)
    speaker.play("unknown")
    speaker.close()
    assert not recording.exists()


def test_a_flood_of_cues_does_not_pile_up(speaker, recording, files, monkeypatch):
    monkeypatch.setattr(sound, "REPEAT_GAP", PATIENCE)
    speaker.configure(files, 1)
    for _ in range(5000):
        speaker.play("beep")
    eventually(lambda: has_level(recording, LEVEL))
    speaker.close()
    assert max(samples_in(recording)) < 1.5 * LEVEL


def test_a_broken_file_falls_back_and_is_named_without_being_played(speaker, recording, files, tmp_path):
    speaker.configure(
        {cue: [write(tmp_path / f"{cue}.ogg", b"OggS"), *ours] for cue, ours in files.items()}, 1
    )
    speaker.play("beep")
    problems = []
    eventually(lambda: problems.extend(map(str, speaker.take_problems())) or len(problems) == 2)
    assert problems == ["Sound beep.ogg is broken: using ours", "Sound boop.ogg is broken: using ours"]
    eventually(lambda: has_level(recording, LEVEL))


@pytest.mark.slow
def test_a_new_set_replaces_the_old(speaker, recording, files, tmp_path):
    for chosen, level in ((files, LEVEL), ({"beep": [write_wav(tmp_path / "new.wav", 0.1, -3000)]}, -3000)):
        speaker.configure(chosen, 1)
        speaker.play("beep")
        eventually(lambda level=level: has_level(recording, level))
        time.sleep(sound.REPEAT_GAP)


@pytest.mark.slow
def test_a_sound_that_waited_too_long_for_the_device_is_dropped(speaker, recording, files, monkeypatch):
    monkeypatch.setattr(sound, "LATE", 0.2)
    real_open, opened = SoundDevice.open, threading.Event()

    def slow_open(device):
        time.sleep(0.25)
        real_open(device)
        opened.set()
        return True

    monkeypatch.setattr(SoundDevice, "open", slow_open)
    speaker.configure(files, 1)
    speaker.play("beep")
    opened.wait(1)
    speaker.close()
    assert not any(samples_in(recording))


def test_every_kind_of_file_is_decoded(recording):
    device = SoundDevice()
    assert device.open()
    clips = [device.decode(path) for path in SOUND_SAMPLES]
    device.close()
    assert [clip.seconds for clip in clips] == pytest.approx([0.5] * len(clips), abs=0.1)


def run_program(files, ending, **environment):
    code = f"""
import os, sys, time, pathlib, pygame
from game.engine import sound, sound_player
sound.LATE = {PATIENCE}
pygame.display.init()
speaker = sound.Speaker()
speaker.configure({{"beep": [pathlib.Path(sys.argv[1])]}}, 1)
speaker.play("beep")
pygame.event.pump()
{ending}
"""
    return subprocess.run(
        [sys.executable, "-c", code, files["beep"][0]],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


PATIENT_ENDING = f"sound.CLOSE_WAIT = {PATIENCE}; speaker.close(); pygame.quit()"


@pytest.mark.slow
def test_a_run_that_ends_at_once_is_still_heard(recording, files):
    assert run_program(files, PATIENT_ENDING).returncode == 0
    assert has_level(recording, LEVEL)


@pytest.mark.slow
@pytest.mark.parametrize("driver", ["alsa", "no-such-driver"])
def test_with_no_device_not_a_word_is_said(files, driver):
    result = run_program(files, PATIENT_ENDING, SDL_AUDIODRIVER=driver, AUDIODEV="no-such-card")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_a_device_that_hangs_stops_neither_play_nor_quitting(recording, files):
    os.mkfifo(recording)  # opening it waits for a reader, who comes only after the game has quit
    ending = """
time.sleep(0.3); pygame.event.pump(); speaker.close(); sound.quit_pygame(speaker)
os.open(os.environ["SDL_DISKAUDIOFILE"], os.O_RDONLY | os.O_NONBLOCK); time.sleep(0.3); print("done")
"""
    result = run_program(files, ending)
    assert (result.returncode, result.stdout) == (0, "done\n")


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_pygames_own_mixer_still_stops_every_thread_while_a_device_opens(recording):
    """When this fails, `pygame.mixer` can take the place of sound_device.py."""
    os.mkfifo(recording)
    ticks, stop = [], threading.Event()

    def tick():
        while not stop.wait(0.001):
            ticks.append(None)

    with subprocess.Popen(["sh", "-c", 'sleep 0.3; cat "$0" >/dev/null', recording]):
        threading.Thread(target=tick).start()
        before = len(ticks)
        pygame.mixer.init()
        meanwhile = len(ticks) - before
        stop.set()
        pygame.mixer.quit()
    assert meanwhile < 30


@pytest.mark.slow
@pytest.mark.parametrize("held", [True, False])
def test_pygames_quit_at_exit_can_still_be_called_off(held):
    code = f"""
import atexit, types
atexit.register(lambda: print(bool(pygame.mixer.get_init())))  # runs after any of pygame's
import pygame
from game.engine.sound import quit_pygame
pygame.mixer.init()
if {held}:
    quit_pygame(types.SimpleNamespace(holds_device=True))
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.stdout == f"{held}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only the ARMv7 package names a player")
def test_sound_can_go_through_a_player_of_the_system(speaker, files, tmp_path, monkeypatch):
    heard = tmp_path / "heard"
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "")  # so that it is put back
    monkeypatch.setenv("POCKET_ACES_PLAYER", f"sh -c 'while head -c 8192 >>{heard}; do sleep 0.03; done'")
    speaker.configure(files, 1)
    speaker.play("beep")
    eventually(lambda: has_level(heard, LEVEL))
    assert has_level(heard, LEVEL)


def test_speech_is_heard_with_the_sound_effects_off(speaker, files, recording):
    speaker.configure(files, 0)
    speaker.speak(files["beep"][0])
    eventually(lambda: has_level(recording, LEVEL))
    assert has_level(recording, LEVEL)
