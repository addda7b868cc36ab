"""The runner for systems without threads, such as a browser: tasks take turns on the main thread."""

import math
import time
from collections.abc import Callable

from game.background.tasks import Runner, Task
from game.background.work import WaitingWork


class FrameRunner(Runner):
    has_threads = False

    def __init__(self) -> None:
        self._due_at: dict[Task, float] = {}  # in the order of their turns

    def start(self, work: WaitingWork[object], name: str) -> Task:
        task = Task(work)
        self._due_at[task] = -math.inf
        return task

    def take_turns(self, seconds: float) -> float:
        """Run at least one slice if any is due, so that work goes on even when frames leave no time."""
        deadline = time.monotonic() + seconds
        while task := next((task for task in self._due_at if not self._wait_of(task)), None):
            del self._due_at[task]
            wait = task.advance()
            if not task.done:
                self._due_at[task] = time.monotonic() + wait
            if time.monotonic() >= deadline:
                break
        return min(map(self._wait_of, self._due_at), default=math.inf)

    def wait_for(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        wait = 0.0
        while not condition():
            left = deadline - time.monotonic()
            # With no tasks left, nothing could make the condition true.
            if left <= 0 or wait == left == math.inf:
                return False
            if wait:
                time.sleep(min(wait, left))
            wait = self.take_turns(0)
        return True

    def _wait_of(self, task: Task) -> float:
        return 0.0 if task.woken.is_set() else max(0.0, self._due_at[task] - time.monotonic())
