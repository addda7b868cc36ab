"""The buttons of the Attack screen."""

from collections.abc import Callable
from typing import TypeAlias

from game.scenes.games.button import Button, undo_button
from game.words import tr, tr_as

_Choose: TypeAlias = Callable[[], None]


def _main(choose: _Choose, label: str, *shorter: str) -> Button:
    return Button("go", label, choose, tuple(words.upper() for words in (label, *shorter)), primary=True)


def in_play(done: _Choose, pause: _Choose, undo: _Choose) -> list[Button]:
    return [
        _main(done, tr("Done")),
        Button("pause", tr("Pause"), pause, guarded=False),
        undo_button(undo),
    ]


def start(choose: _Choose, paused: bool) -> Button:
    if paused:
        return _main(choose, tr("Resume"), tr_as("short for: Resume", "Resume"))
    return _main(choose, tr("Start"))


def next_round(choose: _Choose) -> Button:
    return _main(choose, tr("Next round"), tr_as("short for: Next round", "Next"))


def new_game(choose: _Choose) -> Button:
    return _main(choose, tr("New game"), tr_as("short for: New game", "New"))


def sign(choose: _Choose, announced: bool) -> Button:
    """Return the button that leads to the initials. It keeps a best score secret until that is announced."""
    if announced:
        return _main(choose, tr("Sign score"), tr_as("short for: Sign score", "Sign"))
    return _main(choose, tr("Go on"), tr_as("short for: Go on", "Go"))
