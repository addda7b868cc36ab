"""What a room looks like on the map."""

from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.rules.circuit import MOST_STARS, ROOM_SIZE, STARS_TO_OPEN
from game.scenes.lobby.circuit.layout import RoomPlace
from game.storage.challenges import rooms
from game.ui import pictures, sprites
from game.ui.atlas import load_atlas
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import RIVALS, portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, GOLD, INK, PALE_GOLD, UNIT
from game.ui.widgets import draw_meter
from game.words import tr, tr_asset

_EYES = 13  # pixels from the top of a small portrait down to its eyes


class RoomView(NamedTuple):
    number: int
    stars: tuple[int, ...]  # the best stars of each challenge
    begun: tuple[bool, ...]  # whether each challenge has a try in progress
    is_open: bool
    stars_towards: int | None  # those won in the room before, if this one is the next to open


def draw_room(painter: Painter, place: RoomPlace, room: RoomView) -> None:
    rect = place.rect
    horizon = place.stops[1].y + 14 if place.in_full else rect.bottom + 4
    dimmed = painter.theme.high_contrast or not room.is_open
    picture = scenery(room.number, rect.size, horizon - rect.y, dimmed)
    painter.blit(picture, rect.topleft)
    painter.fill(Rect(rect.x, rect.y, rect.width, 1), INK)
    (_draw_in_full if place.in_full else _draw_strip)(painter, place, room)


def _draw_in_full(painter: Painter, place: RoomPlace, room: RoomView) -> None:
    sheet, described = load_atlas("tokens"), rooms()[room.number]
    *stops, host = place.stops
    painter.panel(place.plate, INK)
    name, idea = rows(inset(place.plate, UNIT + 1, 1), REST, REST, gap=0)
    painter.text(tr_asset(described.name), name, GOLD, "left")
    painter.text(tr_asset(described.idea), idea, CREAM, "left")
    face = portrait(room.number, "glad" if room.stars[-1] else "calm", large=True)
    if not room.is_open:
        painter.blit(face, host.topleft)
        painter.blit(sprites.veil(face.size, INK, 120), host.topleft)
        _draw_lock(painter, centered(stops[0].unionall(stops), 160, 36), room)
        return
    painter.text(f"★{sum(room.stars)}/{ROOM_SIZE * MOST_STARS}", name, CREAM, "right")
    for (here, there), stars in zip(pairwise(place.stops), room.stars, strict=False):
        _draw_path(painter, here, there, walked=stars > 0)
    painter.blit(face, host.topleft)
    for stop, challenge in zip(stops, described.challenges, strict=False):
        painter.blit(sheet[challenge.kind], (stop.x + 1, stop.y))
    for stop, stars, begun in zip(place.stops, room.stars, room.begun, strict=True):
        for star in range(MOST_STARS):
            picture = sheet["star" if star < stars else "no-star"]
            painter.blit_centered(picture, (stop.centerx + 7 * (star - 1), stop.bottom - 5))
        if begun:
            painter.blit_centered(pictures.icon("resume"), (stop.right - 4, stop.y + 4))


def _draw_path(painter: Painter, here: Rect, there: Rect, *, walked: bool) -> None:
    (x, y), across, down = here.move(0, -4).center, there.centerx - here.centerx, there.centery - here.centery
    count = max(abs(across), abs(down)) // 5
    dot = sprites.panel((4, 4), PALE_GOLD if walked else painter.theme.dim, INK)
    for step in range(1, count):
        painter.blit_centered(dot, (x + across * step // count, y + down * step // count))


def _draw_lock(painter: Painter, rect: Rect, room: RoomView) -> None:
    painter.panel(rect, INK)
    lock, words = columns(inset(rect, UNIT + 1, UNIT), 12, REST)
    painter.blit_centered(load_atlas("tokens")["lock"], lock.center)
    host, need, meter = rows(words, 10, 10, REST, gap=1)
    painter.text(str(RIVALS[room.number].title), host, CREAM, "left")
    before = tr_asset(rooms()[room.number - 1].name)
    # Translators: what it takes to open the next room.
    painter.text(tr("Win {stars}★ in {room}", stars=STARS_TO_OPEN, room=before), need, GOLD, "left")
    draw_meter(
        painter, inset(meter, 0, 1), (room.stars_towards or 0) / STARS_TO_OPEN, GOLD, painter.theme.button
    )


def _draw_strip(painter: Painter, place: RoomPlace, room: RoomView) -> None:
    sheet, described = load_atlas("tokens"), rooms()[room.number]
    *stops, host = place.stops
    painter.panel(place.plate, INK)
    painter.text(tr_asset(described.short_name), place.plate, GOLD if room.is_open else painter.theme.dim)
    face = portrait(room.number, "glad" if room.stars[-1] else "calm")
    hidden = max(0, min(_EYES + 3 - host.height // 2, face.height - host.height))
    painter.blit_within(face, (host.right - face.width, host.y - hidden), host)
    if room.is_open:
        for stop, challenge, stars in zip(stops, described.challenges, room.stars, strict=False):
            painter.blit(sheet[f"{challenge.kind}-{stars}"], stop.topleft)
        painter.blit_centered(sheet[f"match-{room.stars[-1]}"], (host.x + 8, host.centery))
        return
    painter.blit(sprites.veil((face.width, host.height), INK, 120), (host.right - face.width, host.y))
    painter.blit_centered(sheet["lock"], stops[0].center)
    if room.stars_towards is not None:
        meter = inset(stops[1].union(stops[-1]), 0, 1)
        draw_meter(painter, meter, room.stars_towards / STARS_TO_OPEN, painter.theme.edge, INK)
        painter.text(
            tr("{won} of {needed}★ to open", won=room.stars_towards, needed=STARS_TO_OPEN), meter, CREAM
        )
