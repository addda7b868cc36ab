"""A frame as a list of sprites. Only the part that differs from the frame before reaches the canvas."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from itertools import filterfalse, zip_longest
from typing import Literal, TypeAlias, TypeVarTuple

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect, Surface

from game.ui import sprites
from game.ui.captions import Caption, Heard, Label
from game.ui.font import SMALL, Font
from game.ui.theme import Colour, Theme
from game.words import current_catalogue

Align: TypeAlias = Literal["left", "center", "right"]
Sprite: TypeAlias = tuple[Surface, tuple[int, int]]
_Details = TypeVarTuple("_Details")

_MOST_PARTS = 200
_MOST_MEASURED = 100  # with more changed sprites than this, the whole frame is drawn


class _Part(Struct, frozen=True):
    """What one call of a drawing function drew."""

    sprites: list[Sprite]
    labels: list[Label]
    inner: "dict[Hashable, _Part]"  # the parts drawn within it, which its next version is likely to reuse


class Painter:
    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.labels: list[Label] = []
        self.captioned = False  # whether `labels` gets captions too
        self._manner: object = None  # all that a part depends on beside its arguments
        self._sprites: list[Sprite] = []
        self._shown: list[Sprite] = []
        self._canvas: Surface | None = None
        self._parts: dict[Hashable, _Part] = {}
        self._old_parts: dict[Hashable, _Part] = {}
        self._used: list[tuple[Hashable, _Part]] = []  # in this frame

    def begin(self, size: tuple[int, int], theme: Theme) -> None:
        manner = theme, current_catalogue(), self.captioned
        if manner != self._manner:
            self._old_parts, self._parts = {}, {}
        elif len(self._parts) > _MOST_PARTS:  # parts that are still in use are copied back from the old cache
            self._old_parts, self._parts = self._parts, {}
        self.theme, self._manner = theme, manner
        self.labels, self._used = [], []
        felt = sprites.felt(size, theme)
        self._sprites = [(felt, (0, y)) for y in range(0, size[1], felt.height)]

    def finish(self, canvas: Surface) -> Rect | None:
        """Draw what has changed since the last frame, and return where that is."""
        changed = self._difference(canvas) if canvas is self._canvas else canvas.get_rect()
        self._canvas, self._shown = canvas, self._sprites
        if changed is None or not (changed := changed.clip(canvas.get_rect())):
            return None
        canvas.set_clip(changed)
        canvas.fblits(self._sprites)
        canvas.set_clip(None)
        return changed

    def _difference(self, canvas: Surface) -> Rect | None:
        if self._sprites == self._shown:
            return None
        moved = set(self._sprites).symmetric_difference(self._shown)
        if len(moved) > _MOST_MEASURED:  # so much has changed that drawing it all is quicker than measuring
            return canvas.get_rect()
        kept = list(filterfalse(moved.__contains__, self._sprites))
        kept_before = list(filterfalse(moved.__contains__, self._shown))
        if kept != kept_before:  # the same sprites in another order
            pairs = (pair for pair in zip_longest(kept, kept_before) if pair[0] != pair[1])
            moved.update(sprite for pair in pairs for sprite in pair if sprite)
        first, *others = [Rect(position, surface.size) for surface, position in moved]
        return first.unionall(others)

    def part(
        self, draw: Callable[["Painter", Rect, *_Details], None], rect: Rect, *details: *_Details
    ) -> None:
        """Call `draw`, unless a recent frame did so with equal arguments: then reuse what it drew."""
        key = (draw, *rect, details)
        part = self._parts.get(key)
        if part is None and (part := self._old_parts.get(key)):
            self._parts |= {key: part, **part.inner}
        if part is None:
            first_sprite, first_label, first_use = len(self._sprites), len(self.labels), len(self._used)
            draw(self, rect, *details)
            inner = dict(self._used[first_use:])
            part = self._parts[key] = _Part(self._sprites[first_sprite:], self.labels[first_label:], inner)
        else:
            self._sprites += part.sprites
            self.labels += part.labels
        self._used.append((key, part))

    @contextmanager
    def shifted(self, across: int, down: int) -> Iterator[None]:
        """Move all that is drawn inside the `with` block, so that a sliding panel can reuse its parts."""
        first_sprite, first_label = len(self._sprites), len(self.labels)
        yield
        if across or down:
            self._sprites[first_sprite:] = [
                (surface, (x + across, y + down)) for surface, (x, y) in self._sprites[first_sprite:]
            ]
            self.labels[first_label:] = [
                replace(label, rect=label.rect.move(across, down), room=label.room.move(across, down))
                for label in self.labels[first_label:]
            ]

    def cover(self, rect: Rect) -> None:
        """Forget the labels here, which are about to be drawn over. Do not call it within `part`."""
        self.labels = [
            label
            for label in self.labels
            if not (rect.contains if isinstance(label, Caption) else rect.colliderect)(label.rect)
        ]

    def caption(self, rect: Rect, words: str = "", heard: Heard = Heard.ON_REQUEST) -> None:
        """Give speech the words for what is drawn here. With none, only say when the text here is heard."""
        if self.captioned:
            self.labels.append(Caption(words, rect, rect, heard))

    def blit(self, surface: Surface, position: tuple[int, int]) -> None:
        self._sprites.append((surface, position))

    def blit_centered(self, surface: Surface, center: tuple[int, int]) -> None:
        self.blit(surface, surface.get_rect(center=center).topleft)

    def blit_within(self, surface: Surface, position: tuple[int, int], window: Rect) -> None:
        visible = surface.get_rect(topleft=position).clip(window)
        if visible:
            self.blit(surface.subsurface(visible.move(-position[0], -position[1])), visible.topleft)

    def blits(self, pictures: Iterable[Sprite]) -> None:
        self._sprites += pictures

    def fill(self, rect: Rect, colour: Colour) -> None:
        self.blit(sprites.block(rect.size, colour), rect.topleft)

    def panel(self, rect: Rect, fill: Colour | None = None, edge: Colour | None = None) -> None:
        self.blit(sprites.panel(rect.size, fill or self.theme.panel, edge), rect.topleft)

    def text(
        self,
        words: str,
        room: Rect,
        colour: Colour | None = None,
        align: Align = "center",
        font: Font = SMALL,
    ) -> Rect:
        """Draw one line, with its capitals centred in the height of `room`, and return where it is."""
        picture = sprites.text(font, words, colour or self.theme.text)
        width = picture.get_width() if words else 0
        spare = room.width - width
        x = room.x + (0 if align == "left" else spare if align == "right" else spare // 2)
        rect = Rect(x, room.y + (room.height - font.height) // 2, width, font.height + font.descent)
        if words:
            self.blit(picture, (rect.x, rect.bottom - picture.height))  # accents may rise above the capitals
            self.labels.append(Label(words, rect, room))
        return rect
