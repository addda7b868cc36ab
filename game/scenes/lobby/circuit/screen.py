"""The map of the Circuit."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.cues import Cue
from game.rules.circuit import (
    ALL_STARS,
    ROOM_NUMBERS,
    STARS_TO_OPEN,
    challenges_in,
    next_challenge,
    room_of,
    stars_in,
)
from game.scenes.games.registry import BOOK, GAMES
from game.scenes.lobby.circuit.labels import challenge_label, challenge_summaries
from game.scenes.lobby.circuit.layout import arrange
from game.scenes.lobby.circuit.view import RoomView, draw_room
from game.scenes.lobby.shelf.screen import ShelfScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.scenes.shell.screen import Screen
from game.storage.challenges import challenges, rooms
from game.storage.circuit import CircuitRecord
from game.ui import pictures
from game.ui.atlas import load_atlas
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.layout import REST, centered, inset, rows
from game.ui.painter import Painter
from game.ui.rivals import RIVALS
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_button
from game.words import plural, tr, tr_as, tr_asset
from game.words.lists import listed
from game.words.numbers import star_row


class _Link(NamedTuple):
    label: str
    note: str
    picture: Surface
    open: Callable[[], None]


class CircuitScreen(Screen):
    name = "circuit"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        number = min(self.record.current, challenges_in(self.record.last_open_room)[-1])
        standing = self.record.standing(number)
        if standing.stars and not standing.playing:
            number = next_challenge(number, self.record.stars) or number
        self.room, self.focus.wanted = room_of(number), f"challenge-{number}"  # that room is shown in full

    @property
    def record(self) -> CircuitRecord:
        return self.context.profile.record(CircuitRecord)

    def arrange(self, body: Rect) -> None:
        self.layout = arrange(body, self.room, len(self._links()))

    def reload(self) -> bool:
        self.arrange(self.frame.body)
        return False

    def targets(self) -> Iterator[Target]:
        for target_id, number in self._open_challenges().items():
            room = room_of(number)
            stop = self.layout.rooms[room].stops[challenges_in(room).index(number)]
            challenge, standing = challenges()[number], self.record.standing(number)
            label = challenge_label(challenge, standing.stars)
            verb = tr("Continue") if standing.playing else tr("Play")
            yield Target(target_id, stop, partial(self._play, number), label, verb, guarded=True)
        for room, place in self.layout.rooms.items():
            label = listed((tr_asset(rooms()[room].name), self._room_note(room)))
            yield Target(
                f"room-{room}", place.plate, partial(self._visit, room), label, tr_as("a room", "Look in")
            )
        for (name, link), rect in zip(self._links().items(), self.layout.buttons, strict=True):
            yield Target(name, rect, partial(self._follow, link), link.label, guarded=True)
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("The Circuit"), tr("★ {won} of {all}", won=self.record.total, all=ALL_STARS)

    def steer(self, direction: tuple[int, int]) -> None:
        """Left and right follow the path. Up and down keep the place along it, from room to room."""
        known = self._open_challenges()
        number = known.get(self.focus.id)
        onward = f"challenge-{number + direction[0] - direction[1] * len(challenges_in(1))}" if number else ""
        if onward in known and (direction[0] or not all(room.in_full for room in self.layout.rooms.values())):
            self.focus.move(onward)
        else:
            super().steer(direction)

    def focus_moved(self) -> None:
        """Show the focused challenge's room in full. A pointer does not, as the map would move under it."""
        super().focus_moved()
        if number := self._open_challenges().get(self.focus.id):
            self._show_in_full(room_of(number))

    def paint(self, painter: Painter) -> None:
        for room, place in self.layout.rooms.items():
            draw_room(painter, place, self._view(room))
        for link, rect in zip(self._links().values(), self.layout.buttons, strict=True):
            draw_button(painter, rect, "")
            painter.blit_centered(link.picture, rect.move(0, -1).center)
        title, stars, details = self._note()
        painter.panel(self.layout.note)
        first, second = rows(centered(inset(self.layout.note, UNIT + 1, 0), 600, 20), REST, REST, gap=0)
        painter.text(title, first, GOLD, "left")
        painter.text(stars, first, GOLD, "right")
        painter.text(fitting(details, second.width), second, align="left")

    def _open_challenges(self) -> dict[str, int]:
        """Return the number of each challenge that can be played, by its target's id."""
        last = challenges_in(self.record.last_open_room)[-1]
        return {f"challenge-{number}": number for number in range(1, last + 1)}

    def _links(self) -> dict[str, _Link]:
        go = self.context.go
        links = {
            BOOK.name: _Link(
                str(BOOK.title),
                BOOK.status(self.context) or str(BOOK.invitation),
                pictures.icon("book"),
                partial(go.play, BOOK.name, Start()),
            ),
            "shelf": _Link(
                tr("The shelf"),
                tr("Medals, card backs and tables"),
                pictures.icon("trophy"),
                lambda: self.open(ShelfScreen(self.context), quietly=True),
            ),
            "help": _Link(
                tr("Help"), tr("How stars are won"), pictures.icon("help"), partial(go.help, self.name)
            ),
        }
        if self.record.completed:
            links["ending"] = _Link(
                tr("The ending"), tr("See it again"), load_atlas("tokens")["crown"], go.ending
            )
        return links

    def _view(self, room: int) -> RoomView:
        record = self.record
        standings = [record.standing(number) for number in challenges_in(room)]
        return RoomView(
            room,
            tuple(standing.stars for standing in standings),
            tuple(standing.playing is not None for standing in standings),
            room <= record.last_open_room,
            stars_in(room - 1, record.stars) if room == record.last_open_room + 1 else None,
        )

    def _note(self) -> tuple[str, str, tuple[str, ...]]:
        """Describe what has the focus: return its name, its stars, and a line in several lengths."""
        focus = self.focus.id
        if number := self._open_challenges().get(focus):
            challenge = challenges()[number]
            title = tr("{number}. {title}", number=number, title=tr_asset(challenge.title))
            stars = star_row(self.record.standing(number).stars)
            return title, stars, challenge_summaries(challenge, GAMES[challenge.game])
        if link := self._links().get(focus):
            return link.label, "", (link.note,)
        room = next((room for room in ROOM_NUMBERS if focus == f"room-{room}"), self.room)
        title = tr("{room}: {host}", room=tr_asset(rooms()[room].name), host=RIVALS[room].title)
        return title, "", (self._room_note(room),)

    def _room_note(self, room: int) -> str:
        if room <= self.record.last_open_room:
            return tr_asset(rooms()[room].idea)
        lacking = STARS_TO_OPEN - stars_in(room - 1, self.record.stars)
        before = tr_asset(rooms()[room - 1].name)
        return plural(
            "Win {count} more star in {room}", "Win {count} more stars in {room}", lacking, room=before
        )

    def _show_in_full(self, room: int) -> None:
        self.room = room
        self.arrange(self.frame.body)
        self.changed()

    def _visit(self, room: int) -> None:
        self.feedback.sound(Cue.SELECT)
        self._show_in_full(room)
        if room <= self.record.last_open_room:
            number = min(challenges_in(room), key=lambda number: self.record.standing(number).stars)
            self.focus.wanted = f"challenge-{number}"

    def _follow(self, link: _Link) -> None:
        self.feedback.sound(Cue.SELECT)
        link.open()

    def _play(self, number: int) -> None:
        self.feedback.sound(Cue.DEAL)
        self.context.go.challenge(number)
