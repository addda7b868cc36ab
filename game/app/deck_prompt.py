"""Choosing the moment for the question about the order of the player's deck."""

from time import monotonic

from game.scenes.shell.context import Context

_DECKS_PAGE = "settings-decks"
_AWAY_FROM_PLAY = ("title", "menu", _DECKS_PAGE)  # screens on which a question interrupts no running clock
_QUIET_SECONDS = 1.0


class DeckPrompt:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._last_input: object = None
        self._quiet_since = monotonic()

    def ask_if_quiet(self, in_real_time: bool) -> None:
        """Open a waiting question once the player is idle and away from play, or a script is in Settings."""
        context, packs = self._context, self._context.packs
        if not (packs.is_to_be_asked and packs.doubt and context.stack):
            return
        screen = context.stack.top.name
        if not (self._is_quiet(screen) if in_real_time else screen == _DECKS_PAGE):
            return
        from game.scenes.lobby.deck_question import DeckQuestionScreen

        question = DeckQuestionScreen(context, packs.doubt, self._put_off if in_real_time else None)
        question.focus.wanted = "later"  # so that a press made without looking gives no answer
        context.stack.push(question)

    def _is_quiet(self, screen: str) -> bool:
        last, now = self._context.input.last, monotonic()
        if (
            last is not self._last_input
            or screen not in _AWAY_FROM_PLAY
            or self._context.stack.top.focus.drag
        ):
            self._last_input, self._quiet_since = last, now
        return now - self._quiet_since >= _QUIET_SECONDS

    def _put_off(self) -> None:
        self._context.packs.is_to_be_asked = True
