"""The options of a game that suit playing by ear, which are offered as speech is turned on."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.scenes.games.kind import ByEar, Option
from game.scenes.games.registry import GAMES
from game.scenes.shell.context import Context
from game.scenes.shell.question import QuestionScreen
from game.words import later, tr, tr_as


def options_by_ear(context: Context) -> Iterator[tuple[Any, Option, ByEar, object]]:
    """List each such option, after the type of its game's record, and with its offer and its value now."""
    for kind in GAMES.values():
        record: Any = kind.record
        for option in kind.options:
            if option.by_ear:
                yield record, option, option.by_ear, getattr(context.preferences.options(record), option.key)


def ask_once(context: Context) -> None:
    """Put each offer to the player as a question, the first time only."""
    for record, option, offer, chosen in options_by_ear(context):
        if chosen != offer.value and context.first_time(f"by-ear-{record.name}-{option.key}"):
            accept = partial(context.change_options, record, **{option.key: offer.value})
            question, detail = str(offer.question), str(offer.detail)
            screen = QuestionScreen(context, question, detail, tr("Yes"), accept, tr("Yes"))
            screen.title = later("Speech")
            context.stack.push(screen)


def mentions(context: Context) -> Iterator[str]:
    """Tell of each offer, where a question would be in the way of the game that was asked for."""
    for _, _, offer, chosen in options_by_ear(context):
        if chosen != offer.value:
            yield from (str(offer.detail), tr_as("spoken", "Choose that in the speech menu."))
