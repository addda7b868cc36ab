"""News that is not about the game at hand, such as a damaged save or a missing card picture."""

from collections import deque

from game.ui.fitting import wrapped

_LINE_STEPS = 240
_LONGEST_QUEUE = 6


class Notices:
    """Shows each notice in turn, a line at a time."""

    def __init__(self) -> None:
        self.width = 200
        self.arrivals = 0
        self.cannot_save = False  # shown in the bottom strip for as long as it lasts
        self._queue: deque[str] = deque()
        self._age = 0

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, notice: str) -> None:
        self.arrivals += bool(notice)
        if notice.strip() and notice not in self._queue and len(self._queue) < _LONGEST_QUEUE:
            self._queue.append(notice)

    def withdraw(self, notice: str) -> None:
        """It is no longer true."""
        if notice in self._queue:
            self._age = 0 if self._queue[0] == notice else self._age
            self._queue.remove(notice)

    @property
    def line(self) -> str:
        if not self._queue:
            return ""
        lines = self._lines()
        return lines[min(self._age // _LINE_STEPS, len(lines) - 1)]

    def step(self) -> bool:
        """Let a step pass, and say whether the line has changed."""
        if not self._queue:
            return False
        self._age += 1
        if self._age % _LINE_STEPS:
            return False
        if self._age // _LINE_STEPS >= len(self._lines()):
            self._queue.popleft()
            self._age = 0
        return True

    def _lines(self) -> list[str]:
        """Each sentence begins a line, unless the whole notice fits on one."""
        if len(whole := wrapped(self._queue[0], self.width)) == 1:
            return whole
        sentences = self._queue[0].replace(". ", ".\n").splitlines()
        return [line for sentence in sentences for line in wrapped(sentence, self.width)]
