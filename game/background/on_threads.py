"""The runner that gives each task a thread."""

import math
import sys
import threading
from collections.abc import Callable

from game.background.tasks import Runner, Task
from game.background.work import WaitingWork

# The main thread waits this long for the interpreter's lock each time that it needs it back.
_SWITCH_SECONDS = 0.0005


class ThreadRunner(Runner):
    has_threads = True

    def __init__(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        self._slice_ended = threading.Condition()

    def start(self, work: WaitingWork[object], name: str) -> Task:
        task = Task(work)
        threading.Thread(target=self._drive, args=(task,), name=name, daemon=True).start()
        return task

    def take_turns(self, seconds: float) -> float:
        return math.inf

    def wait_for(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        with self._slice_ended:
            return bool(self._slice_ended.wait_for(condition, timeout))

    def _drive(self, task: Task) -> None:
        while not task.done:
            try:
                seconds = task.advance()
            finally:
                with self._slice_ended:
                    self._slice_ended.notify_all()
            if seconds > 0:
                task.woken.wait(None if seconds == math.inf else seconds)
