"""The system's voice. A background task does all the waiting, so a voice that hangs never stalls a frame."""

from collections import deque
from collections.abc import Callable, Iterator

from game.background import runner
from game.background.work import WaitingWork, until
from game.speech.engines import Engine, EngineError
from game.words import Phrase, later

_MOST_WAITING = 200  # phrases
_CLOSE_WAIT = 0.2  # seconds


class SystemVoice:
    """Speaks through the first engine that works, and goes on to the next if that one fails."""

    def __init__(self, engines: Callable[[], Iterator[Engine]], report: Callable[[Phrase], None]) -> None:
        """`report` may be called from the background."""
        self._engines, self._report = engines, report
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING)
        self._hushed = self._closing = False
        self._task = runner().start(self._serve(), "voice")

    def say(self, phrase: str) -> None:
        self._waiting.append(phrase)
        self._task.wake()

    def hush(self) -> None:
        self._waiting.clear()
        self._hushed = True
        self._task.wake()

    def close(self) -> None:
        self._closing = True
        self.hush()
        runner().wait_for(lambda: self._task.done, _CLOSE_WAIT)

    def _serve(self) -> WaitingWork[None]:
        reported = False
        while not self._closing:
            for engine in self._engines():
                try:
                    yield from self._speak_through(engine)
                    return
                except EngineError:
                    continue
                finally:
                    engine.close()
            if not reported:
                reported = True
                self._report(later("No voice works: install speech-dispatcher, espeak-ng or a screen reader"))
            self._waiting.clear()
            yield from until(lambda: self._waiting or self._closing)  # by then one may have come back

    def _speak_through(self, engine: Engine) -> WaitingWork[None]:
        while True:
            yield from until(lambda: self._waiting or self._hushed)
            if self._hushed:
                self._hushed = False
                yield from engine.stop()
            if self._closing:
                return
            if phrases := self._take():
                try:
                    yield from engine.speak(phrases, lambda: self._hushed)
                except EngineError:
                    self._waiting.extendleft(() if self._hushed else reversed(phrases))
                    raise

    def _take(self) -> list[str]:
        phrases = []
        try:
            while not self._hushed:
                phrases.append(self._waiting.popleft())
        except IndexError:
            return phrases
        # A hush came meanwhile. These are dropped, except the last, which may have been said after it.
        self._waiting.extendleft(phrases[-1:])
        return []
