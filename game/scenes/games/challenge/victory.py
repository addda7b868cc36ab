"""The ending of a match that beat a host: the host gives in, hands over the prize, and a door opens."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect

from game.cues import Cue
from game.rules.circuit import MOST_STARS
from game.scenes.games.button import Button
from game.scenes.games.challenge.door import draw_door
from game.scenes.games.challenge.prize import Prize
from game.scenes.games.challenge_source import HostBeaten
from game.scenes.games.ending import Ending
from game.ui import sprites
from game.ui.atlas import load_atlas
from game.ui.cardart import SIZES, CardArt, won_back
from game.ui.confetti import draw_confetti
from game.ui.focus import Target
from game.ui.headline import SMALL_HEIGHT, draw_headline
from game.ui.layout import REST, centered, clamp, columns, inset, rows
from game.ui.motion import NEWS, Beat, Motion, arc, between
from game.ui.painter import Painter
from game.ui.remark import Remark, draw_remark
from game.ui.results import PANEL
from game.ui.rivals import LARGE_PORTRAIT, RIVALS
from game.ui.scenery import scenery
from game.ui.theme import GOLD, INK, UNIT, theme_for
from game.ui.widgets import draw_paragraph
from game.words import tr

_GIVES_IN, _STAR, _PRIZE, _DOOR, _HELLO, _CHEER = "gives-in", "won-star", "prize", "door", "hello", "cheer"
_SCORE_HEIGHT = 19
_SIDE_BY_SIDE = 400  # the least width at which the prize and the door share a row


class _Places(NamedTuple):
    stage: Rect
    prize: Rect
    swatch: Rect
    prize_words: Rect
    prize_button: Rect
    door: Rect
    buttons: list[Rect]


def _arrange(body: Rect, buttons: int) -> _Places:
    room = centered(inset(body, UNIT, 2), 540, 340)
    above, foot = rows(room, REST, clamp(room.height // 11, 22, 28))
    if room.width >= _SIDE_BY_SIDE:
        stage, below = rows(above, REST, clamp(above.height * 2 // 5, 66, 104))
        prize, door = columns(below, REST, REST)
    else:
        height = clamp(above.height // 4, 46, 70)
        stage, prize, door = rows(above, REST, height, height + 4)
    swatch, beside = columns(inset(prize, UNIT), clamp(prize.height, 46, 84), REST)
    if prize.height >= 66:
        words, button = rows(beside, REST, 22)
        button = centered(inset(button, 2, 0), 110, 22)
    else:
        words, button = columns(beside, REST, 62)
        button = centered(button, 60, 24)
    return _Places(stage, prize, swatch, words, button, door, columns(foot, *[REST] * buttons))


class Victory(Ending, frozen=True, kw_only=True):
    beaten: HostBeaten
    host_score: int
    prize: Prize

    @property
    def _places(self) -> _Places:
        return _arrange(self.body, len(self.buttons))

    def story(self) -> Iterator[Beat]:
        first = self.beaten.first_time
        yield Beat(PANEL, 30, next_in=24)
        yield Beat(_GIVES_IN, 30, Cue.RECORD if first else Cue.BIG_WIN)
        yield from (Beat((_STAR, star), 14, Cue.STAR) for star in range(self.results.stars or 0))
        yield Beat(NEWS, 16 if first else 0)
        yield Beat(_PRIZE, 36, Cue.COINS, next_in=56) if first else Beat(_PRIZE, 0)
        if not self.beaten.stars_lacking:
            yield Beat(_DOOR, 36, Cue.SLIDE)
            yield Beat(_HELLO, 16, Cue.START, next_in=0)
        yield Beat(_CHEER, 110 * first)

    def targets(self) -> Iterator[Target]:
        return (button.target(rect) for button, rect in self._placed_buttons())

    def _placed_buttons(self) -> Iterator[tuple[Button, Rect]]:
        places = self._places
        yield from zip(self.buttons, places.buttons, strict=True)
        if self.beaten.practice:
            return
        if self.prize.in_use:
            label, caption = tr("Put the prize away"), tr("✓ In use")
        else:
            label, caption = tr("Use the prize"), tr("Use now")
        yield Button("prize", label, self.prize.toggle, (caption,)), places.prize_button

    def draw(self, painter: Painter, art: CardArt, motion: Motion) -> None:
        places = self._places
        self._draw_stage(painter, places.stage, motion)
        draw_door(painter, places.door, self.beaten, motion.progress(_DOOR), motion.progress(_HELLO))
        self._draw_prize(painter, places, motion)
        for button, rect in self._placed_buttons():
            if button.id != "prize" or motion.progress(_PRIZE) == 1:
                button.draw(painter, rect)
        if motion.showing(_CHEER):
            draw_confetti(painter, places.stage, motion.progress(_CHEER))

    def _draw_stage(self, painter: Painter, rect: Rect, motion: Motion) -> None:
        host, rival = self.beaten.host, RIVALS[self.beaten.host]
        above, plate = rows(rect, REST, _SCORE_HEIGHT, gap=0)
        painter.blit(
            scenery(host, above.size, above.height * 3 // 5, painter.theme.high_contrast), rect.topleft
        )
        if above.height >= LARGE_PORTRAIT[1] + SMALL_HEIGHT + 2 * UNIT:
            title, above = rows(
                inset(above, 0, 2), clamp(above.height * 2 // 5, SMALL_HEIGHT, 60), REST, gap=0
            )
            draw_headline(painter, title, tr("You win"), motion.progress(PANEL), rect)
        says = rival.concession if self.beaten.first_time else rival.lost[0]
        remark = Remark(host, "glum" if motion.reached(_GIVES_IN) else "calm", str(says))
        with painter.shifted(0, arc(motion.progress(_GIVES_IN), 3)):  # a bow
            draw_remark(painter, centered(inset(above, UNIT, 0), 260, above.height), remark)
        painter.fill(plate, INK)
        words, *stars = columns(centered(plate, 228, plate.height), REST, *[17] * MOST_STARS, gap=1)
        yours, theirs = self.results.score, self.host_score
        painter.text(
            tr("You beat {rival}, {yours} to {theirs}", rival=rival.name, yours=yours, theirs=theirs),
            words,
            GOLD,
            "left",
        )
        for star, place in enumerate(stars):
            won = star < (self.results.stars or 0) and motion.reached((_STAR, star))
            picture = load_atlas("prizes")["star-15" if won else "no-star-15"]
            painter.blit_centered(picture, place.move(0, -arc(motion.progress((_STAR, star)), 8)).center)

    def _draw_prize(self, painter: Painter, places: _Places, motion: Motion) -> None:
        swatch, progress = places.swatch, motion.progress(_PRIZE)
        painter.panel(places.prize, edge=GOLD if self.beaten.first_time and progress == 1 else None)
        painter.panel(swatch, painter.theme.well)
        if progress == 1:
            theme = theme_for(self.prize.name, painter.theme.high_contrast)
            painter.blit(sprites.swatch(swatch.size, theme), swatch.topleft)
            room = (
                places.prize_words.union(places.prize_button) if self.beaten.practice else places.prize_words
            )
            draw_paragraph(painter, room, _prize_words(self.beaten))
        if motion.reached(_PRIZE):
            size = next(size for size in SIZES if size.height + 4 <= swatch.height)
            x, y = between(places.stage.center, swatch.center, progress)
            painter.blit_centered(won_back(self.prize.name, size), (x, y - arc(progress, 20)))


def _prize_words(beaten: HostBeaten) -> str:
    name = RIVALS[beaten.host].name
    if beaten.practice:
        return tr("This was practice, so {rival} keeps the prize", rival=name)
    if beaten.first_time:
        return tr("Your prize: {rival}'s table and card design", rival=name)
    return tr("{rival}'s table and card design are yours already", rival=name)
