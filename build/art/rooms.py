"""The six rooms of the Circuit. Each picture repeats sideways, and has its floor from HORIZON down."""

from collections.abc import Iterator
from random import Random

from pygame import Rect, Surface, draw

from build.art.pixels import CREAM, DARK_GOLD, DARK_RED, GOLD, INK, PALE_GOLD, RED, drawing, place, trimmed
from game.ui.atlas import clear_surface
from game.ui.scenery import HORIZON, LANDMARK, SCENE

_WIDTH, _HEIGHT = SCENE


def _thing(name: str) -> Surface:
    return trimmed(drawing("circuit", name, {"r": "#f08a2c"}))


def _ground(*bands: tuple[int, str]) -> Surface:
    """Paint bands of colour, each from its line down and dithered into the one above."""
    scene = clear_surface(SCENE)
    for top, colour in bands:
        scene.fill(colour, (0, top, _WIDTH, _HEIGHT))
        if top and top != HORIZON:
            for x in range(0, _WIDTH, 2):
                scene.set_at((x, top - 1), colour)
                scene.set_at((x + 1, top - 2 - x % 4), colour)
    return scene


def _scatter(count: int, top: int, bottom: int, margin: int = 6) -> Iterator[tuple[int, int]]:
    random = Random(count * top)
    for index in range(count):
        x = margin + (_WIDTH - 2 * margin) * (index + random.random() * 0.7) / count
        yield round(x), top + round((bottom - top) * ((index * 0.618 + random.random() * 0.2) % 1))


