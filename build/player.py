"""Playing the game in this process, as a player with nothing but a jog wheel would."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame

from build.protocol import middle_of
from game.app.application import Application
from game.app.remote import Remote
from game.cli.arguments import parse_arguments
from game.scenes.shell.lists import MORE, ListScreen

_MOST_NOTCHES = 60


class Player(Remote):
    def look(self) -> dict[str, Any]:
        return self.state()

    @property
    def game(self) -> dict[str, Any]:
        game: dict[str, Any] = self.look()["game"]
        return game

    @property
    def text(self) -> str:
        return "\n".join(self.look()["text"])

    @property
    def scene(self) -> str:
        return self.application.stack.top.name

    @property
    def focus(self) -> str:
        return self.application.stack.top.focus.id

    def do(self, commands: str) -> None:
        for name in commands.split():
            self.press(name)

    def turn_to(self, target: str) -> None:
        if isinstance(screen := self.application.stack.top, ListScreen) and screen.hides(target):
            self.choose(MORE)
        for _ in range(_MOST_NOTCHES):
            if self.focus == target:
                return
            self.press("next")
        raise LookupError(f"the wheel never comes to {target} on the {self.scene} screen")

    def choose(self, *targets: str) -> None:
        for target in targets:
            self.turn_to(target)
            self.press("select")

    def tap(self, target: str) -> None:
        self.click(*middle_of(self.look(), target))

    def picture(self) -> pygame.Surface:
        self.look()
        return self.application.display.canvas.copy()


@contextmanager
def playing(data_dir: Path, *arguments: str) -> Iterator[Player]:
    """Start the game with these command-line arguments, and close it afterwards."""
    os.environ.setdefault("POCKET_ACES_LANGUAGE", "en")  # whatever this machine's is
    options, _ = parse_arguments(["--data-dir", str(data_dir), *arguments])
    application = Application(options)
    try:
        application.open()
        yield Player(application)
    finally:
        application.close()
