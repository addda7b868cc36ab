"""Work that is done again whenever it is asked for, and retried while it fails, such as writing the save."""

import math
from collections.abc import Callable

from game.background import Lock, runner
from game.background.tasks import Task
from game.background.work import Wait, WaitingWork, pause, until

REST = 0.02  # seconds between two runs, in which a burst of requests becomes one
RETRY = 0.5  # seconds between runs while the work fails
HICCUP = 0.01  # seconds before the second try of a run
# On Windows any reader, such as a virus scanner, makes a rename fail. These are the errors that it gives,
# and the seconds before each further try.
_HELD_FILE = (5, 32, 33)
HELD_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)


class Chore:
    def __init__(
        self, name: str, work: Callable[[], WaitingWork[None]], after_run: Callable[[], None]
    ) -> None:
        self.error: Exception | None = None  # why the last run failed
        self._name, self._work, self._after_run = name, work, after_run
        self._lock = Lock()  # so that no request comes just as the task decides to end
        self._task: Task | None = None
        self._asked = self._served = 0
        self._awaited = self._stopping = False

    def ask(self) -> None:
        """Have the work done once more. Any thread may call it."""
        with self._lock:
            self._asked += 1
            self._stopping = False
            self._task = self._task or runner().start(self._serve(), self._name)
        self._wake()

    def wait(self, timeout: float) -> bool:
        """Block for what has been asked, or for one more try after a failure. True if the work is done."""
        if self.error:
            self.ask()
        self._awaited = True
        self._wake()
        served = runner().wait_for(lambda: self._served == self._asked, timeout)
        self._awaited = False
        return served and not self.error

    def stop(self) -> None:
        """Let the task end once it has done what has been asked."""
        self._stopping = True
        self._wake()

    def _wake(self) -> None:
        with self._lock:
            if self._task:
                self._task.wake()

    def _serve(self) -> WaitingWork[None]:
        while True:
            patience = RETRY if self.error else math.inf
            yield from until(lambda: self._served < self._asked or self._stopping, patience)
            with self._lock:
                request = self._asked
                if self._stopping and self._served == request:
                    self._task = None
                    return
            error = yield from self._try()
            for seconds in (HICCUP, *HELD_PAUSES):
                if error and (seconds == HICCUP or getattr(error, "winerror", 0) in _HELD_FILE):
                    yield from pause(seconds)
                    error = yield from self._try()
            self.error = error
            self._after_run()
            self._served = request
            yield Wait(0)  # whoever waits for this run learns of it now
            yield from until(lambda: self._awaited or self._stopping, REST)

    def _try(self) -> WaitingWork[Exception | None]:
        try:
            yield from self._work()
        except Exception as error:  # whatever it is, the chore's owner must learn of it
            return error
        return None
