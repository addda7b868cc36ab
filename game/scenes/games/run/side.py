"""What stands beside the grid: the score against its target, the hearts, and the tray of charms."""

from typing import NamedTuple

from pygame import Rect

from game.rules.cards import Card
from game.rules.run.charms import CHARMS
from game.rules.run.effects import Power
from game.rules.run.game import Run
from game.scenes.games.run.layout import DESCRIBED, NAMED, tray_places
from game.scenes.games.run.pictures import (
    LARGE_CHARM,
    SMALL_CHARM,
    charm_picture,
    draw_hearts,
)
from game.ui import sprites
from game.ui.captions import Heard
from game.ui.cardart import CardArt
from game.ui.fitting import fitting, wrapped
from game.ui.font import SMALL
from game.ui.layout import REST, centered, columns, inset, rows
from game.ui.minicards import SLIP, draw_cards
from game.ui.motion import arc
from game.ui.painter import Painter
from game.ui.theme import GOLD, INK, LINE, MINT, UNIT
from game.ui.widgets import draw_large, draw_meter, draw_paragraph
from game.words import lists, number, plural, tr, tr_as
from game.words.cards import card_words
from game.words.charms import charm_name, charm_sentence, charm_title, rule_sentence
from game.words.numbers import short_numbers


class Slot(NamedTuple):
    """A charm or the house rule, in its place in the tray."""

    key: str
    name: str
    title: str  # the name, with a star for each added strength
    sentence: str
    strength: int = 1
    power: Power | None = None
    uses: int = 0


def tray_slots(run: Run, tray: Rect) -> list[tuple[Slot, Rect]]:
    """Place the house rule and the charms. Where they do not all fit, those with a power come first."""
    slots = [Slot(run.rule.id, tr("House rule"), tr("House rule"), rule_sentence(run.rule.id, run.level))]
    for held in run.charms:
        power = CHARMS[held.id].effect(held.strength).power
        uses = run.board.uses_possible(power) if power and run.board else 0
        slots.append(
            Slot(
                held.id,
                charm_name(held.id),
                charm_title(held),
                charm_sentence(held),
                held.strength,
                power,
                uses,
            )
        )
    places = tray_places(tray, len(slots))
    if len(places) < len(slots):
        slots.sort(key=lambda slot: slot.power is None)
    return list(zip(slots, places, strict=False))


def draw_slot(painter: Painter, rect: Rect, slot: Slot, jump: float) -> None:
    """Draw a charm, with its words if there is room. `jump` is the progress of its hop as it acts."""
    acting, listed = 0 < jump < 1, rect.width >= NAMED[0]
    large = min(rect.size) > LARGE_CHARM
    if painter.captioned:
        uses = plural("{count} left", "{count} left", slot.uses) if slot.power else ""
        painter.caption(rect, lists.listed((slot.title, uses, slot.sentence)))
    painter.part(_draw_ground, rect, slot, acting, listed, large)
    side = LARGE_CHARM if large else SMALL_CHARM
    x = rect.x + UNIT + side // 2 if listed else rect.centerx - (slot.power is not None and rect.width < 30)
    painter.blit_centered(charm_picture(slot.key, large=large), (x, rect.centery - arc(jump, 9)))
    if not listed:
        painter.part(_draw_corners, rect, slot)


