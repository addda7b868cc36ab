"""Slow work on background threads, so that it never stalls a frame."""

import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from queue import SimpleQueue
from typing import Any, TypeAlias, TypeVar

_Result = TypeVar("_Result")
LongWork: TypeAlias = Generator[float, None, _Result]  # yields the share that is done, and returns the result

# The main thread waits this long for the interpreter lock each time that it needs it back.
_SWITCH_SECONDS = 0.0005


class Job:
    def __init__(
        self,
        owner: object,
        work: Callable[[], Any] | LongWork[Any],
        then: Callable[[Any], None],
        awaited: bool,
    ) -> None:
        self.owner, self.work, self.then, self.awaited = owner, work, then, awaited
        self.progress = 0.0  # of long work
        self.done = threading.Event()
        self.cancelled = False
        self.result: Any = None
        self.error: Exception | None = None

    @property
    def is_long(self) -> bool:
        return not callable(self.work)

    def run(self, finished: "deque[Job]") -> None:
        try:
            self.result = self._work_out()
        except Exception as error:
            self.error = error
        finished.append(self)
        self.done.set()

    def _work_out(self) -> Any:
        if callable(self.work):
            return None if self.cancelled else self.work()
        try:
            while not self.cancelled:
                self.progress = next(self.work)
        except StopIteration as end:
            return end.value
        return self.work.close()


class Thinker:
    """Short jobs share a thread, and each long one has its own, so that no answer queues behind it.

    Results and errors come back on the main thread, unless the job's owner has cancelled it.
    """

    def __init__(self) -> None:
        self._pending: list[Job] = []
        self._unstarted: deque[Job] = deque()
        self._finished: deque[Job] = deque()
        self._queue: SimpleQueue[Job] | None = None
        self._percents: list[int] = []

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def submit(
        self,
        owner: object,
        work: Callable[[], _Result] | LongWork[_Result],
        then: Callable[[_Result], None],
        *,
        awaited: bool = False,
    ) -> Job:
        """A script waits for an `awaited` job before its next command, and for the others at `wait`."""
        job = Job(owner, work, then, awaited)
        self._pending.append(job)
        self._unstarted.append(job)
        return job

    def cancel(self, owner: object = None) -> None:
        """Drop the jobs of one owner, or all."""
        for job in self._pending:
            job.cancelled = owner is None or job.owner is owner
        self._pending = [job for job in self._pending if not job.cancelled]

    def start(self) -> None:
        """Let the threads have the jobs that were submitted."""
        while self._unstarted:
            job = self._unstarted.popleft()
            if job.is_long:
                _start_thread(job.run, self._finished)
                continue
            if self._queue is None:
                self._queue = SimpleQueue()
                _start_thread(self._serve, self._queue)
            self._queue.put(job)

    def deliver(self) -> bool:
        """Hand over the results that are ready. True if there were any, or if long work has moved on."""
        percents, self._percents = self._percents, [int(100 * j.progress) for j in self._pending if j.is_long]
        ready = [self._finished.popleft() for _ in range(len(self._finished))]
        for job in ready:
            self._deliver(job)
        return bool(ready) or percents != self._percents

    def finish(self, *, everything: bool, timeout: float | None = None) -> bool:
        """Wait for the awaited jobs and the short ones before them, or for all. True if there were any."""
        delivered = False
        while any(everything or job.awaited for job in self._pending):
            self.start()
            job = next(job for job in self._pending if everything or job.awaited or not job.is_long)
            if not job.done.wait(timeout):
                break
            self._deliver(job)
            delivered = True
        if not self._pending:
            self._finished.clear()
        return delivered

    def _deliver(self, job: Job) -> None:
        if job in self._pending:
            self._pending.remove(job)
            if job.error is not None:
                raise job.error
            job.then(job.result)

    def _serve(self, queue: SimpleQueue[Job]) -> None:
        while True:
            queue.get().run(self._finished)


def _start_thread(target: Callable[[Any], None], argument: object) -> None:
    sys.setswitchinterval(_SWITCH_SECONDS)
    threading.Thread(target=target, args=(argument,), name="thinker", daemon=True).start()
