"""What the two runners have in common: their interface, and the work that they have under way."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar

from game.background.work import Wait, WaitingWork


class Task:
    """A generator that a runner is driving. Any thread may wake it."""

    def __init__(self, work: WaitingWork[object]) -> None:
        self.done = False
        self.woken = threading.Event()
        self._work = work

    def wake(self) -> None:
        """End the task's wait, or its next one if it is running."""
        self.woken.set()

    def advance(self) -> float:
        """Run one slice, and return the seconds that the work asks to wait before the next."""
        self.woken.clear()
        try:
            request = next(self._work)
        except StopIteration:
            self.done = True
            return 0.0
        except BaseException:
            self.done = True
            raise
        return request.seconds if isinstance(request, Wait) else 0.0


class Runner(ABC):
    # With threads, a task may block in a system call, and `take_turns` is not needed.
    has_threads: ClassVar[bool]

    @abstractmethod
    def start(self, work: WaitingWork[object], name: str) -> Task:
        """Have `work` driven to its end. This call itself runs none of it."""

    @abstractmethod
    def take_turns(self, seconds: float) -> float:
        """Lend the main thread to the tasks for about this long, and return the seconds until one is due."""

    @abstractmethod
    def wait_for(self, condition: Callable[[], object], timeout: float | None = None) -> bool:
        """Block the main thread until tasks make `condition` true, or for `timeout`. Say whether they did.

        It is for scripts and for closing the game, and never for a pass of the loop.
        """
