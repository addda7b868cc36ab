"""Resetting statistics, after a question."""

from functools import partial

from game.scenes.catalog import GAMES
from game.scenes.context import Context
from game.scenes.question import QuestionScreen
from game.storage.profile import GameName


def reset_question(context: Context, game: GameName) -> QuestionScreen:
    kept = "Your cash stays." if game == "video" else "Daily results stay."
    detail = f"All statistics and records of {GAMES[game].title} will be erased. {kept}"
    return QuestionScreen(context, "Reset statistics?", detail, "Reset", partial(_reset, context, game))


def _reset(context: Context, game: GameName) -> None:
    getattr(context.profile, game).reset_statistics()
    context.save()
    context.stack.top.say(f"{GAMES[game].title} statistics are reset")
