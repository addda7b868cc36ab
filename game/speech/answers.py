"""What is said of a screen: its name, its focus, and the answers to the player's requests."""

from collections.abc import Iterator, Sequence

from game.engine.actions import Action, Device
from game.rules.cards import SUIT_MARKS
from game.scenes.shell.action_names import speech_action_names
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.prompts import labelled
from game.scenes.shell.screen import Screen
from game.speech.pieces import Piece
from game.speech.wording import spoken
from game.ui.captions import Heard
from game.ui.fitting import in_whole
from game.words import tr_as
from game.words.lists import listed


def heading_words(screen: Screen) -> list[str]:
    return [in_whole(end) for end in screen.heading() if end] or ["Pocket Aces"]


def focus_words(screen: Screen, pieces: Sequence[Piece]) -> str:
    """Say what the focus is on, with whatever is drawn there that its label leaves out."""
    if words := screen.focus_words():
        return words
    target, label = screen.focus.target, spoken(screen.focus.target.label)
    drawn = (piece.words for piece in pieces if piece.target == target.id and piece.heard is Heard.ON_REQUEST)
    if not screen.context.ear.full:
        return target.label
    more = [words for words in drawn if words[0] not in SUIT_MARKS and _adds_to(label, words)]
    needs_label = _adds_to(spoken(listed(more)), label)
    return listed((target.label * needs_label, *more, _place(screen)))


def _adds_to(label: str, words: str) -> bool:
    return not set(_words_in(spoken(words))) <= set(_words_in(label))


def _words_in(text: str) -> list[str]:
    return "".join(mark if mark.isalnum() else " " for mark in text.casefold()).split()


def _place(screen: Screen) -> str:
    """Say which of its kind the focus is, in a list or among numbered targets such as cards."""
    here = screen.focus.id
    kind, _, number = here.rpartition("-")
    if isinstance(screen, ListScreen):
        ids = screen.stops
    else:
        ids = [
            each.id for each in screen.focus.targets if number.isdigit() and each.id.startswith(f"{kind}-")
        ]
    if here not in ids:
        return ""
    return tr_as("spoken", "{part} of {whole}", part=ids.index(here) + 1, whole=len(ids))


def status_words(screen: Screen, pieces: Sequence[Piece]) -> list[str]:
    """Give the figures, then whatever the player is faced with, and then the screen's name."""
    wanted = (Heard.AS_FIGURE, Heard.ALWAYS)
    return [
        *(piece.words for heard in wanted for piece in pieces if piece.heard is heard),
        *heading_words(screen),
    ]


def key_words(screen: Screen) -> Iterator[str]:
    """List the controls of the device in use. They are spoken as they are, since the key K is no king."""
    device, bindings = screen.context.input.device.with_buttons, screen.context.preferences.bindings
    prompts = [(Action.SELECT, screen.focus.target.prompt), *screen.prompts(), *speech_action_names().items()]
    verbs: dict[str, str] = {}
    for action, verb in prompts:
        for button, _ in labelled([(action, verb)], bindings, device)[device is Device.WHEEL :]:
            if button not in verbs or action is Action.SPEECH_MENU:  # which takes the wheel's long press
                verbs[button] = verb
    if device is not Device.WHEEL:
        yield tr_as("spoken", "Up, down, left and right move.")
    for button, verb in verbs.items():
        yield tr_as("spoken", "{key}: {action}", key=button.title(), action=spoken(verb))
