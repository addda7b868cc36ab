"""The narrator: it follows the screens, says what is new, and answers the player's requests."""

from collections import deque
from collections.abc import Callable, Iterable

from game.engine.actions import Action, Input, Point, Press
from game.engine.loop import Loop
from game.scenes.shell.context import Context, Voice
from game.scenes.shell.reading import ReadingScreen
from game.scenes.shell.screen import Screen
from game.speech import answers, offers
from game.speech.menu import TURNS, SpeechMenu
from game.speech.pieces import Piece, pieces_of
from game.speech.reader import Reader
from game.speech.wording import spoken
from game.ui.captions import Heard
from game.ui.fitting import in_whole
from game.words import tr_as

_MOST_KEPT = 2000  # phrases, for a `state` that may never be asked for
_READING = {Action.NEXT: 1, Action.DOWN: 1, Action.PREV: -1, Action.UP: -1}


class Narrator:
    def __init__(self, context: Context, loop: Loop, voice: Voice | None, at_launch: bool) -> None:
        """With no `voice`, as in a script, the phrases are only kept."""
        self.voice = voice
        self.phrases: deque[str] = deque(maxlen=_MOST_KEPT)
        self._context, self._loop, self._ear = context, loop, context.ear
        self._menu: SpeechMenu | None = None
        self._last_said: list[str] = []
        self._pressed = False  # since the last phrase
        self._focus_only = False  # the last input only moved the focus
        # What the player has been told of.
        self._screen: Screen | None = None
        self._heading: list[str] = []
        self._shown: set[str] = set()
        self._focus, self._frame = ("", ""), -1
        self._notices: list[str] = []
        self._greet(at_launch)

    def close(self) -> None:
        self._pressed = True
        self._say([tr_as("spoken", "Speech off")])

    def takes(self, event: Input) -> bool:
        """See an input before the screen does. Return whether it was meant for speech."""
        if isinstance(event, Point):
            return False
        self._pressed = True
        self._hush()
        if not isinstance(event, Press):
            self._menu = None
            return False
        action, screen = event.actions[0], self._context.stack.top
        self._context.input.device = event.device
        if self._menu and action not in self._requests():
            self._follow_menu(self._menu, event)
        elif Action.SPEECH_MENU in event.actions:
            with_back = Action.BACK in event.actions
            self._menu = SpeechMenu(self._context, self._act, self._prompt, self._reader, with_back)
        elif action in self._requests():
            self._act(action)
        elif isinstance(screen, ReadingScreen) and action in _READING:
            self._read(_READING[action])
        else:
            self._focus_only = action in TURNS
            return False
        return True

    def follow(self) -> None:
        """Say what has happened, and what the frame shows that it did not before."""
        screen, told = self._context.stack.top, self._ear.take()
        if not (told or screen.stale or self._focus_only) and self._frame == self._loop.frames:
            return
        self._loop.draw()
        if arrived := screen is not self._screen:
            self._heading, self._shown, self._focus, self._focus_only = [], set(), ("", ""), False
            self._screen, self._reader = screen, Reader(screen, self._loop.draw)
        pieces, heading = pieces_of(screen), answers.heading_words(screen)
        focus = screen.focus.id, answers.focus_words(screen, pieces)
        renamed = [words for words in heading if words not in self._heading]
        events = [*map(in_whole, told), *self._new_notices()]
        news = [*renamed, *events] if arrived else [*events, *renamed]
        shown = self._new(pieces, Heard.ALWAYS) + self._new(pieces, Heard.IN_FULL) * self._ear.full
        if news or (shown and not self._focus_only):
            self._reader.begin_again()
        moved = [focus[1]] if focus != self._focus or self._focus_only else []
        if self._pressed and not (news or shown or moved):  # all that the press did was change a figure
            shown = self._new(pieces, Heard.AS_FIGURE)
        if moved and not self._pressed and screen.focus.mouse:
            self._hush()
        # On a move of the focus its name comes first, and the note that goes with it follows.
        self._say([*news, *moved, *shown] if self._focus_only else [*news, *shown, *moved])
        self._note(screen, pieces)
        self._focus, self._focus_only = focus, False

    def _note(self, screen: Screen, pieces: Iterable[Piece]) -> None:
        self._heading, self._frame = answers.heading_words(screen), self._loop.frames
        self._shown = {piece.words for piece in pieces}

    def _new(self, pieces: Iterable[Piece], heard: Heard) -> list[str]:
        return [piece.words for piece in pieces if piece.heard is heard and piece.words not in self._shown]

    def _new_notices(self) -> list[str]:
        known, self._notices = self._notices, self._context.notices.waiting
        return [words for words in self._notices if words not in known]

    def _greet(self, at_launch: bool) -> None:
        context, device = self._context, self._context.input.device.with_buttons
        self._say([tr_as("spoken", "Speech on")])
        if key := context.preferences.bindings.label(Action.SPEECH_MENU, device):
            self._voice(tr_as("spoken", "{key} opens the speech menu.", key=key.title()))
        if not at_launch:
            offers.ask_once(context)
        elif not context.profile.settings.speech:  # it is on for this run only
            self._say(offers.mentions(context))

    # Requests

    def _requests(self) -> dict[Action, Callable[[], None]]:
        screen = self._context.stack.top
        no_grid = tr_as("spoken", "The focus is on no grid")
        return {
            Action.SAY_AGAIN: lambda: self._say_verbatim(list(self._last_said)),
            Action.SAY_LINES: lambda: self._say(screen.lines_at_focus() or [no_grid]),
            Action.SAY_SCORE: lambda: self._say(answers.status_words(screen, pieces_of(screen))),
            Action.SAY_KEYS: lambda: self._say_verbatim(answers.key_words(screen)),
            Action.READ_NEXT: lambda: self._read(1),
            Action.READ_PREV: lambda: self._read(-1),
        }

    def _act(self, action: Action) -> None:
        if request := self._requests().get(action):
            request()
        else:
            self._menu = None
            self._loop.dispatch(Press((action,), self._context.input.device))

    def _follow_menu(self, menu: SpeechMenu, press: Press) -> None:
        menu.handle(press)
        if not menu.is_open:
            self._menu = None
            if self._pressed:  # nothing has been said, so say where the player is
                self._focus_only = True

    def _read(self, direction: int) -> None:
        self._say([self._reader.step(direction)])
        screen = self._context.stack.top
        self._note(screen, pieces_of(screen))

    # Speaking

    def _hush(self) -> None:
        if self.voice:
            self.voice.hush()

    def _prompt(self, words: str) -> None:
        """Name an item of the menu, which is not something to say again."""
        self._voice(spoken(words))

    def _say(self, phrases: Iterable[str]) -> None:
        self._say_verbatim(dict.fromkeys(filter(None, map(spoken, phrases))))

    def _say_verbatim(self, phrases: Iterable[str]) -> None:
        for phrase in phrases:
            if self._pressed:
                self._pressed, self._last_said = False, []
            self._last_said.append(phrase)
            self._voice(phrase)

    def _voice(self, phrase: str) -> None:
        self.phrases.append(phrase)
        if self.voice:
            self.voice.say(phrase)
