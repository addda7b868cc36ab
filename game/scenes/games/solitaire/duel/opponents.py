"""Choosing the other side of a Duel."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.solitaire.duel import COMPUTER, DUEL, FRIEND, GENTLE, Side
from game.scenes.games.solitaire.duel.dealer import flags_for
from game.scenes.games.solitaire.duel.view import draw_plate
from game.scenes.games.solitaire.duel.words import OPPONENT_NAMES, side_names
from game.scenes.shell.context import Context
from game.scenes.shell.lists import ListScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.solitaire import SolitaireRecord
from game.ui.layout import REST, centered, columns
from game.ui.painter import Painter
from game.words import later, tr

_NOTES = {
    FRIEND: later("Pass the device to and fro, or take a pad each."),
    GENTLE: later("It is often careless. A good first opponent."),
    COMPUTER: later("It builds its columns, and spoils your rows."),
}


class OpponentsScreen(ListScreen):
    name = "opponents"
    note_lines = 3
    preview_height = 56

    def __init__(self, context: Context, game: str, practice: bool) -> None:
        super().__init__(context)
        self._game, self._practice = game, practice
        duels = context.profile.record(SolitaireRecord).kept_for(DUEL)
        self._waiting = {duel.opponent for duel in duels if duel.under_way and not practice}
        self.focus.wanted = duels[0].opponent if duels else GENTLE

    def rows(self) -> Iterator[Row]:
        for opponent, note in _NOTES.items():
            name, value = str(OPPONENT_NAMES[opponent]), tr("Continue") if opponent in self._waiting else ""
            yield Row(
                opponent,
                name,
                partial(self._play, opponent),
                value,
                tr("{note} A tie goes to the side that did not begin.", note=note),
                verb=tr("Play"),
            )

    def heading(self) -> tuple[str, str]:
        return tr("Duel"), tr("Choose the other side")

    def paint_side(self, painter: Painter, rect: Rect) -> None:
        for side, place in zip(Side, columns(centered(rect, 200, 56), REST, REST), strict=True):
            draw_plate(painter, place, side, side_names(side, self.focus.id), "", lit=True)

    def _play(self, opponent: str) -> None:
        self.feedback.sound(Cue.START)
        start = Start(DUEL, stay_in_practice=self._practice, flags=flags_for(opponent))
        self.context.go.play(self._game, start)
