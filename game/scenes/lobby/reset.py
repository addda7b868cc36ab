"""Resetting statistics, after a question."""

from collections.abc import Callable

from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.question import QuestionScreen


def reset_question(context: Context, kind: GameKind, say: Callable[[str], None]) -> QuestionScreen:
    def reset() -> None:
        context.profile.record(kind.record).reset_statistics()
        context.save()
        say(f"{kind.title} statistics are reset")

    detail = (
        f"All statistics and records of {kind.title} will be erased. Medals stay. {kind.kept_on_reset or ''}"
    )
    return QuestionScreen(context, "Reset statistics?", detail, "Reset", reset)
