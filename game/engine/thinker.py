"""Slow work on one background thread, so that it never stalls a frame."""

import sys
import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any, TypeVar

_Result = TypeVar("_Result")

# The main thread waits this long for the interpreter lock each time that it needs it back.
_SWITCH_SECONDS = 0.0005


class _Job:
    def __init__(self, work: Callable[[], Any], then: Callable[[Any], None], awaited: bool) -> None:
        self.work, self.then, self.awaited = work, then, awaited
        self.done = threading.Event()
        self.cancelled = False
        self.result: Any = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            if not self.cancelled:
                self.result = self.work()
        except Exception as error:
            self.error = error
        self.done.set()


class Thinker:
    """Jobs run in the order given. Their results, and their errors, come back on the main thread."""

    def __init__(self) -> None:
        self._pending: deque[_Job] = deque()
        self._unstarted: deque[_Job] = deque()
        self._queue: SimpleQueue[_Job] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def submit(
        self, work: Callable[[], _Result], then: Callable[[_Result], None], *, awaited: bool = False
    ) -> None:
        """Queue `work`. A script waits for an `awaited` job before its next command, for others at `wait`."""
        job = _Job(work, then, awaited)
        self._pending.append(job)
        self._unstarted.append(job)

    def wake(self) -> SimpleQueue[_Job]:
        """See that there is a thread."""
        if self._queue is None:
            self._queue = SimpleQueue()
            sys.setswitchinterval(_SWITCH_SECONDS)
            threading.Thread(target=_serve, args=(self._queue,), name="thinker", daemon=True).start()
        return self._queue

    def start(self) -> None:
        """Let the thread have the jobs that were submitted."""
        while self._unstarted:
            self.wake().put(self._unstarted.popleft())

    def deliver(self) -> bool:
        """Hand over the results that are ready, and say whether there were any."""
        delivered = False
        while self._pending and self._pending[0].done.is_set():
            self._deliver_first()
            delivered = True
        return delivered

    def finish(self, *, everything: bool, timeout: float | None = None) -> bool:
        """Wait for the awaited jobs, or for all, and say whether there were any."""
        delivered = False
        while any(everything or job.awaited for job in self._pending):
            self.start()
            if not self._pending[0].done.wait(timeout):
                break
            self._deliver_first()
            delivered = True
        return delivered

    def cancel(self) -> None:
        while self._pending:
            self._pending.pop().cancelled = True

    def _deliver_first(self) -> None:
        job = self._pending.popleft()
        if job.error is not None:
            raise job.error
        job.then(job.result)


def _serve(queue: SimpleQueue[_Job]) -> None:
    while True:
        queue.get().run()
