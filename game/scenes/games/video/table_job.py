"""Slow work about a pay table, such as its return or its strategy card, which is done while play goes on."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.background.jobs import Job
from game.background.work import Work
from game.rules.paytables import PayTable
from game.scenes.shell.context import Context

_Result = TypeVar("_Result")


class TableJob(Generic[_Result]):
    """Finds a result with `kept`, or else makes it with `work_out`. Its screen must `stop` it on closing."""

    def __init__(
        self,
        context: Context,
        kept: Callable[[Path, PayTable], _Result | None],
        work_out: Callable[[Path, PayTable], Work[_Result]],
    ) -> None:
        self._kept, self._work_out = kept, work_out
        self._jobs, self._folder = context.jobs, context.data_dir
        self._table: PayTable | None = None
        self._job: Job | None = None
        self.result: _Result | None = None

    @property
    def progress(self) -> float:
        return self._job.progress if self._job else 0.0

    def follow(self, table: PayTable) -> _Result | None:
        """Return the result for this pay table, or None until it is known. The first call starts the work."""
        if table != self._table:
            self.stop()
            self._table, self.result = table, self._kept(self._folder, table)
            if self.result is None:
                self._job = self._jobs.submit(self, self._work_out(self._folder, table), self._take)
        return self.result

    def stop(self) -> None:
        self._jobs.cancel(self)
        self._table = self._job = None

    def _take(self, result: _Result) -> None:
        self.result, self._job = result, None
