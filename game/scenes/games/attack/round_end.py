"""What follows an Attack round: its results, the buttons that lead on, and signing a best score."""

from collections.abc import Callable

from msgspec.structs import replace
from pygame import Rect

from game.rules.attack import Attack
from game.scenes.games.attack import buttons
from game.scenes.games.attack.dealer import AttackDealer
from game.scenes.games.attack.ending import (
    draw_finish_show,
    draw_signed_list,
    finish_beats,
    round_ending,
    verdicts,
)
from game.scenes.games.attack.layout import Board
from game.scenes.games.attack.stories import SIGNED
from game.scenes.games.button import Button
from game.scenes.games.ending import Ending
from game.scenes.shell.context import Context
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.screen import Screen
from game.storage.attack import AttackStatistics
from game.ui.captions import Heard
from game.ui.fitting import fitting
from game.ui.motion import NEWS, Beat
from game.ui.painter import Painter
from game.words import tr


class RoundEnd:
    def __init__(
        self,
        context: Context,
        dealer: AttackDealer,
        feedback: Feedback,
        open_screen: Callable[[Screen], None],
        next_round: Callable[[], None],
        show_solution: Callable[[], None],
    ) -> None:
        self._context, self._dealer, self._feedback, self._motion = context, dealer, feedback, feedback.motion
        self._open_screen, self._next_round, self._show_solution = open_screen, next_round, show_solution
        self._signed_place = 0

    @property
    def _statistics(self) -> AttackStatistics:
        return self._dealer.record.statistics_of(self._dealer.saved.mode)

    def ending(self, body: Rect, game: Attack) -> Ending:
        """Return the ending as it is now. Its main button changes as the story goes on."""
        saved = self._dealer.saved
        if self._dealer.record.entry_to_sign(saved):
            announced = saved.rounds[-1].best is not None and self._motion.reached(NEWS)
            main = buttons.sign(self._ask_for_initials, announced)
        elif saved.over:
            main = buttons.new_game(self._dealer.new_game)
        else:
            main = buttons.next_round(self._next_round)
        show = Button("show", tr("Show me"), self._show_solution)
        links = self._dealer.link_buttons() if saved.over else []
        return round_ending(body, game, saved, self._statistics, (show, *links, main))

    def tell_finish(self, game: Attack) -> None:
        self._motion.tell(*finish_beats(game))

    def tell_results(self, ending: Ending, game: Attack) -> None:
        self._motion.go_on(*ending.story())
        self._feedback.say(fitting(verdicts(game, self._dealer.saved), self._feedback.width))

    def draw_finish(self, painter: Painter, board: Board, game: Attack, body: Rect) -> None:
        draw_finish_show(painter, self._context.art, board, self._motion, game, body)

    def draw_results(self, painter: Painter, ending: Ending) -> None:
        """Draw the results or, from a signing until the next press, the Best Score list."""
        if self._motion.showing(SIGNED):
            painter.caption(ending.body, heard=Heard.IN_FULL)
            draw_signed_list(painter, ending, self._statistics, self._signed_place)
        else:
            ending.draw(painter, self._context.art, self._motion)

    def _ask_for_initials(self) -> None:
        from game.scenes.games.attack.initials import InitialsScreen, signed_words

        def sign(initials: str) -> None:
            self._dealer.sign(initials)
            self._feedback.say(signed_words(replace(entry, initials=initials), place))
            self._signed_place = place
            self._motion.tell(Beat(SIGNED, 0, lasts=True))

        place = self._dealer.saved.place_to_sign or 0
        entry = self._statistics.best[place]
        self._open_screen(InitialsScreen(self._context, self._dealer.saved.mode, entry, place, sign))
