"""Slow work that screens ask for, and the delivery of its results on the main thread."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from game.background import runner
from game.background.tasks import Task
from game.background.work import Wait, WaitingWork

_Result = TypeVar("_Result")


class Job:
    """One piece of background work. A short job is a function, and a long one is a generator."""

    def __init__(
        self,
        owner: object,
        work: Callable[[], Any] | WaitingWork[Any],
        then: Callable[[Any], None],
        awaited: bool,
    ) -> None:
        self.owner, self.work, self.then, self.awaited = owner, work, then, awaited
        self.progress = 0.0  # the share of a long job that is done
        self.done = self.cancelled = False
        self.result: Any = None
        self.error: Exception | None = None

    @property
    def is_long(self) -> bool:
        return not callable(self.work)

    def run(self, finished: "deque[Job]") -> WaitingWork[None]:
        """Do the work, keep its result or its error, and join `finished`."""
        try:
            if callable(self.work):
                self.result = None if self.cancelled else self.work()
            else:
                self.result = yield from self._run_slices(self.work)
        except Exception as error:
            self.error = error
        finished.append(self)
        self.done = True

    def _run_slices(self, work: WaitingWork[Any]) -> WaitingWork[Any]:
        while not self.cancelled:
            try:
                request = next(work)
            except StopIteration as end:
                return end.value
            if not isinstance(request, Wait):
                self.progress = request
            yield request
        work.close()
        return None


class Jobs:
    """Runs jobs, and delivers their results and errors on the main thread unless they were cancelled.

    Short jobs share one task, in order. Each long one has its own, so that no answer queues behind it.
    """

    def __init__(self) -> None:
        self._pending: list[Job] = []
        self._unstarted: deque[Job] = deque()
        self._short: deque[Job] = deque()
        self._finished: deque[Job] = deque()
        self._short_task: Task | None = None
        self._closed = False
        self._percents: list[int] = []

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def submit(
        self,
        owner: object,
        work: Callable[[], _Result] | WaitingWork[_Result],
        then: Callable[[_Result], None],
        *,
        awaited: bool = False,
    ) -> Job:
        """Queue a job.

        A script waits for an `awaited` job before its next command, and for the others at `wait`.
        """
        job = Job(owner, work, then, awaited)
        self._pending.append(job)
        self._unstarted.append(job)
        return job

    def cancel(self, owner: object = None) -> None:
        """Drop the jobs of one owner, or all."""
        for job in self._pending:
            job.cancelled = owner is None or job.owner is owner
        self._pending = [job for job in self._pending if not job.cancelled]

    def close(self) -> None:
        """Drop every job, and take no more."""
        self.cancel()
        self._closed = True
        if self._short_task:
            self._short_task.wake()

    def start(self) -> None:
        """Hand the jobs that were submitted to the runner."""
        while self._unstarted:
            job = self._unstarted.popleft()
            if job.is_long:
                runner().start(job.run(self._finished), "long-job")
            else:
                self._short.append(job)
                self._short_task = self._short_task or runner().start(self._run_short(), "short-jobs")
                self._short_task.wake()

    def deliver(self) -> bool:
        """Hand over the results that are ready. True if there were any, or if a long job has moved on."""
        percents, self._percents = self._percents, [int(100 * j.progress) for j in self._pending if j.is_long]
        ready = [self._finished.popleft() for _ in range(len(self._finished))]
        for job in ready:
            self._deliver(job)
        return bool(ready) or percents != self._percents

    def finish(self, *, everything: bool, timeout: float | None = None) -> bool:
        """Block for all jobs or for the awaited ones, and deliver them in order. True if there were any.

        An awaited job also waits for the short jobs before it, and for its owner's long ones.
        """
        delivered = False
        while owners := [job.owner for job in self._pending if everything or job.awaited]:
            self.start()
            job = next(job for job in self._pending if not job.is_long or job.owner in owners)
            if not self._wait_for(job, timeout):
                break
            self._deliver(job)
            delivered = True
        if not self._pending:
            self._finished.clear()
        return delivered

    def _wait_for(self, job: Job, timeout: float | None) -> bool:
        return runner().wait_for(lambda: job.done, timeout)

    def _deliver(self, job: Job) -> None:
        if job in self._pending:
            self._pending.remove(job)
            if job.error is not None:
                raise job.error
            job.then(job.result)

    def _run_short(self) -> WaitingWork[None]:
        while not self._closed:
            if self._short:
                yield from self._short.popleft().run(self._finished)
            yield Wait(0) if self._short else Wait()
