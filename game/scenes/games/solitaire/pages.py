"""The pages of Look back. Each one's module is imported when it is opened, so that results appear sooner."""

from collections.abc import Callable

from game.rules.solitaire import Solitaire
from game.rules.solitaire.match import Match
from game.scenes.games.solitaire.look_back import LookBack, Page
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.storage.solitaire import HeadToHead
from game.ui.remark import Remark


def review_page(game: Solitaire) -> Page:
    def make(context: Context, look_back: LookBack) -> Screen:
        from game.scenes.games.solitaire.review import ReviewScreen

        return ReviewScreen(context, look_back, game)

    return make


def compare_page(match: Match, remark: Callable[[], Remark]) -> Page:
    def make(context: Context, look_back: LookBack) -> Screen:
        from game.scenes.games.solitaire.rival_screens import ComparisonScreen

        return ComparisonScreen(context, look_back, match, remark)

    return make


def computer_page(
    game: Solitaire, record: Callable[[], HeadToHead], computer_moved: Callable[[Solitaire], None]
) -> Page:
    def make(context: Context, look_back: LookBack) -> Screen:
        from game.scenes.games.solitaire.computer import ComputerScreen, Finished

        return ComputerScreen(context, look_back, Finished(game, record, computer_moved))

    return make
