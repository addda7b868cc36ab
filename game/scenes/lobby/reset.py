"""Resetting statistics, after a question."""

from collections.abc import Callable

from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.question import QuestionScreen
from game.words import tr
from game.words.lists import sentences


def reset_question(context: Context, kind: GameKind, say: Callable[[str], None]) -> QuestionScreen:
    def reset() -> None:
        context.profile.record(kind.record).reset_statistics()
        context.save()
        say(tr("{game} statistics are reset", game=kind.title))

    erased = tr("All statistics and records of {game} will be erased. Medals stay.", game=kind.title)
    detail = sentences(erased, str(kind.kept_on_reset or ""))
    return QuestionScreen(context, tr("Reset statistics?"), detail, tr("Reset"), reset, tr("Yes, reset"))
