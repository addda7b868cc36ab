"""A thread that does one job when asked, and keeps trying while the job fails."""

import threading
import time
from collections.abc import Callable

REST = 0.02  # seconds between two runs, in which a burst of requests becomes one
RETRY = 0.5  # seconds between runs while the job fails
HICCUP = 0.01  # seconds before the second try of a run: on Windows, any reader makes a rename fail


class Worker:
    def __init__(self, name: str, job: Callable[[], None], after_run: Callable[[], None]) -> None:
        self.error: Exception | None = None  # of the last run
        self._name = name
        self._job = job
        self._after_run = after_run
        self._changed = threading.Condition()
        self._asked = self._served = 0
        self._running = self._awaited = self._stopping = False

    def wake(self) -> None:
        with self._changed:
            self._asked += 1
            self._stopping = False
            if not self._running:
                threading.Thread(target=self._serve, name=self._name, daemon=True).start()
                self._running = True
            self._changed.notify_all()

    def wait(self, deadline: float) -> bool:
        """Wait for what has been asked, or for one more try after a failure. True if the job is done."""
        with self._changed:
            if self.error:
                self.wake()
            self._awaited = True
            self._changed.notify_all()
            served = self._changed.wait_for(lambda: self._served == self._asked, deadline - time.monotonic())
            self._awaited = False
            return served and not self.error

    def stop(self) -> None:
        """Let the thread end once it has done what has been asked."""
        with self._changed:
            self._stopping = True
            self._changed.notify_all()

    def _serve(self) -> None:
        while (request := self._next_request()) is not None:
            self.error = self._try(0) and self._try(HICCUP)
            self._after_run()
            with self._changed:
                self._served = request
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._awaited or self._stopping, REST)

    def _next_request(self) -> int | None:
        with self._changed:
            patience = RETRY if self.error else None
            self._changed.wait_for(lambda: self._served < self._asked or self._stopping, patience)
            self._running = self._served < self._asked or not self._stopping
            return self._asked if self._running else None

    def _try(self, delay: float) -> Exception | None:
        if delay:
            time.sleep(delay)
        try:
            self._job()
        except Exception as error:  # whatever it is, the player must learn that saving has stopped
            return error
        return None
