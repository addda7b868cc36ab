"""The shelf's screen."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.scenes.lobby.shelf.awards import award, medal_groups
from game.scenes.lobby.shelf.exhibits import Exhibit, medal_exhibit, prize_exhibit
from game.scenes.lobby.shelf.layout import arrange
from game.scenes.lobby.shelf.view import draw_board, draw_details, draw_prize
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.storage.circuit import CircuitRecord
from game.storage.settings import Settings
from game.ui.focus import Target
from game.ui.painter import Painter
from game.ui.theme import CLOTHS
from game.words import plural, tr, tr_as
from game.words.lists import listed

_HOP_STEPS = 24


class ShelfScreen(Screen):
    name = "shelf"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        award(context.profile)
        settings, kept = context.settings, context.profile.medals
        usual = Settings() if settings.background in CLOTHS and settings.card_back in CLOTHS else settings
        self._usual = (usual.card_back, usual.background)  # for when a prize is put away
        self._seen_before = set(kept.seen)
        self._read_medals()
        self._new = [shown.key for shown in self._medals() if shown.is_new]
        self.focus.wanted = self._described = f"medal-{(self._new or [self._groups[0][0].key])[0]}"
        kept.seen += self._new
        context.new_medals.clear()
        context.save()

    def _read_medals(self) -> None:
        progress, seen = self.context.profile.medals.progress, self._seen_before
        self._groups = [
            [
                medal_exhibit(medal, str(where), progress.get(medal.key, 0), seen=medal.key in seen)
                for medal in medals
            ]
            for where, medals in medal_groups()
        ]

    def _medals(self) -> list[Exhibit]:
        return [shown for group in self._groups for shown in group]

    def _prizes(self) -> list[Exhibit]:
        settings, beaten = self.context.settings, self.context.profile.record(CircuitRecord).hosts_beaten
        return [
            prize_exhibit(
                room, name, won=room in beaten, in_use=settings.background == settings.card_back == name
            )
            for room, name in enumerate(CLOTHS, 1)
        ]

    def _exhibits(self) -> dict[str, Exhibit]:
        """Return the medals and the prizes, by the ids of their targets."""
        return {
            **{f"medal-{shown.key}": shown for shown in self._medals()},
            **{f"prize-{prize.room}": prize for prize in self._prizes()},
        }

    def reload(self) -> bool:
        self._read_medals()
        return False

    def enter(self, size: tuple[int, int]) -> None:
        super().enter(size)
        for order, key in enumerate(self._new):
            self.motion.start(key, _HOP_STEPS, delay=4 * order)
        self._new = []

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, tuple(map(len, self._groups)))

    def heading(self) -> tuple[str, str]:
        medals = self._medals()
        won = sum(shown.won for shown in medals)
        return tr("The shelf"), plural(
            "{won} of {count} medal", "{won} of {count} medals", len(medals), won=won
        )

    def targets(self) -> Iterator[Target]:
        places = [place for board in self.layout.boards for place in board.places] + self.layout.prizes
        look = tr_as("at a medal or prize", "Look")
        for (target_id, exhibit), place in zip(self._exhibits().items(), places, strict=True):
            label = listed((exhibit.title, exhibit.standing))
            if exhibit.room:
                verb = tr("Put away") if exhibit.in_use else tr_as("a prize", "Use") if exhibit.won else look
                yield Target(target_id, place, partial(self._use, exhibit), label, verb, guarded=True)
            else:
                yield Target(target_id, place, partial(self._look_at, exhibit), label, look)
        yield self.back_target()

    def paint(self, painter: Painter) -> None:
        layout, exhibits = self.layout, self._exhibits()
        painter.panel(layout.cabinet)
        for board, group in zip(layout.boards, self._groups, strict=True):
            hops = [self.motion.progress(shown.key) for shown in group]
            draw_board(painter, board, layout.medal_side, group, hops)
        for place, prize in zip(layout.prizes, self._prizes(), strict=True):
            painter.part(draw_prize, place, prize, layout.back_size)
        self._described = self.focus.wanted if self.focus.wanted in exhibits else self._described
        painter.part(draw_details, layout.details, exhibits[self._described])

    def _look_at(self, shown: Exhibit) -> None:
        if shown.won:
            self.motion.start(shown.key, _HOP_STEPS)
            self.feedback.sound(Cue.STAR)
        else:
            self.feedback.say(tr("Practice and assisted play win no medals"))
            self.feedback.sound(Cue.MOVE)

    def _use(self, prize: Exhibit) -> None:
        if not prize.won and not prize.in_use:
            self.feedback.refuse(tr("Beat the host of {room} first", room=prize.title))
            return
        back, felt = self._usual if prize.in_use else (prize.key, prize.key)
        self.context.change_settings(card_back=back, background=felt)
        self.feedback.sound(Cue.SELECT)
