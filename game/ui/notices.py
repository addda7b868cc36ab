"""News that is not about the game at hand, such as a damaged save or a missing card picture."""

from collections import deque

from game.ui.fitting import wrapped
from game.words import Phrase
from game.words.lists import sentences

_LINE_STEPS = 240
_LONGEST_QUEUE = 6


class Notices:
    """Shows each notice in turn, a line at a time."""

    def __init__(self) -> None:
        self.width = 200
        self.arrivals = 0  # how many have been added
        self.cannot_save = False  # shown in the bottom strip for as long as it lasts
        self._queue: deque[tuple[str | Phrase, ...]] = deque()
        self._answer: tuple[str | Phrase, ...] = ()
        self._age = 0

    def __bool__(self) -> bool:
        return bool(self._queue)

    def add(self, *notice: str | Phrase) -> None:
        """Queue a notice, given sentence by sentence."""
        if not any(str(sentence).strip() for sentence in notice):
            return
        self.arrivals += 1
        if notice not in self._queue and len(self._queue) < _LONGEST_QUEUE:
            self._queue.append(notice)

    def answer(self, *notice: str | Phrase) -> None:
        """Show a notice at once, in place of the last answer."""
        self.withdraw(*self._answer)
        self._answer, self._age = notice, 0
        self.arrivals += 1
        self._queue.appendleft(notice)

    def withdraw(self, *notice: str | Phrase) -> None:
        """Take back a notice that is no longer true."""
        if notice in self._queue:
            self._age = 0 if self._queue[0] == notice else self._age
            self._queue.remove(notice)

    @property
    def waiting(self) -> list[str]:
        return [sentences(*map(str, notice)) for notice in self._queue]

    @property
    def line(self) -> str:
        if not self._queue:
            return ""
        lines = self._lines()
        return lines[min(self._age // _LINE_STEPS, len(lines) - 1)]

    def step(self) -> bool:
        """Let a step pass, and return whether the line has changed."""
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
        """Return the first notice's lines. Each sentence begins one, unless they all fit on one."""
        notice = list(map(str, self._queue[0]))
        if len(whole := wrapped(sentences(*notice), self.width)) == 1:
            return whole
        return [line for sentence in notice for line in wrapped(sentence, self.width)]
