"""The title screen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.engine.actions import Action
from game.scenes.catalog import GAMES, Start
from game.scenes.context import Context
from game.scenes.prompts import Prompt
from game.scenes.resuming import current_mode
from game.scenes.screen import Commands, Screen
from game.scenes.summaries import status
from game.scenes.tiles import draw_emblem, draw_fan, draw_name
from game.storage.profile import GameName
from game.ui import cardart, pictures
from game.ui.focus import Target
from game.ui.font import SMALL
from game.ui.layout import REST, centered, clamp, columns, inset, padded_columns, rows
from game.ui.painter import Painter
from game.ui.theme import UNIT
from game.ui.widgets import draw_button

_LINKS = ("daily", "statistics", "settings", "help", "quit")
_INVITATIONS = {"solitaire": "Build hands in a grid", "attack": "Race the clock"}
_SHORTER_MODES = {
    "Any-Switch": ("Any",),
    "Adjacent-Switch": ("Adjacent",),
    "Tournament": ("Tourney",),
    "Jacks or Better": ("Jacks",),
    "Double Bonus": ("Dbl Bonus",),
    "Double Double Bonus": ("Dbl Dbl Bonus", "Dbl Dbl"),
    "Deuces Wild": ("Deuces",),
    "Joker Poker": ("Joker",),
}
_TILES_FROM = (520, 300)  # a body this large shows the games side by side


class _Place(NamedTuple):
    game: Rect
    mode: Rect


def _mode_names(title: str) -> tuple[str, ...]:
    """Longest first."""
    return title, *_SHORTER_MODES.get(title, ()), "".join(word[0] for word in title.split())


class TitleScreen(Screen):
    name = "title"
    corner_icon = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.focus_id = context.profile.last_game

    def arrange(self, body: Rect) -> None:
        self.tiled = body.width >= _TILES_FROM[0] and body.height >= _TILES_FROM[1]
        room = centered(inset(body, 2 * UNIT, 0), 560 if self.tiled else 308, 380)
        roomy = room.height >= 280
        self.logo = pictures.logo(roomy and room.width >= pictures.logo(True).get_width())
        gap = 2 * UNIT if roomy else UNIT + 1
        link_height = 24 if roomy else 20
        spare = room.height - self.logo.get_height() - link_height - 3 * gap
        games_height = min(spare, 200 if self.tiled else 3 * 56)
        self.logo_room, games, links, _ = rows(room, REST, games_height, link_height, 1, gap=gap)
        if self.tiled:
            places = [rows(tile, REST, 22) for tile in columns(games, REST, REST, REST, gap=3 * UNIT)]
        else:
            mode_width = clamp(games.width - 170, 58, 86)
            places = [columns(row, REST, mode_width) for row in rows(games, REST, REST, REST, gap=gap)]
        self.places = {game: _Place(*place) for game, place in zip(GAMES, places, strict=True)}
        if self.tiled:
            buttons = columns(links, *[REST] * len(_LINKS))
        else:
            buttons = padded_columns(links, [SMALL.width(link.title()) for link in _LINKS])
        self.links = dict(zip(_LINKS, buttons, strict=True))

    def targets(self) -> Iterator[Target]:
        go, profile = self.context.go, self.context.profile
        for game, place in self.places.items():
            yield self._link(game, place.game, partial(go.play, game, Start()), "Play")
            choose_mode = partial(go.modes, game, current_mode(profile, game))
            yield self._link(f"{game}-mode", place.mode, choose_mode, f"Change {GAMES[game].mode_word}")
        links: dict[str, Callable[[], None]] = {
            "daily": go.daily,
            "statistics": partial(go.statistics, profile.last_game),
            "settings": go.settings,
            "help": go.help,
            "quit": go.quit,
        }
        for name, rect in self.links.items():
            yield self._link(name, rect, links[name], "Quit" if name == "quit" else "Open")

    def commands(self) -> Commands:
        return {Action.BACK: partial(self.move_focus, "quit")}

    def prompts(self) -> Iterator[Prompt]:
        yield from ()

    def heading(self) -> tuple[str, str]:
        return "", ""

    def paint(self, painter: Painter) -> None:
        painter.blit_centered(self.logo, self.logo_room.center)
        for game, place in self.places.items():
            self._paint_game(painter, game, place)
        for name, rect in self.links.items():
            draw_button(painter, rect, name.title())

    def _paint_game(self, painter: Painter, game: GameName, place: _Place) -> None:
        profile, info = self.context.profile, GAMES[game]
        mode = current_mode(profile, game)
        focused = self.focus.id == game
        painter.panel(place.game, painter.theme.button if focused else None)
        room = inset(place.game, UNIT + 1)
        if self.tiled:
            picture, words = rows(room, REST, 32)
            draw_fan(painter, picture, self.context.art, game, cardart.LARGE)
        else:
            words = draw_emblem(painter, room, game)
        names, standing = (info.title, info.short_title), status(profile, game) or _INVITATIONS[game]
        draw_name(painter, words, names, standing, focused, "center" if self.tiled else "left")
        draw_button(painter, place.mode, *(f"{name} ▶" for name in _mode_names(info.modes[mode])))

    def _link(self, name: str, rect: Rect, act: Callable[[], None], verb: str) -> Target:
        def choose() -> None:
            self.sound(Cue.SELECT)
            act()

        return Target(name, rect, choose, verb, weighty=True)
