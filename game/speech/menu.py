"""The speech menu, by which a wheel alone makes any request.

It is only spoken, so the screen under it, its focus and its clock stay as they are.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from game.engine.actions import Action, Press
from game.scenes.shell.action_names import speech_action_names
from game.scenes.shell.context import Context
from game.speech.offers import options_by_ear
from game.speech.reader import Reader
from game.ui.focus import in_turn
from game.words import tr, tr_as
from game.words.lists import listed

TURNS = {Action.NEXT: 1, Action.DOWN: 1, Action.RIGHT: 1, Action.PREV: -1, Action.UP: -1, Action.LEFT: -1}
_REQUESTS = (Action.SAY_AGAIN, Action.SAY_LINES, Action.SAY_SCORE, Action.SAY_KEYS)


class _Item(NamedTuple):
    label: str
    choose: Callable[[], None]
    is_setting: bool = False  # its label is said again, to confirm it


class SpeechMenu:
    def __init__(
        self,
        context: Context,
        act: Callable[[Action], None],
        say: Callable[[str], None],
        reader: Reader,
        with_back: bool,
    ) -> None:
        """`act` does what an action's key would. `with_back` puts a long press's usual meaning first."""
        self.is_open = True
        self._context, self._act, self._say, self._reader = context, act, say, reader
        self._reading = False  # the wheel now reads the screen
        self._items, self._at = list(self._listed(with_back)), 0
        say(listed((speech_action_names()[Action.SPEECH_MENU], self._items[0].label)))

    def handle(self, press: Press) -> None:
        direction = TURNS.get(press.actions[0])
        if direction and self._reading:
            self._act(Action.READ_NEXT if direction > 0 else Action.READ_PREV)
        elif direction:
            self._at = (self._at + direction) % len(self._items)
            self._say(self._items[self._at].label)
        else:
            self.is_open = False
            if Action.SELECT in press.actions and not self._reading:
                item = self._items[self._at]
                item.choose()
                if item.is_setting:
                    self._say(item.label)

    def _listed(self, with_back: bool) -> Iterator[_Item]:
        context, names = self._context, speech_action_names()
        if with_back:
            back = dict(context.stack.top.prompts()).get(Action.BACK, tr("Back"))
            yield _Item(back, partial(self._act, Action.BACK))
        yield from (_Item(names[action], partial(self._act, action)) for action in _REQUESTS)
        yield _Item(tr_as("spoken", "Read the screen: turn to read, and press to stop"), self._read)
        full = context.settings.full_speech
        detail = tr_as("spoken", "Say less") if full else tr_as("spoken", "Say more")
        yield _Item(detail, partial(context.change_settings, full_speech=not full), is_setting=True)
        for record, option, _, chosen in options_by_ear(context):
            other = in_turn(option.values, chosen, 1)
            label = tr_as(
                "spoken", "{setting}: change to {value}", setting=option.label, value=option.values[other]
            )
            yield _Item(label, partial(self._change, record, option.key, other), is_setting=True)
        yield _Item(tr_as("spoken", "Turn speech off"), partial(self._act, Action.SPEECH))
        yield _Item(tr_as("spoken", "Close this menu"), lambda: None)

    def _read(self) -> None:
        self.is_open = self._reading = True
        self._reader.begin_again()
        self._act(Action.READ_NEXT)

    def _change(self, record: Any, key: str, value: object) -> None:
        self._context.change_options(record, **{key: value})
        self._context.stack.lay_out()  # as on coming back from Settings
