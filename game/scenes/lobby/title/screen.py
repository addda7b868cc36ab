"""The title screen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.games.kind import GameKind, Mode
from game.scenes.games.registry import GAMES
from game.scenes.lobby.title.layout import arrange
from game.scenes.lobby.title.links import tools, ways_to_play
from game.scenes.lobby.title.view import draw_game, draw_link, draw_main_button, draw_mode, link_width
from game.scenes.lobby.title.way_in import way_in
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.fitting import fitting
from game.ui.focus import Look, Target
from game.ui.motion import Beat, arc, eased
from game.ui.painter import Painter
from game.words import tr, tr_as
from game.words.lists import listed

_LOGO, _GLINT, _HOP = "logo", "glint", "hop"


def _tool_name(row: Row) -> str:
    """The globe has no name, which would be of no use to one who cannot read the present language."""
    return "" if row.id == "language" else row.icon_name


class TitleScreen(Screen):
    name = "title"
    corner_icon = ""
    text_is_heard = Heard.ON_REQUEST  # the labels say it all

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._greeted = False

    def enter(self, size: tuple[int, int]) -> None:
        super().enter(size)
        if not self._greeted:
            self._greeted = True
            games = (Beat(name, 18, next_in=7) for name in GAMES)
            self.motion.tell(Beat(_LOGO, 14, next_in=8), *games, Beat(_GLINT, 40))

    def focus_moved(self) -> None:
        super().focus_moved()
        self.motion.start((_HOP, self.focus.id), 12)

    def changed(self) -> None:
        super().changed()
        context = self.context
        self._way_in, self._links, self._tools = way_in(context), ways_to_play(context), tools(context)

    def arrange(self, body: Rect) -> None:
        widths = [link_width(row.label) for row in ways_to_play(self.context)]
        tool_widths = [link_width(_tool_name(row)) for row in tools(self.context)]
        self.layout = arrange(body, len(GAMES), widths, tool_widths)

    def targets(self) -> Iterator[Target]:
        """List the arrows for the modes midway round the wheel, where they are in the way of nothing."""
        go, layout, way = self.context.go, self.layout, self._way_in
        main = self._target("go", layout.main, way.go, listed((way.verb, way.details[0])), way.verb)
        yield main._replace(look=Look.GOLD)
        for kind, rect in zip(GAMES.values(), layout.games, strict=True):
            label = listed((str(kind.title), self._standing(kind)))
            yield self._target(kind.name, rect, partial(go.play, kind.name, Start()), label, tr("Play"))
        yield from map(self._link, self._links, layout.links)
        for kind, rect in zip(GAMES.values(), layout.modes, strict=True):
            choose = partial(go.modes, kind.name, kind.current_mode(self.context))
            label = listed((str(kind.title), self._mode(kind).title))
            yield self._target(f"{kind.name}-mode", rect, choose, label, str(kind.change_mode))
        yield from map(self._link, self._tools, layout.tools)

    def commands(self) -> Commands:
        return {Action.BACK: partial(self.focus.move, "quit" if self.context.abilities.can_quit else "go")}

    def prompts(self) -> Iterator[Prompt]:
        yield from ()

    def heading(self) -> tuple[str, str]:
        return "", ""

    def paint(self, painter: Painter) -> None:
        layout, focus = self.layout, self.focus.id
        self._paint_logo(painter)
        draw_main_button(painter, layout.main, self._way_in, self._hop("go"))
        for kind, game, mode in zip(GAMES.values(), layout.games, layout.modes, strict=True):
            arrival = self.motion.progress(kind.name)
            hop = arc(arrival, 4) + self._hop(kind.name)
            painter.panel(game.union(mode))
            draw_game(painter, game, self.context.art, kind, focus == kind.name, hop, eased(arrival))
            draw_mode(painter, mode, self._mode(kind).names, focus == f"{kind.name}-mode")
        for row, rect in zip(self._links, layout.links, strict=True):
            painter.part(draw_link, rect, row.icon, row.label, focus == row.id, False)
        for row, rect in zip(self._tools, layout.tools, strict=True):
            name = _tool_name(row) if layout.tools_named else ""
            painter.part(draw_link, rect, row.icon, name, focus == row.id, True)
        painter.text(fitting(self._notes(focus), layout.note.width), layout.note)

    def _paint_logo(self, painter: Painter) -> None:
        place = self.layout.logo_place
        at = landing(place.move(0, -12).topleft, place.topleft, self.motion.progress(_LOGO))
        painter.blit(self.layout.logo, at)
        if 0 < (glint := self.motion.progress(_GLINT)) < 1:
            from game.ui.prizes import draw_sparkle

            across, up = round(place.width * glint), arc(glint, place.height / 3)
            draw_sparkle(painter, (place.x + across, place.centery - up))

    def _hop(self, target_id: str) -> int:
        return arc(self.motion.progress((_HOP, target_id)), 3)

    def _notes(self, target_id: str) -> list[str]:
        """Return the line that explains a target, in longer and shorter wordings."""
        for kind in GAMES.values():
            if target_id == kind.name:
                standing = self._standing(kind)
                return [f"{kind.title} · {standing}", standing]
            if target_id == f"{kind.name}-mode":
                return [f"{kind.title} · {name}" for name in self._mode(kind).names]
        return [row.note or row.label for row in (*self._links, *self._tools) if row.id == target_id] or [""]

    def focus_words(self) -> str:
        target = self.focus.target
        return listed((target.verb, target.label)) if target.id.endswith("-mode") else ""

    def _mode(self, kind: GameKind) -> Mode:
        return kind.mode(self.context, kind.current_mode(self.context))

    def _standing(self, kind: GameKind) -> str:
        return kind.status(self.context) or str(kind.invitation)

    def _link(self, row: Row, rect: Rect) -> Target:
        verb = "" if row.id == "quit" else tr_as("a screen", "Open")
        return self._target(row.id, rect, row.choose, listed((row.label, row.note)), verb)

    def _target(self, name: str, rect: Rect, act: Callable[[], None], label: str, verb: str) -> Target:
        def choose() -> None:
            self.feedback.sound(Cue.SELECT)
            act()

        return Target(name, rect, choose, label, verb, guarded=True)
