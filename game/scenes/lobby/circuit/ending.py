"""The end of the Circuit: the hosts gather on the tower, and the crown changes hands."""

from collections.abc import Iterator
from functools import cache

import pygame
from pygame import Rect, Surface

from game.cues import TALLY, Cue
from game.rules.circuit import ALL_STARS, ROOM_NUMBERS
from game.scenes.shell.context import Context
from game.scenes.shell.screen import Screen
from game.storage.circuit import CircuitRecord
from game.ui.atlas import load_atlas
from game.ui.confetti import draw_confetti
from game.ui.focus import Target, main_button
from game.ui.headline import draw_headline
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.motion import Beat, arc, between
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, SMALL_PORTRAIT, portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, INK, UNIT
from game.ui.widgets import draw_button, draw_paragraph
from game.words import plural, tr, tr_as

_CROWN, _TITLE, _SPEECH, _CHEER = "crown", "title", "speech", "cheer"


class EndingScreen(Screen):
    name = "ending"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.stars = context.profile.record(CircuitRecord).total
        self._begun = False

    def enter(self, size: tuple[int, int]) -> None:
        super().enter(size)
        if not self._begun:
            self._begun = True
            hosts = (Beat(room, 18, TALLY[room], next_in=14) for room in ROOM_NUMBERS)
            crowning = Beat(_CROWN, 50, Cue.STAR), Beat(_TITLE, 60, Cue.JACKPOT, next_in=30)
            self.motion.tell(*hosts, *crowning, Beat(_SPEECH, 0), Beat(_CHEER, 200))

    def arrange(self, body: Rect) -> None:
        room = centered(inset(body, 2 * UNIT, UNIT), 420, 270)
        self.large = room.width >= len(ROOM_NUMBERS) * (LARGE_PORTRAIT[0] + UNIT) and room.height >= 240
        faces = (LARGE_PORTRAIT if self.large else SMALL_PORTRAIT)[1]
        self.crown, self.title, hosts, self.speech, controls = rows(
            room, REST, 38, faces + 6, 38, clamp(room.height // 10, 22, 28), gap=UNIT + 1
        )
        self.hosts = columns(hosts, *[REST] * len(ROOM_NUMBERS), gap=0)
        self.speech, self.button = centered(self.speech, 300, 38), centered(controls, 120, controls.height)

    def targets(self) -> Iterator[Target]:
        yield main_button(self.button, self.leave, tr("To the map"))
        yield self.back_target()

    def heading(self) -> tuple[str, str]:
        return tr("The Circuit"), tr("★ {won} of {all}", won=self.stars, all=ALL_STARS)

    def paint(self, painter: Painter) -> None:
        body, motion = self.frame.body, self.motion
        painter.blit(scenery(ROOM_NUMBERS[-1], body.size, self.hosts[0].bottom - 4 - body.y), body.topleft)
        for room, place in zip(ROOM_NUMBERS, self.hosts, strict=True):
            if motion.reached(room):
                cheer = arc((5 * motion.progress(_CHEER) + room / 2) % 1, 4) if motion.showing(_CHEER) else 0
                hop = arc(motion.progress(room), 8) + cheer
                face = portrait(room, "glad" if motion.reached(_TITLE) else "calm", large=self.large)
                painter.blit_centered(face, (place.centerx, place.centery - hop))
        if motion.reached(_CROWN):
            rest = self.crown.centerx, self.crown.bottom - _crown().height // 2
            painter.blit_centered(_crown(), between(self.hosts[-1].midtop, rest, motion.progress(_CROWN)))
        draw_headline(painter, self.title, tr("Champion"), motion.progress(_TITLE))
        if motion.reached(_SPEECH):
            painter.panel(self.speech, CREAM)
            draw_paragraph(painter, inset(self.speech, UNIT, 0), _farewell(ALL_STARS - self.stars), INK)
        draw_button(painter, self.button, tr("To the map").upper(), primary=True)
        if motion.showing(_CHEER):
            draw_confetti(painter, body, motion.progress(_CHEER))


def _farewell(stars_left: int) -> str:
    if not stars_left:
        return tr_as(
            "Orrin",
            '"Six rooms, and you counted every card. The crown is yours. '
            'And not one star is left in my sky!"',
        )
    # Translators: King Orrin says this.
    return plural(
        '"Six rooms, and you counted every card. The crown is yours. Come back for the other {count} ★."',
        '"Six rooms, and you counted every card. The crown is yours. Come back for the other {count} ★."',
        stars_left,
    )


@cache
def _crown() -> Surface:
    return pygame.transform.scale_by(load_atlas("tokens")["crown"], 3)
