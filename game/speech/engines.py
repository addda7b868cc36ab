"""The ways to speak: a screen reader through Prism, speech-dispatcher, and espeak. None is bundled."""

import shutil
import tempfile
import time
import wave
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from game.background.work import Wait, WaitingWork, until
from game.engine.programs import start_program
from game.speech.wording import money_in_words
from game.words import current_language

Interrupted: TypeAlias = Callable[[], bool]

PATIENCE = 5.0  # seconds that a program may take, beyond the time that its words need
_SECONDS_A_LETTER = 0.4  # at the slowest rate
_POLL = 0.01
_ESPEAK_NG_VOICES = {"zh-cn": "cmn-latn-pinyin"}
_ESPEAK_VOICES = {"zh-cn": "zh"}


class EngineError(Exception):
    """This way of speaking does not work, or no longer does."""


class Engine(ABC):
    @abstractmethod
    def speak(self, phrases: Sequence[str], interrupted: Interrupted) -> WaitingWork[None]:
        """Have the phrases said. Return once more can be given, or as soon as `interrupted` holds."""

    @abstractmethod
    def stop(self) -> WaitingWork[None]: ...

    def close(self) -> None:
        """Let go of whatever it holds."""


def installed_engines(play: Callable[[Path | None], None]) -> Iterator[Engine]:
    """List those that are here, the player's own first. `play` plays a file, or with None stops it."""
    with suppress(ImportError, OSError, EngineError):
        yield ScreenReader()
    if shutil.which("spd-say"):
        yield SpeechDispatcher()
    for program, voices in (("espeak-ng", _ESPEAK_NG_VOICES), ("espeak", _ESPEAK_VOICES)):
        if shutil.which(program):
            yield Espeak(program, voices, play)


class ScreenReader(Engine):
    """NVDA, JAWS, VoiceOver or Orca, or else the system's own voice. It also writes to a braille display."""

    def __init__(self) -> None:
        import prism

        self._failure = prism.PrismError
        try:
            self._context = prism.Context()
            self._reader = self._context.create_best()
        except (prism.PrismError, RuntimeError, ValueError) as error:
            raise EngineError from error

    def speak(self, phrases: Sequence[str], interrupted: Interrupted) -> WaitingWork[None]:
        try:
            self._reader.output(_as_text(phrases))
        except self._failure as error:
            raise EngineError from error
        yield 1

    def stop(self) -> WaitingWork[None]:
        with suppress(self._failure):  # some refuse when they are not speaking
            self._reader.stop()
        yield 1


class SpeechDispatcher(Engine):
    """The speech server of Linux desktops, through which Orca speaks too."""

    _cut_short = False

    def speak(self, phrases: Sequence[str], interrupted: Interrupted) -> WaitingWork[None]:
        text, language = money_in_words(_as_text(phrases)), current_language().replace("zh-CN", "zh")
        command = [
            "spd-say",
            "--wait",
            "--application-name",
            "pocket-aces",
            "--language",
            language,
            "--",
            text,
        ]
        yield from _run(command, "", interrupted, PATIENCE + _SECONDS_A_LETTER * len(text))
        self._cut_short = interrupted()

    def stop(self) -> WaitingWork[None]:
        if self._cut_short:  # the server speaks on, although its client has gone
            self._cut_short = False
            yield from _run(["spd-say", "--stop"], "", lambda: False, PATIENCE)


class Espeak(Engine):
    """It writes a file that the game plays, since a handheld's sound device may serve only one program."""

    def __init__(self, program: str, voices: dict[str, str], play: Callable[[Path | None], None]) -> None:
        self._program, self._voices, self._play = program, voices, play
        self._folder: tempfile.TemporaryDirectory[str] | None = None

    def speak(self, phrases: Sequence[str], interrupted: Interrupted) -> WaitingWork[None]:
        language = current_language().lower()
        if language == "ja":
            raise EngineError("it cannot read kanji")
        try:
            self.close()
            self._folder = tempfile.TemporaryDirectory(prefix="pocket-aces-")
            file = Path(self._folder.name, "speech.wav")
            command = [self._program, "-b", "1", "-v", self._voices.get(language, language), "-w", str(file)]
            text = money_in_words(_as_text(phrases))
            yield from _run([*command, "--stdin"], text, interrupted, 4 * PATIENCE)
            if not interrupted():
                with wave.open(str(file)) as sound:
                    seconds = sound.getnframes() / sound.getframerate()
                self._play(file)
                yield from until(interrupted, seconds)
        except (OSError, EOFError, wave.Error) as error:
            raise EngineError from error

    def stop(self) -> WaitingWork[None]:
        self._play(None)
        yield 1

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()


def _as_text(phrases: Sequence[str]) -> str:
    """Join phrases so that a voice pauses after each."""
    return " ".join(phrase if phrase[-1] in ".!?:。" else f"{phrase}." for phrase in phrases)


def _run(command: Sequence[str], text: str, interrupted: Interrupted, seconds: float) -> WaitingWork[None]:
    """Run a program with this text as its input. It is ended if it is interrupted, or takes too long."""
    deadline = time.monotonic() + seconds
    try:
        with start_program(command) as program:
            try:
                assert program.stdin
                with suppress(BrokenPipeError), program.stdin as pipe:
                    pipe.write(text.encode())
                while program.poll() is None and not interrupted() and time.monotonic() < deadline:
                    yield Wait(_POLL)
                if program.returncode != 0 and not interrupted():
                    raise EngineError(f"{command[0]} failed")
            finally:
                program.kill()
    except OSError as error:
        raise EngineError from error