def _mound(scene: Surface, colour: str, x: int, base: int, width: int, height: int) -> None:
    """Draw the top half of an ellipse, wrapping round at the sides of the scene."""
    scene.set_clip((0, 0, _WIDTH, base))
    for shift in (-_WIDTH, 0, _WIDTH):
        draw.ellipse(scene, colour, (x + shift - width // 2, base - height, width, 2 * height))
    scene.set_clip(None)


def _cloud(scene: Surface, x: int, y: int, colour: str = "#ffffff") -> None:
    for offset, width, height in ((-10, 16, 5), (0, 18, 9), (11, 16, 6)):
        _mound(scene, colour, x + offset, y, width, height)


def _bricks(scene: Surface, area: Rect, size: tuple[int, int], mortar: str, *colours: str) -> None:
    random = Random(area.y)
    scene.set_clip(area)
    scene.fill(mortar)
    for row, y in enumerate(range(area.y, area.bottom, size[1])):
        for x in range(-(row % 2) * size[0] // 2, _WIDTH, size[0]):
            colour = random.choice(colours) if 0 <= x <= _WIDTH - size[0] else colours[0]
            scene.fill(colour, Rect(x, y, size[0] - 1, size[1] - 1).clip(area))
    scene.set_clip(None)


def _meadow(*, landmark: bool = True) -> Surface:
    scene = _ground((0, "#7cc4f0"), (34, "#9ad4f4"), (52, "#c0e6f6"), (HORIZON, "#6fb64a"), (112, "#62a843"))
    if landmark:
        draw.circle(scene, PALE_GOLD, (150, 42), 10)
        draw.circle(scene, GOLD, (150, 42), 8)
    for x, y in ((30, 24), (112, 44), (196, 20), (214, 48)):
        _cloud(scene, x, y)
    for colour, x, width, height in (
        ("#a4d488", 60, 150, 20),
        ("#a4d488", 200, 110, 16),
        ("#88c666", 140, 130, 12),
    ):
        _mound(scene, colour, x, HORIZON, width, height)
    for x, height in ((22, 26), (88, 20), (178, 22)):
        scene.fill("#7a4626", (x - 1, HORIZON - height, 3, height))
        draw.circle(scene, "#2f7d45", (x, HORIZON - height), 9)
        draw.circle(scene, "#45a052", (x - 2, HORIZON - height - 2), 6)
    scene.fill("#d9cdb0", (0, HORIZON - 4, _WIDTH, 2))
    for x in range(1, _WIDTH, 6):
        scene.fill(CREAM, (x, HORIZON - 7, 3, 9))
        scene.set_at((x + 1, HORIZON - 8), CREAM)
    for x, y in _scatter(46, HORIZON + 8, _HEIGHT - 4):
        draw.lines(scene, "#4b9038", False, [(x - 2, y - 2), (x, y), (x + 2, y - 2)])
    for index, point in enumerate(_scatter(15, HORIZON + 12, _HEIGHT - 6)):
        place(scene, _thing("daisy" if index % 3 else "carrot"), center=point)
    return scene


def _pond(*, landmark: bool = True) -> Surface:
    scene = _ground(
        (0, "#e8a2c0"),
        (34, "#f6bcc0"),
        (52, "#fcdcc0"),
        (HORIZON, "#4aa4b0"),
        (88, "#3890a4"),
        (120, "#2c7c94"),
    )
    if landmark:
        _mound(scene, "#fff4d8", 128, HORIZON - 4, 30, 16)
    for x, y in ((40, 30), (160, 42), (205, 22)):
        _cloud(scene, x, y, "#fde8e4")
    for x, width, height in ((20, 70, 18), (72, 50, 11), (190, 80, 15), (128, 240, 5)):
        _mound(scene, "#4f9478", x, HORIZON, width, height)
    for x, y in _scatter(30, HORIZON - 20, HORIZON - 6, 2):
        if not 100 < x < 156:
            scene.fill("#226448", (x, y, 1, HORIZON + 2 - y))
            scene.fill("#7a4626", (x - 1, y, 2, 5))
    for row in range(4 if landmark else 0):
        scene.fill("#fcdcc0", (116 + 3 * row, HORIZON + 2 + 3 * row, 24 - 6 * row, 1))
    for x, y in _scatter(34, HORIZON + 8, _HEIGHT - 2):
        scene.fill("#6cc0c8", (x - 4, y, 8, 1))
    for index, (x, y) in enumerate(_scatter(13, HORIZON + 12, _HEIGHT - 6, 12)):
        draw.ellipse(scene, "#1e6658", (x - 10, y - 3, 20, 9))
        draw.ellipse(scene, "#4cb060", (x - 10, y - 4, 20, 8))
        draw.polygon(scene, "#1e6658", [(x, y), (x + 4, y + 3), (x + 6, y + 3)])
        if index % 2:
            place(scene, _thing("lily"), midbottom=(x, y + 1))
    return scene


def _fort() -> Surface:
    scene = _ground((0, "#6c9ce0"), (26, "#94bcec"), (HORIZON, "#c4a878"))
    _cloud(scene, 70, 20)
    _cloud(scene, 190, 28)
    stone = ("#565a6c", "#8c92a4", "#9aa0b0", "#80869a")
    _bricks(scene, Rect(0, 42, _WIDTH, HORIZON - 42), (12, 6), *stone)
    for x in range(3, _WIDTH, 20):
        _bricks(scene, Rect(x, 36, 12, 6), (12, 6), *stone)
    _bricks(scene, Rect(0, HORIZON, _WIDTH, _HEIGHT), (16, 8), "#a88c60", "#c4a878", "#ccb284", "#bca070")
    scene.fill("#80684c", (0, HORIZON, _WIDTH, 2))
    _mound(scene, "#565a6c", 130, HORIZON, 30, 24)
    _mound(scene, INK, 130, HORIZON, 24, 21)
    for x in range(121, 141, 4):
        scene.fill("#7a4626", (x, HORIZON - 19 + abs(x - 129) // 2, 1, 19 - abs(x - 129) // 2))
    for x in (30, 90, 170, 215):
        draw.polygon(scene, RED, [(x - 6, 44), (x + 6, 44), (x + 6, 64), (x, 60), (x - 6, 64)])
        scene.fill(GOLD, (x - 7, 43, 15, 2))
        place(scene, _thing("spade"), center=(x, 52))
    for x in (68, 148):
        scene.fill(INK, (x, 20, 1, 16))
        draw.polygon(scene, GOLD, [(x + 1, 20), (x + 12, 23), (x + 1, 27)])
    return scene


def _den() -> Surface:
    scene = _ground((0, "#38201c"), (30, "#4c2a20"), (50, "#623624"), (HORIZON, "#8a5430"))
    for x, y in _scatter(26, 6, HORIZON - 6):
        draw.ellipse(scene, "#2c1818" if y < 40 else "#74462c", (x - 3, y, 7, 4))
    for x, y in _scatter(11, 22, 46):
        draw.lines(scene, "#a87848", False, [(x, 0), (x + 3, y // 2), (x - 2, y - 8), (x + 1, y)])
    for x in (44, 124, 200):
        draw.circle(scene, "#7c4828", (x, 48), 13)
        draw.circle(scene, "#a06430", (x, 48), 9)
        scene.fill(INK, (x, 0, 1, 44))
        place(scene, _thing("lantern"), center=(x, 48))
    _bricks(scene, Rect(0, HORIZON, _WIDTH, _HEIGHT), (60, 8), "#5c3420", "#8a5430", "#804c2c", "#945c34")
    for x, width, height in ((84, 36, 14), (102, 22, 8), (162, 28, 11), (12, 22, 9)):
        _mound(scene, DARK_GOLD, x, HORIZON + 3, width + 2, height + 1)
        _mound(scene, GOLD, x, HORIZON + 2, width, height)
        for step in range(1, height // 2):
            scene.fill(
                PALE_GOLD if step % 2 else DARK_GOLD, (x + step * 5 % 11 - 6, HORIZON + 2 - 2 * step, 3, 1)
            )
    for index, (x, y) in enumerate(_scatter(14, HORIZON + 10, _HEIGHT - 8)):
        if index % 3:
            draw.ellipse(scene, DARK_GOLD, (x, y + 1, 6, 4))
            draw.ellipse(scene, GOLD, (x, y, 6, 4))
        else:
            scene.fill(CREAM, (x, y, 7, 7))
            for pip in (1, 3, 5):
                scene.set_at((x + pip, y + pip), INK)
    return scene


def _palace() -> Surface:
    scene = _ground((0, "#8c3878"))
    for x in range(0, _WIDTH, 8):
        scene.fill("#9c4688", (x, 0, 4, HORIZON))
    for x in (40, 120, 200):
        for colour, width, height in ((GOLD, 26, 13), ("#a8dcf0", 22, 11)):
            _mound(scene, colour, x, 40, width, height)
            scene.fill(colour, (x - width // 2, 40, width, 9 + height))
        scene.fill(GOLD, (x, 29, 1, 31))
        scene.fill(GOLD, (x - 11, 44, 22, 1))
        for side in (-1, 1):
            folds = [(20, 24), (4, 24), (14, 48), (12, 63), (20, 63)]
            draw.polygon(scene, RED, [(x + side * across, y) for across, y in folds])
            draw.line(scene, DARK_RED, (x + side * 14, 25), (x + side * 17, 62))
        scene.fill(GOLD, (x - 22, 23, 45, 2))
    for x in (80, 160):
        place(scene, _thing("candle"), center=(x, 48))
    for row, y in enumerate(range(HORIZON, _HEIGHT, 10)):
        for column, x in enumerate(range(0, _WIDTH, 20)):
            scene.fill("#e0c4d4" if (row + column) % 2 else "#c498bc", (x, y, 20, 10))
    scene.fill(CREAM, (0, HORIZON - 5, _WIDTH, 5))
    scene.fill(DARK_GOLD, (0, HORIZON, _WIDTH, 1))
    for point in _scatter(5, HORIZON + 10, _HEIGHT - 8):
        place(scene, _thing("wool"), center=point)
    return scene


def _tower(*, landmark: bool = True) -> Surface:
    scene = _ground((0, "#121438"), (30, "#1b2360"), (52, "#343484"))
    for index, (x, y) in enumerate(_scatter(70, 2, HORIZON - 12, 2)):
        scene.set_at((x, y), CREAM if index % 3 else "#6288e6")
        if not index % 9:
            place(scene, _thing("pip"), center=(x, y))
    if landmark:
        draw.circle(scene, PALE_GOLD, (148, 41), 10)
        draw.circle(scene, "#1b2360", (153, 39), 8)
    stone = ("#2c2c50", "#54547c", "#5c5c88", "#4c4c74")
    _bricks(scene, Rect(0, HORIZON - 6, _WIDTH, 6), (12, 6), *stone)
    for x in range(0, _WIDTH, 24):
        _bricks(scene, Rect(x, HORIZON - 12, 12, 6), (12, 6), *stone)
    _bricks(scene, Rect(0, HORIZON, _WIDTH, _HEIGHT), (24, 10), "#2c2c50", "#40406c", "#464674", "#3a3a64")
    if landmark:
        for foot in (105, 112, 119):
            draw.line(scene, "#a87848", (112, 56), (foot, HORIZON + 4))
        draw.line(scene, DARK_GOLD, (101, 60), (122, 49), 3)
        draw.line(scene, GOLD, (111, 54), (126, 46), 5)
    return scene


def room_pictures() -> dict[str, Surface]:
    """Return each room, and for those with a sun or a moon, the patch that hides it where they repeat."""
    rooms = (_meadow(), _pond(), _fort(), _den(), _palace(), _tower())
    bare = {1: _meadow(landmark=False), 2: _pond(landmark=False), 6: _tower(landmark=False)}
    return {f"room-{number}": room for number, room in enumerate(rooms, 1)} | {
        f"room-{number}-bare": room.subsurface(LANDMARK) for number, room in bare.items()
    }
