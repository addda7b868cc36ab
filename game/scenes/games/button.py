"""A button of a playing screen, before it has a place."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pygame import Rect

from game.scenes.shell.context import Context
from game.ui.focus import Look, Target
from game.ui.painter import Painter
from game.ui.tabs import draw_tabs, tab_places
from game.ui.widgets import draw_button
from game.words import tr, tr_as


class Button(Struct, frozen=True):
    id: str
    label: str
    choose: Callable[[], None]
    captions: tuple[str, ...] = ()  # what is drawn on it, longest first, if not the label
    primary: bool = False
    guarded: bool = True  # a bounce or a double press does not choose it
    parts: tuple["Button", ...] = ()  # smaller buttons that stand in its place, under its label as a caption

    def target(self, rect: Rect) -> Target:
        return Target(
            self.id,
            rect,
            self.choose,
            self.label,
            guarded=self.guarded,
            look=Look.GOLD if self.primary else Look.PLAIN,
        )

    def targets(self, rect: Rect) -> list[Target]:
        """Return its target, or one for each of its parts."""
        if not self.parts:
            return [self.target(rect)]
        places = zip(self.parts, tab_places(rect, len(self.parts)), strict=True)
        return [part.target(place)._replace(part_of=rect) for part, place in places]

    def draw(self, painter: Painter, rect: Rect) -> None:
        if self.parts:
            draw_tabs(painter, rect, [part.captions for part in self.parts], self.label.upper())
        else:
            draw_button(painter, rect, *self.captions or [self.label], primary=self.primary)


def undo_button(choose: Callable[[], None]) -> Button:
    return Button("undo", tr("Undo"), choose, (tr("Undo"), "←"), guarded=False)


def link_buttons(context: Context, **flags: object) -> list[Button]:
    """Return the button that gives a link to these flags of the command line, where there are links."""
    share, caption = context.abilities.share, tr_as("short for: Link to these cards", "Link")
    return [Button("link", tr("Link to these cards"), partial(share, flags), (caption,))] if share else []
