"""A room of a run on screen: the grid, what stands beside it, its buttons, and the story of each move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.cards import Card
from game.rules.grid import CELLS, empty_cells
from game.rules.hands import Hand
from game.rules.run.board import Board, Move
from game.rules.run.effects import Power
from game.rules.run.game import Run
from game.rules.run.rooms import host_of
from game.scenes.games.button import Button
from game.scenes.games.grid.board import GridBoard
from game.scenes.games.grid.controls import Controls, Placing, Switching
from game.scenes.games.grid.story import LANDING, landing_beat
from game.scenes.games.grid.view import draw_points
from game.scenes.games.run.layout import Layout, Needs, arrange
from game.scenes.games.run.pictures import WildArt
from game.scenes.games.run.side import Slot, draw_next_card, draw_slot, draw_status, tray_slots
from game.scenes.games.run.tally import Tally
from game.scenes.shell.feedback import Feedback
from game.scenes.shell.focus import Focus
from game.scenes.shell.history import InputHistory
from game.ui.cardart import CardArt
from game.ui.focus import Target
from game.ui.motion import NEWS, Beat
from game.ui.painter import Painter
from game.ui.rivals import Mood, portrait
from game.words import plural, tr
from game.words.aloud import wild_card_words
from game.words.cards import card_label

_POWER_USED = "power-used"


def power_id(power: Power) -> str:
    return f"power-{power}"


class RunBoard(GridBoard[Board]):
    layout: Layout
    run: Run

    def __init__(
        self, focus: Focus, feedback: Feedback, history: InputHistory, play: Callable[[Move], None]
    ) -> None:
        super().__init__(focus, feedback, history)
        self._play = play
        self._used: Power | None = None

    def lay_out(self, run: Run, board: Board) -> None:
        """Show a run's grid as it stands."""
        self.run = run
        self.show(board, self._controls(board))
        self._tally = Tally(self.move, run.target, run.target_to_improve)

    def tell(self, run: Run, board: Board, move: Move) -> None:
        """Show the grid after a move, and begin the move's story."""
        motion = self.feedback.motion
        self.run = run
        self.show_move(board, self._controls(board))
        self.arrange(self._body)
        self._tally = Tally(self.move, run.target, run.target_to_improve)
        self._used = move if isinstance(move, Power) else Power.SWITCH if isinstance(move, tuple) else None
        motion.tell(
            *([landing_beat(self.move)] if board.last_cells else []), *self._tally.beats(), Beat(NEWS, 0)
        )
        self.tell_aloud(*self._tally.aloud())
        if self._used:
            motion.start(_POWER_USED, 16)
        if isinstance(move, Power):
            self.feedback.sound(Cue.STAR if move is Power.WILD else Cue.FLIP)

    def arrange(self, body: Rect) -> None:
        self._body, self.layout = (
            body,
            arrange(body, Needs(self.game.next_card is not None, self.game.can_use(Power.SWITCH))),
        )
        self.places = self.layout.board

    def card_name(self, card: Card) -> str:
        return wild_card_words(card) if self.game.wild >> card & 1 else super().card_name(card)

    def drop_selection(self) -> None:
        self.offer(self._controls(self.game), self.cell)

    def power_targets(self) -> Iterator[Target]:
        for slot, place in tray_slots(self.run, self.layout.tray):
            if slot.power and self.game.can_use(slot.power):
                verb = self.power_verb(slot.power)
                label = plural(
                    "{charm}: {verb}, {count} left",
                    "{charm}: {verb}, {count} left",
                    slot.uses,
                    charm=slot.name,
                    verb=verb,
                )
                use = self.rest if slot.power is Power.SWITCH else partial(self._play, slot.power)
                yield Target(power_id(slot.power), place, use, label, verb, guarded=True)

    def power_verb(self, power: Power) -> str:
        if self.game.card is None:
            return tr("Choose two cards to switch")
        card, other = card_label(self.game.card), self.game.traded_for(power)
        if other is not None:
            return tr("Trade {card} for {other}", card=card, other=card_label(other))
        return (
            tr("Make {card} wild", card=card) if power is Power.WILD else tr("Throw {card} away", card=card)
        )

    def draw_all(self, painter: Painter, art: CardArt, buttons: Sequence[Button], hearts: int) -> None:
        """Draw everything but the story. `hearts` is as many as the player has been told of."""
        run, board, layout, motion = self.run, self.game, self.layout, self.feedback.motion
        score = self._tally.score_shown(motion)
        painter.part(draw_status, layout.status, score, run.target, run.target_to_improve, hearts)
        for slot, place in tray_slots(run, layout.tray):
            draw_slot(painter, place, slot, self._jump(slot))
        for button, place in zip(buttons, layout.buttons, strict=False):
            button.draw(painter, place)
        if layout.next_card:
            painter.part(draw_next_card, layout.next_card, art, board.next_card)
        if layout.host:
            mood: Mood = "glum" if score >= run.target else "calm"
            face = portrait(host_of(run.room), mood, large=layout.host.height >= 56)
            painter.blit_centered(face, layout.host.center)
        if layout.points:
            told = self.move.before if motion.telling else board
            made = frozenset[Hand](line.hand for line in told.finished)
            painter.part(draw_points, layout.points, board.rules.points(told.past), made)
        art = WildArt(art, board.wild) if board.wild else art
        self.draw(painter, art)
        self.draw_hand(painter, art)

    def draw_story(self, painter: Painter, art: CardArt) -> None:
        motion = self.feedback.motion
        if motion.telling and motion.progress(LANDING) == 1:
            self._tally.draw(painter, motion, self.places, self.layout.status, self._body, self.cell)

    def _jump(self, slot: Slot) -> float:
        motion = self.feedback.motion
        used = slot.power is not None and slot.power is self._used and motion.showing(_POWER_USED)
        return motion.progress(_POWER_USED) if used else self._tally.jump(motion, slot.key)

    def _controls(self, board: Board) -> Controls:
        if board.can_use(Power.SWITCH):
            return Switching(range(CELLS), lambda first, second: self._play((first, second)))
        return Placing(empty_cells(board.grid), board.card, self._play)
