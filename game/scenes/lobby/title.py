"""The title screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.rules.circuit import ALL_STARS
from game.scenes.games.kind import GameKind, Mode
from game.scenes.games.registry import GAMES
from game.scenes.lobby.tiles import draw_circuit, draw_emblem, draw_fan, draw_name
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.prompts import Prompt
from game.scenes.shell.routing import Commands
from game.scenes.shell.screen import Screen
from game.storage.circuit import CircuitRecord
from game.ui import cardart, pictures
from game.ui.card_motion import landing
from game.ui.fitting import fitting, shortened
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, padded_columns, rows
from game.ui.motion import Beat, arc, eased
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button
from game.words import later, plural, tr, tr_as
from game.words.lists import listed

_LINKS = {
    "daily": later("Daily"),
    "statistics": later("Statistics"),
    "settings": later("Settings"),
    "help": later("Help"),
    "quit": later("Quit"),
}
_LOGO, _GLINT, _HOP = "logo", "glint", "hop"
_CIRCUIT_BAR = 30
_TILES_FROM = (520, 300)  # a body this large shows the games side by side


class _Place(NamedTuple):
    game: Rect
    mode: Rect


class TitleScreen(Screen):
    name = "title"
    corner_icon = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        last = context.profile.last_game
        self.focus.wanted = self.last_game = last if last in GAMES else next(iter(GAMES))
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

    def arrange(self, body: Rect) -> None:
        self.tiled = body.width >= _TILES_FROM[0] and body.height >= _TILES_FROM[1]
        room = centered(inset(body, 2 * UNIT, 0), 560 if self.tiled else 308, 380)
        roomy = room.height >= 280
        self.logo = pictures.logo(roomy and room.width >= pictures.logo(True).get_width())
        gap = 2 * UNIT if roomy else UNIT + 1
        link_height = 24 if roomy else 20
        bar = (_CIRCUIT_BAR + gap) * roomy  # without the height for that, the Circuit stands beside the logo
        spare = room.height - self.logo.get_height() - bar - link_height - 3 * gap
        games_height = min(spare, 200 if self.tiled else len(GAMES) * 56)
        self.logo_room, games, links, _ = rows(room, REST, games_height, link_height, 1, gap=gap)
        if roomy:
            self.logo_room, self.circuit = rows(self.logo_room, REST, _CIRCUIT_BAR, gap=gap)
        else:
            width = min(86, room.width - self.logo.width - gap)
            self.logo_room, self.circuit = columns(self.logo_room, REST, width, gap=gap)
        if self.tiled:
            places = [rows(tile, REST, 22) for tile in columns(games, *[REST] * len(GAMES), gap=3 * UNIT)]
            buttons = columns(links, *[REST] * len(_LINKS))
        else:
            mode_width = clamp(games.width - 170, 58, 86)
            places = [columns(row, REST, mode_width) for row in rows(games, *[REST] * len(GAMES), gap=gap)]
            buttons = padded_columns(links, [SMALL.width(str(label)) for label in _LINKS.values()])
        self.places = {kind: _Place(*place) for kind, place in zip(GAMES.values(), places, strict=True)}
        self.links = dict(zip(_LINKS, buttons, strict=True))

    def targets(self) -> Iterator[Target]:
        go, opens = self.context.go, tr_as("a screen", "Open")
        stars = self.context.profile.record(CircuitRecord).total
        label = plural(
            "The Circuit, {won} of {count} star", "The Circuit, {won} of {count} stars", ALL_STARS, won=stars
        )
        yield self._link("circuit", self.circuit, go.circuit, label, opens)
        for kind, place in self.places.items():
            label = listed((str(kind.title), self._standing(kind)))
            play = partial(go.play, kind.name, Start())
            yield self._link(kind.name, place.game, play, label, tr("Play"))
            choose_mode = partial(go.modes, kind.name, kind.current_mode(self.context))
            label = listed((str(kind.title), self._mode(kind).title))
            yield self._link(f"{kind.name}-mode", place.mode, choose_mode, label, str(kind.change_mode))
        links: dict[str, Callable[[], None]] = {
            "daily": go.daily,
            "statistics": partial(go.statistics, self.last_game),
            "settings": go.settings,
            "help": go.help,
            "quit": go.quit,
        }
        for name, rect in self.links.items():
            yield self._link(name, rect, links[name], str(_LINKS[name]), "" if name == "quit" else opens)

    def commands(self) -> Commands:
        return {Action.BACK: partial(self.focus.move, "quit")}

    def prompts(self) -> Iterator[Prompt]:
        yield from ()

    def heading(self) -> tuple[str, str]:
        return "", ""

    def paint(self, painter: Painter) -> None:
        logo = self.logo.get_rect(center=self.logo_room.center)
        painter.blit(self.logo, landing(logo.move(0, -12).topleft, logo.topleft, self.motion.progress(_LOGO)))
        if 0 < (glint := self.motion.progress(_GLINT)) < 1:
            from game.ui.prizes import draw_sparkle

            draw_sparkle(
                painter, (logo.x + round(logo.width * glint), logo.centery - arc(glint, logo.height / 3))
            )
        for kind, place in self.places.items():
            self._paint_game(painter, kind, place)
        record, hop = self.context.profile.record(CircuitRecord), self.motion.progress((_HOP, "circuit"))
        draw_circuit(painter, self.circuit, record, self.focus.id == "circuit", arc(hop, 3))
        for name, rect in self.links.items():
            draw_button(painter, rect, str(_LINKS[name]))

    def _mode(self, kind: GameKind) -> Mode:
        return kind.mode(self.context, kind.current_mode(self.context))

    def _standing(self, kind: GameKind) -> str:
        return kind.status(self.context) or str(kind.invitation)

    def _paint_game(self, painter: Painter, kind: GameKind, place: _Place) -> None:
        focused = self.focus.id == kind.name
        painter.panel(place.game, painter.theme.button if focused else None)
        room = inset(place.game, UNIT + 1)
        arrival = self.motion.progress(kind.name)
        hop = arc(arrival, 4) + arc(self.motion.progress((_HOP, kind.name)), 3)
        if self.tiled:
            picture, words = rows(room, REST, 32)
            draw_fan(painter, picture.move(0, -hop), self.context.art, kind, cardart.LARGE, eased(arrival))
        else:
            words = draw_emblem(painter, room, kind, hop)
        names, standing = (str(kind.title), str(kind.short_title)), self._standing(kind)
        draw_name(painter, words, names, standing, focused, "center" if self.tiled else "left")
        width = place.mode.width - 5 - SMALL.width(" ▶")
        draw_button(painter, place.mode, f"{shortened(fitting(self._mode(kind).names, width), width)} ▶")

    def _link(self, name: str, rect: Rect, act: Callable[[], None], label: str, verb: str) -> Target:
        def choose() -> None:
            self.feedback.sound(Cue.SELECT)
            act()

        return Target(name, rect, choose, label, verb, guarded=True)
