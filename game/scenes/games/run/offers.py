"""The choice of a new charm before a room, or of one to make stronger after it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.cues import Cue
from game.rules.run.charms import CHARMS
from game.rules.run.effects import Past
from game.rules.run.game import Run
from game.rules.run.rooms import host_of
from game.rules.run.ruleset import Held
from game.scenes.games.button import Button
from game.scenes.games.run.pictures import (
    LARGE_CHARM,
    SMALL_CHARM,
    charm_picture,
    draw_hearts,
)
from game.ui import sprites
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.fitting import fitting, wrapped
from game.ui.focus import Target
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, centered, clamp, columns, for_thumb, grid, inset, rows
from game.ui.motion import Beat, Motion, arc
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, portrait
from game.ui.scenery import scenery
from game.ui.theme import CREAM, DARK_RED, GOLD, INK, LINE, UNIT
from game.ui.widgets import draw_dashed_ring, draw_paragraph
from game.words import number, tr, tr_as
from game.words.charms import charm_name, charm_sentence, charm_title, family_name, rule_sentence
from game.words.lists import listed
from game.words.numbers import per_cent

HOP = "offer-hop"
_ARRIVAL = "offer"
_UPRIGHT_FROM = (400, 110)  # the least room in which three offers stand side by side
_LOWEST_ROW, _TALLEST_ROW = 22, 56


def offer_id(index: int) -> str:
    return f"offer-{index}"


def growth_note(held: Held, past: Past) -> str:
    """Say how far a charm has grown in this run, or else name its family."""
    for boost in CHARMS[held.id].effect(held.strength).boosts:
        if boost.for_past and (count := boost.for_past(past)):
            grown = number(boost.more * count) if boost.more else per_cent(boost.percent * count)
            return tr("Now +{amount}", amount=grown)
    return family_name(held.id)


class Offers:
    """The charms on offer, which fill the screen's body in the phases `pick` and `improve`."""

    def __init__(self, body: Rect, run: Run) -> None:
        self._run, count = run, len(run.offer)
        room = centered(inset(body, UNIT + 1, 2), 560, 400)
        foot = for_thumb(body, clamp(room.height // 12, 18, 24))
        self._host, choices, strip = rows(room, clamp(room.height - 165, 44, room.height // 3), REST, foot)
        self._host = Rect(body.x, body.y, body.width, self._host.bottom - body.y)
        button = clamp(strip.width // 5, 46, 84)
        self._held, *self._buttons = columns(strip, REST, button, button)
        if count <= 3 and choices.width >= _UPRIGHT_FROM[0] and choices.height >= _UPRIGHT_FROM[1]:
            block = centered(choices, count * 186, 170)
            self._places = columns(inset(block, 0, UNIT), *[REST] * count, gap=2 * UNIT)
            return
        across = -(-count // max(1, choices.height // (_LOWEST_ROW + 1)))
        across, gap = max(across, min(count, choices.width // 250)), UNIT if count <= 3 else 1
        down = -(-count // across)
        size = (choices.width + gap) // across - gap, min(_TALLEST_ROW, (choices.height + gap) // down - gap)
        top = choices.centery - (down * (size[1] + gap) - gap) // 2
        self._places = grid((choices.x, top), (across, down), size, gap)[:count]

    def beats(self) -> Iterator[Beat]:
        """Deal the offers in, one after another."""
        return (Beat((_ARRIVAL, index), 12, Cue.FLIP, next_in=5) for index in range(len(self._places)))

    def targets(self, choose: Callable[[int], None], buttons: Sequence[Button]) -> Iterator[Target]:
        verb = tr("Take it") if self._run.phase == "pick" else tr("Make it stronger")
        for index, (held, place) in enumerate(zip(self._run.offer, self._places, strict=True)):
            label = tr("{charm}: {sentence}", charm=charm_name(held.id), sentence=charm_sentence(held))
            yield Target(offer_id(index), place, partial(choose, index), label, verb, guarded=True)
        yield from map(Button.target, buttons, self._buttons)

    def draw(
        self, painter: Painter, motion: Motion, focus: str, advice: Sequence[str], buttons: Sequence[Button]
    ) -> None:
        run, ids = self._run, list(map(offer_id, range(len(self._places))))
        focused = run.offer[ids.index(focus)] if focus in ids else None
        headline, detail = self._words(focused)
        painter.part(_draw_host, self._host, host_of(run.room), headline, detail, run.hearts)
        for words in (headline, detail):
            painter.caption(self._host, words, Heard.ALWAYS)
        painter.caption(self._held, listed(map(charm_title, run.charms)))
        for index, (held, place) in enumerate(zip(run.offer, self._places, strict=True)):
            if motion.reached((_ARRIVAL, index)):
                with painter.shifted(*landing((0, 14), (0, 0), motion.progress((_ARRIVAL, index)))):
                    hop = arc(motion.progress(HOP), 4) if held == focused else 0
                    _draw_offer(painter, place, held, growth_note(held, run.past_after), held == focused, hop)
            if ids[index] in advice:
                draw_dashed_ring(painter, place.inflate(-4, -4))
        fit = self._held.width // (SMALL_CHARM + 1)
        places = grid((self._held.x, self._held.centery - SMALL_CHARM // 2), (fit, 1), (SMALL_CHARM,) * 2, 1)
        painter.blits(
            (charm_picture(held.id), at.topleft) for held, at in zip(run.charms[-fit:], places, strict=False)
        )
        for button, place in zip(buttons, self._buttons, strict=True):
            button.draw(painter, place)

    def _words(self, focused: Held | None) -> tuple[str, str]:
        """Return the host's headline, and what stands under it."""
        run = self._run
        if run.phase == "pick":
            rule = tr("House rule: {sentence}", sentence=rule_sentence(run.rule.id, run.level))
            return tr("Score {target} to pass", target=number(run.target)), rule
        if focused is None:
            return tr("Make a charm stronger"), ""
        now = charm_sentence(Held(focused.id, focused.strength - 1))
        return tr("Make a charm stronger"), tr_as(
            "a charm, before it is made stronger", "Now: {sentence}", sentence=now
        )


def _draw_host(painter: Painter, rect: Rect, host: int, headline: str, words: str, hearts: int) -> None:
    painter.blit(scenery(host, rect.size, rect.height * 3 // 5, painter.theme.high_contrast), rect.topleft)
    face = portrait(host, large=rect.height > LARGE_PORTRAIT[1] + 4 and rect.width >= 300)
    place, bubble = columns(centered(inset(rect, UNIT + 1, 2), 380, 60), face.width, REST, gap=2)
    painter.blit_centered(face, place.center)
    bubble = centered(bubble, bubble.width, 20 + 2 * LINE)
    if len(wrapped(words, bubble.width - 2 * UNIT)) > 2:
        headline = ""
    painter.panel(bubble, CREAM)
    top, below = rows(inset(bubble, UNIT, 2), 14, REST, gap=0)
    if not headline:
        draw_paragraph(painter, top.union(below), words, INK, "left")
        return
    title, lives = columns(top, REST, 33)
    painter.text(
        headline, title, DARK_RED, "left", MEDIUM if MEDIUM.width(headline) <= title.width else SMALL
    )
    draw_hearts(painter, lives, hearts)
    draw_paragraph(painter, below, words, INK, "left")


def _draw_offer(painter: Painter, rect: Rect, held: Held, note: str, focused: bool, hop: int) -> None:
    upright, large = rect.height > _TALLEST_ROW, rect.height > LARGE_CHARM and rect.width >= 200
    picture = charm_picture(held.id, large=large or upright)
    if upright:
        picture = sprites.scaled(picture, (2 * LARGE_CHARM,) * 2) if rect.height >= 140 else picture
        place, words = rows(inset(rect, 2 * UNIT), picture.height + UNIT, REST, gap=0)
    else:
        place, words = columns(inset(rect, UNIT + large, 0), picture.width, REST, gap=UNIT + large)
    painter.panel(rect, painter.theme.button if focused else None)
    painter.blit_centered(picture, place.move(0, -hop).center)
    painter.part(_draw_upright_words if upright else _draw_row_words, words, held, note)


def _draw_upright_words(painter: Painter, rect: Rect, held: Held, note: str) -> None:
    name, sentence, foot = rows(rect, 16, REST, LINE, gap=0)
    painter.text(
        charm_title(held), name, GOLD, font=MEDIUM if MEDIUM.width(charm_title(held)) <= name.width else SMALL
    )
    draw_paragraph(painter, sentence, charm_sentence(held))
    painter.text(note, foot, painter.theme.dim)


def _draw_row_words(painter: Painter, rect: Rect, held: Held, note: str) -> None:
    """Give the name over the sentence, or whichever of them there is room for."""
    sentence = charm_sentence(held)
    height = LINE * len(wrapped(sentence, rect.width))
    if max(height, 2 * LINE) + LINE + 2 <= rect.height:  # so that the rows of a list are alike
        font = MEDIUM if height + 17 <= rect.height else SMALL
        name, below = rows(centered(rect, rect.width, height + font.height + 4), font.height + 4, REST, gap=0)
        taken = painter.text(charm_title(held), name, GOLD, "left", font).width
        painter.text(fitting((note, ""), name.width - taken - UNIT), name, painter.theme.dim, "right")
        draw_paragraph(painter, below, sentence, align="left")
    elif height <= rect.height:
        draw_paragraph(painter, rect, sentence, align="left")
    else:
        title = fitting((charm_title(held), charm_name(held.id)), rect.width)
        if SMALL.width(title) > rect.width:  # its stars still say how strong it is
            title = charm_title(held).removeprefix(charm_name(held.id)).strip()
        painter.text(title, rect, GOLD, "left")
