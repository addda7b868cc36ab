"""Spending idle moments on what a press may soon need, so that the frame which shows it need not."""

import gc
from collections.abc import Iterator

from game.rules.cards import DECK
from game.scenes.context import Context
from game.scenes.game_screen import GameScreen
from game.scenes.screen import Screen
from game.ui.minicards import any_face

_CARDS_AT_A_TIME = 8


class Idler:
    """Does one small chore at each call, and soon none. Nothing that it does can be seen or heard."""

    def __init__(self, context: Context) -> None:
        self.has_work = True  # to be set again whenever the screen has changed
        self._context = context
        self._prepared_for: object = None
        self._chores: Iterator[bool] = iter(())

    def work(self) -> None:
        context = self._context
        if gc.get_count()[0] > gc.get_threshold()[0] // 2:  # before it falls due within a frame
            gc.collect()
        elif context.stack and isinstance(game := context.stack.top, GameScreen):
            situation = (game, game.card_sizes, context.art, context.stack.size)
            if situation != self._prepared_for:
                self._prepared_for, self._chores = situation, self._chores_for(game)
            self.has_work = next(self._chores, False)
        else:
            self.has_work = False

    def _chores_for(self, game: GameScreen) -> Iterator[bool]:
        """Stops after each one."""
        context = self._context
        for size in game.card_sizes:
            for start in range(0, len(DECK), _CARDS_AT_A_TIME):
                for card in DECK[start : start + _CARDS_AT_A_TIME]:
                    any_face(context.art, context.style, card, size)
                yield True
        for screen in _nearby(game):
            yield True  # importing it was a chore of its own
            screen.rehearse()
            yield True
        context.thinker.wake()


def _nearby(game: GameScreen) -> Iterator[Screen]:
    from game.scenes.menu import MenuScreen

    yield MenuScreen(game.context, game)
    yield from game.nearby()
