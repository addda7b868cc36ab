"""The shelf's screen."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.scenes.games.registry import GAMES
from game.scenes.games.shelf_page import Exhibit, ShelfPage
from game.scenes.lobby.shelf.awards import award
from game.scenes.lobby.shelf.layout import arrange
from game.scenes.lobby.shelf.medal_pages import MEDAL_ID, medal_pages
from game.scenes.lobby.shelf.prizes import PRIZES, Prizes
from game.scenes.lobby.shelf.view import draw_board, draw_details, draw_exhibit
from game.scenes.shell.context import Context
from game.scenes.shell.reading import draw_tab
from game.scenes.shell.screen import Screen
from game.ui.focus import Look, Target
from game.ui.painter import Painter
from game.words import tr, tr_as
from game.words.lists import listed

_HOP_STEPS = 24


def _exhibits(page: ShelfPage) -> dict[str, Exhibit]:
    return {shown.id: shown for row in page.rows for shown in row}


class ShelfScreen(Screen):
    name = "shelf"
    _index: int  # of the open page
    _described: str  # the id of the exhibit whose details are shown

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        award(context.profile)
        kept = context.profile.medals
        self._prizes, self._seen_before = Prizes(context, self.feedback), set(kept.seen)
        self._read_pages()
        new = {
            shown.id: index
            for index, page in enumerate(self._pages)
            for shown in _exhibits(page).values()
            if shown.is_new
        }
        self._new = list(new)
        self._turn_to(next(iter(new.values()), 0), next(iter(new), ""))
        kept.seen += [target_id.removeprefix(MEDAL_ID) for target_id in new if target_id.startswith(MEDAL_ID)]
        context.new_medals.clear()
        context.save()

    @property
    def page(self) -> ShelfPage:
        return self._pages[self._index]

    def changed(self) -> None:
        super().changed()
        self._read_pages()

    def enter(self, size: tuple[int, int]) -> None:
        super().enter(size)
        for order, target_id in enumerate(self._new):
            self.motion.start(target_id, _HOP_STEPS, delay=4 * order)
        self._new = []

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, len(self._pages), self.page)

    def heading(self) -> tuple[str, str]:
        return tr("The shelf"), self.page.tally

    def targets(self) -> Iterator[Target]:
        for index, (page, rect) in enumerate(zip(self._pages, self.layout.tabs, strict=True)):
            look = Look.GOLD if index == self._index else Look.PLAIN
            label = listed((page.title, page.tally))
            yield Target(f"tab-{page.key}", rect, partial(self._show, index), label, tr("Show"), look=look)
        look_at = tr_as("at a medal or prize", "Look")
        for shown, place in self._placed():
            label = listed((shown.title, shown.standing))
            if shown.id in PRIZES:
                use, verb = partial(self._prizes.use, shown), self._prizes.verb(shown) or look_at
                yield Target(shown.id, place, use, label, verb, guarded=True)
            else:
                yield Target(shown.id, place, partial(self._look_at, shown), label, look_at)
        yield self.back_target()

    def paint(self, painter: Painter) -> None:
        layout, page, exhibits = self.layout, self.page, _exhibits(self.page)
        for each, rect in zip(self._pages, layout.tabs, strict=True):
            draw_tab(painter, rect, (each.title,), each is page)
        painter.panel(layout.cabinet)
        for board, row in zip(layout.boards, page.rows, strict=True):
            draw_board(painter, board, row)
        for shown, place in self._placed():
            if page.draw:
                page.draw(painter, place, shown)
            else:
                draw_exhibit(painter, place, shown, self.motion.progress(shown.id))
        self._described = self.focus.wanted if self.focus.wanted in exhibits else self._described
        painter.part(draw_details, layout.details, exhibits[self._described])

    def _read_pages(self) -> None:
        profile = self.context.profile
        own = [page for kind in GAMES.values() for page in kind.shelf_pages(profile)]
        self._pages = [*medal_pages(profile.medals.progress, self._seen_before), self._prizes.page(), *own]

    def _placed(self) -> Iterator[tuple[Exhibit, Rect]]:
        for board, row in zip(self.layout.boards, self.page.rows, strict=True):
            yield from zip(row, board.places, strict=True)

    def _turn_to(self, index: int, target_id: str = "") -> None:
        """Make a page the open one, with the focus on this exhibit or else on its first."""
        self._index = index
        self.focus.wanted = self._described = target_id or self.page.rows[0][0].id

    def _show(self, index: int) -> None:
        self.feedback.sound(Cue.SELECT)
        self._turn_to(index)
        self.arrange(self.frame.body)

    def _look_at(self, shown: Exhibit) -> None:
        if shown.won:
            self.motion.start(shown.id, _HOP_STEPS)
            self.feedback.sound(Cue.STAR)
        else:
            self.feedback.say(self.page.how_to_win)
            self.feedback.sound(Cue.MOVE)
