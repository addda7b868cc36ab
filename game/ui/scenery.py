"""A room's picture, cut to any size."""

from functools import lru_cache

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.ui.atlas import load_atlas
from game.ui.theme import BLACK, WHITE, Colour, mix

SCENE = (240, 160)
HORIZON = 70
LANDMARK = (100, 28, 64, 56)  # the part of a scene that holds its sun or moon
_DIMMED = (84, 88, 112)
_FAINT_SCENE, _FAINT_FELT = 0.25, 0.55  # how much of each room's picture shows through the felt


@lru_cache(maxsize=12)
def scenery(room: int, size: tuple[int, int], horizon: int, dimmed: bool = False) -> Surface:
    """Return a room's picture, with its floor from `horizon` down. It repeats, with one sun or moon."""
    atlas, picture = load_atlas("rooms"), Surface(size, 0, 32)
    scene, bare, middle = atlas[f"room-{room}"], atlas.get(f"room-{room}-bare"), (size[0] - SCENE[0]) // 2
    picture.fill(scene.get_at((0, 0)))
    floor = scene.subsurface(0, SCENE[1] - 40, SCENE[0], 40)
    for x in range(middle % SCENE[0] - SCENE[0], size[0], SCENE[0]):
        picture.blit(scene, (x, horizon - HORIZON))
        if bare and x != middle:
            picture.blit(bare, (x + LANDMARK[0], horizon - HORIZON + LANDMARK[1]))
        picture.blits([(floor, (x, y)) for y in range(horizon - HORIZON + SCENE[1], size[1], floor.height)])
    if dimmed:
        picture.fill(_DIMMED, special_flags=BLEND_RGB_MULT)
    return picture


def faint_scenery(room: int, size: tuple[int, int], felt: Colour) -> Surface:
    """Return a room's picture sunk into the colour of its felt, so that text can be read over it."""
    picture = scenery.__wrapped__(room, size, max(HORIZON + 14, size[1] // 3))
    picture.fill(mix(BLACK, WHITE, _FAINT_SCENE), special_flags=BLEND_RGB_MULT)
    picture.fill(mix(BLACK, felt, _FAINT_FELT), special_flags=BLEND_RGB_ADD)
    return picture
