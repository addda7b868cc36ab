"""A browser's tab, worked as a player would work it."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from build.package import tools
from build.paths import DIST
from build.protocol import Json, middle_of

PICTURES = DIST / "screenshots/web"
PATIENCE = 300  # seconds; the machine may be busy, and no proof depends on its speed
_BETWEEN_PRESSES = 0.06  # seconds; the game takes a quicker second press for a bounce
_BEFORE_A_BUTTON = 0.6  # and one this quick for a slip, where it would begin or end something
_MOST_TABS = 60


class Screen(NamedTuple):
    width: int  # in CSS pixels
    height: int
    pixel_ratio: float = 1
    touch: bool = False


DESKTOP, PHONE = Screen(1280, 720), Screen(390, 844, 3, touch=True)


class Tab(ABC):
    browser: str

    @abstractmethod
    def run(self, expression: str) -> Any:
        """Return the value of a JavaScript expression, once any promise is kept."""

    @abstractmethod
    def go_to(self, url: str) -> None: ...

    @abstractmethod
    def send_key(self, code: str) -> None:
        """Press and release Enter, Tab or Escape."""

    @abstractmethod
    def stroke(self, points: list[tuple[int, int]], *, finger: bool) -> None:
        """Press at the first point, move through the others, and release."""

    @abstractmethod
    def png(self) -> bytes: ...

    @abstractmethod
    def bring_to_front(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    def visit(self, url: str) -> None:
        """Go to the address, and wait for the game or for a message in its place."""
        self.run("window.isLeft = true")
        self.go_to(url)
        up = "!window.isLeft && !!(window.pocketAces || document.getElementById('message')?.textContent)"
        self.wait_for(lambda: self.run(up), "the page never came up")

    def open(self, url: str) -> Json:
        self.visit(url)
        tools.expect(not self.message, f"the page says: {self.message}")
        return self.state

    @property
    def complaints(self) -> str:
        """The errors in the page's console, each on a new line."""
        return ""

    @property
    def message(self) -> str:
        """What the page says in place of the game."""
        return str(self.run("document.getElementById('cover').hidden ? '' : message.textContent"))

    @property
    def state(self) -> Json:
        state: Json = self.run("pocketAces.state()")
        tools.expect(state, f"the game has stopped: {'' if state else self.message}")
        return state

    def press(self, code: str) -> None:
        time.sleep(_BETWEEN_PRESSES)
        self.send_key(code)

    def choose(self, target: str, by: str = "keys") -> None:
        """Choose a target by "keys", "touch" or "mouse"."""
        self.wait_for(lambda: target in self.state["targets"], f"there is no target {target}")
        time.sleep(_BETWEEN_PRESSES if target.startswith(("cell-", "card-")) else _BEFORE_A_BUTTON)
        if by != "keys":
            self.stroke([middle_of(self.state, target)], finger=by == "touch")
            return
        for _ in range(_MOST_TABS):
            if self.state["focus"] == target:
                self.press("Enter")
                return
            self.press("Tab")
        raise tools.BuildError(f"Tab never comes to {target}")

    def wait_for_text(self, words: str) -> None:
        self.wait_for(lambda: words in " ".join(self.state["text"]), f"the game never said {words!r}")

    def wait_for(self, condition: Callable[[], object], failure: str, seconds: float = PATIENCE) -> None:
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                self.keep_picture("failure")
                raise tools.BuildError(f"{self.browser}: {failure}")
            time.sleep(0.1)

    def keep_picture(self, name: str) -> None:
        PICTURES.mkdir(parents=True, exist_ok=True)
        (PICTURES / f"{self.browser}-{name}.png").write_bytes(self.png())
