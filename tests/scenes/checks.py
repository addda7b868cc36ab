"""What must hold on any screen at any moment."""

import re
from collections import Counter
from types import SimpleNamespace

import pygame
from pygame import Rect

from game.scenes.shell.screen import ARRIVAL
from game.ui.captions import Caption
from game.ui.fitting import in_whole
from game.ui.focus import toward
from game.ui.font import SMALL
from game.ui.rivals import portrait
from game.ui.theme import SMALLEST_TARGET


def layout_faults(player):
    player.look()
    while player.context.stack.top.motion.progress(ARRIVAL) < 1:  # it slides in from beyond the edge
        player.look()
    canvas = player.application.display.canvas.get_rect()
    labels = [label for label in player.context.painter.labels if not isinstance(label, Caption)]
    targets = list(player.context.stack.top.targets())
    for label in labels:
        inside = label.room.left <= label.rect.left and label.rect.right <= label.room.right
        if not inside or label.room.height < 7 or not canvas.contains(label.rect):
            yield f"{label.text!r} at {label.rect} does not fit {label.room}"
        own_title = label.text.lower().startswith("my ")  # of a player's table, which may be of any length
        if label.text.endswith("…") and not in_whole(label.text).endswith("…") and not own_title:
            yield f"{in_whole(label.text)!r} is cut short"
        elif re.search("…[^…]", label.text) and "…" not in in_whole(label.text):
            yield f"{label.text!r} has a word that is cut short"
        if not SMALL.can_draw(label.text):
            yield f"{label.text!r} has a box for a letter"
    for first, second in overlapping([_with_its_top(label) for label in labels]):
        yield f"{first.text!r} overlaps {second.text!r}"
    for target in targets:
        if min(target.rect.size) < SMALLEST_TARGET or not canvas.contains(target.rect):
            yield f"target {target.id} is {target.rect}"
    for first, second in overlapping(targets):
        yield f"target {first.id} overlaps {second.id}"
    for name, count in Counter(target.id for target in targets).items():
        if count > 1:
            yield f"{count} targets are called {name}"


def _with_its_top(label):
    """Chinese and Japanese glyphs rise a pixel above the capitals."""
    rect = label.rect
    if rect.height > SMALL.height and any(mark >= "\u3040" for mark in label.text):  # else it is cards
        rect = Rect(rect.x, rect.y - 1, rect.width, max(10, rect.height))
    return SimpleNamespace(text=label.text, rect=rect)


def overlapping(things):
    """Yield each pair of labels or targets whose rectangles overlap."""
    rects = [thing.rect for thing in things]
    for index, rect in enumerate(rects):
        yield from ((things[earlier], things[index]) for earlier in rect.collidelistall(rects[:index]))


def out_of_reach(screen):
    """Targets that no run of d-pad presses comes to."""
    reached, frontier = set(), [screen.focus.target]
    while frontier:
        here = frontier.pop()
        if here.id not in reached:
            reached.add(here.id)
            frontier += [
                toward(screen.focus.targets, here, way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))
            ]
    return {target.id for target in screen.focus.targets} - reached


def shows_face(player, host):
    """Whether a row of pixels from the middle of the host's portrait is on screen."""
    screen = pygame.image.tobytes(player.picture(), "RGB")
    faces = (portrait(host, mood, large=large) for mood in ("calm", "glad") for large in (False, True))
    return any(pygame.image.tobytes(face.subsurface(6, 14, 16, 1), "RGB") in screen for face in faces)
