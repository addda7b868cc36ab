"""The system's voices, with scripts standing in for their programs."""

import os
import shutil
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from game.speech import engines
from game.speech.voice import SystemVoice
from tests.storage.packs.files import write_wav
from tests.support import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are shell scripts")


@pytest.fixture
def system(tmp_path, monkeypatch):
    """A system that has only the programs that a test installs."""
    log, sample = tmp_path / "log", write_wav(tmp_path / "sample.wav", 0.01, 100)
    log.touch()

    def install(name, then=""):
        lines = f'PATH={os.defpath}\nprintf "%s\\n" {name} "$@" "$(cat)" >>{log}\n{then}'
        (tmp_path / name).write_text(f"#!/bin/sh\n{lines.replace('SAMPLE', str(sample))}\n")
        (tmp_path / name).chmod(0o755)

    def start():
        voices.append(
            SystemVoice(partial(engines.installed_engines, made.played.append), made.problems.append)
        )
        return voices[-1]

    voices, made = [], SimpleNamespace(install=install, start=start, played=[], problems=[])
    made.calls, made.espeak_ng = lambda: log.read_text().splitlines(), shutil.which("espeak-ng")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "prism", None)
    yield made
    for voice in voices:
        voice.close()


def test_with_no_voice_the_player_is_told_once_what_to_install(system):
    voice = system.start()
    eventually(lambda: system.problems)
    voice.say("Anyone there?")
    voice.close()
    assert len(system.problems) == 1 and "install speech-dispatcher, espeak-ng" in str(system.problems[0])


def test_text_is_never_taken_for_an_option(system):
    system.install("spd-say")
    system.start().say("--version; $(reboot)")
    eventually(lambda: "--" in system.calls())
    assert system.calls()[-3:-1] == ["--", "--version; $(reboot)."]


@pytest.mark.parametrize("program", ["spd-say", "espeak"])
def test_money_is_said_in_words(system, program):
    system.install(program, '[ "$5" != -w ] || cp SAMPLE "$6"')
    system.start().say("Cash, $1,005")
    eventually(lambda: "Cash, 1,005 dollars." in system.calls())


@pytest.mark.parametrize("failing", ["exit 1", "exec sleep 60"], ids=["dies", "hangs"])
def test_the_next_voice_takes_over_from_one_that_fails(system, monkeypatch, failing):
    monkeypatch.setattr(engines, "_SECONDS_A_LETTER", -engines.PATIENCE / 8)  # which leaves it a moment
    system.install("spd-say", failing)
    system.install("espeak", 'cp SAMPLE "$6"')
    system.start().say("-v Ace")
    eventually(lambda: any(system.played))
    assert system.calls()[-2:] == ["--stdin", "-v Ace."] and not system.problems


def test_a_hush_stops_the_server_and_drops_what_was_waiting(system):
    system.install("spd-say", '[ "$1" = --stop ] || exec sleep 60')
    voice = system.start()
    voice.say("First")
    eventually(lambda: "First." in system.calls())
    voice.say("Stale")
    voice.hush()
    voice.say("Fresh")
    eventually(lambda: "Fresh." in system.calls())
    assert [line for line in system.calls() if line in ("First.", "--stop", "Stale.", "Fresh.")] == [
        "First.",
        "--stop",
        "Fresh.",
    ]


def test_a_screen_reader_comes_before_any_program(system, monkeypatch):
    heard = []
    reader = SimpleNamespace(output=heard.append, stop=lambda: None)
    prism = SimpleNamespace(
        PrismError=LookupError, Context=lambda: SimpleNamespace(create_best=lambda: reader)
    )
    monkeypatch.setitem(sys.modules, "prism", prism)
    system.install("spd-say")
    system.start().say("Hello")
    eventually(lambda: heard)
    assert (heard, system.calls()) == (["Hello."], [])


def test_the_real_espeak_takes_these_arguments(system):
    if not system.espeak_ng:
        pytest.skip("needs espeak-ng")
    system.install("espeak-ng", f'echo "Queen of hearts" | {system.espeak_ng} "$@"')
    system.start().say("Queen of hearts")
    eventually(lambda: any(system.played))
    assert next(filter(None, system.played)).stat().st_size > 20_000