def _draw_ground(painter: Painter, rect: Rect, slot: Slot, acting: bool, listed: bool, large: bool) -> None:
    theme, box = painter.theme, Rect(rect.topleft, (rect.width - (not listed), rect.height - 1))
    if acting:
        painter.panel(box, GOLD)
    else:
        painter.panel(box, *((theme.button, theme.edge) if slot.uses else (theme.panel,)))
    if not listed:
        return
    _, words = columns(inset(box, UNIT, 0), LARGE_CHARM if large else SMALL_CHARM, REST)
    lines = len(wrapped(slot.sentence, words.width)) if rect.height >= DESCRIBED[1] else 0
    named = (1 + lines) * LINE <= box.height or lines * LINE > box.height
    lines *= (named + lines) * LINE <= box.height
    name, sentence = rows(centered(words, words.width, (named + lines) * LINE), LINE, REST, gap=0)
    if named:
        mark = plural("{count} left", "{count} left", slot.uses) if slot.power else ""
        mark = fitting((mark, str(slot.uses)), name.width - SMALL.width(slot.name) - 2) if mark else ""
        title = fitting((slot.title, slot.name), name.width - SMALL.width(mark) - 2)
        painter.text(title, name, INK if acting else GOLD, "left")
        painter.text(mark, name, INK if acting else theme.text, "right")
    if lines:
        room = sentence if named else words
        draw_paragraph(painter, room, slot.sentence, INK if acting else theme.text, "left")


def _draw_corners(painter: Painter, rect: Rect, slot: Slot) -> None:
    """Mark a tile with a star for each added strength, and with the uses that its power has left."""
    for star in range(slot.strength - 1):
        painter.blit(sprites.text(SMALL, "★", INK), (rect.x + 1, rect.y + 1 + 7 * star))
        painter.blit(sprites.text(SMALL, "★", GOLD), (rect.x, rect.y + 7 * star))
    if slot.power:
        figure = sprites.text(SMALL, str(slot.uses), INK)
        badge = Rect(0, 0, figure.width + 2, SMALL.height + 2)
        badge.bottomright = rect.right - 1, rect.bottom - 1
        painter.fill(badge, MINT if slot.uses else painter.theme.dim)
        painter.blit(figure, (badge.x + 1, badge.y + 1))


def draw_status(painter: Painter, rect: Rect, score: int, target: int, to_improve: int, hearts: int) -> None:
    """Draw the score over a meter that has a notch at the target, and ends where a charm grows stronger."""
    painter.panel(rect, edge=GOLD if score >= target else None)
    roomy = rect.height > 60 and rect.width > 70
    figure, meter, goal, lives = rows(inset(rect, 2, 2), REST, 7, LINE + 1, 16 if roomy else 10, gap=1)
    draw_large(painter, figure, fitting((number(score), *short_numbers(score)), figure.width), GOLD)
    meter = inset(meter, 1 + 2 * roomy, 0)
    draw_meter(
        painter, meter, min(1, score / to_improve), MINT if score >= target else GOLD, painter.theme.well
    )
    notch = meter.x + meter.width * target // to_improve
    painter.fill(Rect(notch, meter.y - 1, 1, meter.height + 2), painter.theme.text)
    amounts = (number(target), *short_numbers(target))
    if score >= to_improve:
        wordings = [f"✓ {amount}" for amount in amounts]
    elif score >= target:
        further = (number(to_improve), *short_numbers(to_improve))
        wordings = [
            tr("Stronger at {score}", score=further[0]),
            *(tr("★ at {score}", score=each) for each in further),
        ]
    else:
        wordings = [
            tr("Target {score}", score=amounts[0]),
            *(tr("of {score}", score=each) for each in amounts),
        ]
    painter.text(fitting(wordings, goal.width), goal, MINT if score >= target else None)
    draw_hearts(painter, lives, hearts, large=roomy)
    figures = (
        tr_as("spoken", "Score {score}", score=number(score)),
        tr("Target {score}", score=amounts[0]),
        wordings[0],
    )
    painter.caption(
        rect, lists.listed(dict.fromkeys(figures[: 2 + (target <= score < to_improve)])), Heard.AS_FIGURE
    )


def draw_next_card(painter: Painter, rect: Rect, art: CardArt, card: Card | None) -> None:
    painter.panel(rect)
    words, place = columns(centered(inset(rect, 2), 70, SLIP.height), REST, SLIP.width, gap=0)
    painter.text(tr_as("the next card", "Next"), words, painter.theme.dim, "left")
    draw_cards(painter, art, [card], [place], captioned=False)
    if card is not None:
        painter.caption(rect, tr_as("spoken", "Next card: {card}", card=card_words(card)), Heard.ALWAYS)
