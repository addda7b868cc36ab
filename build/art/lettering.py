"""The logo's letters: strokes of a broad round pen, so that they can be drawn afresh at any size."""

from itertools import pairwise

from pygame import Surface

from build.art.pixels import INK, outlined, points, silhouette, trimmed
from game.ui.atlas import clear_surface

Point = tuple[float, float]

# Each letter's strokes, on a grid ten high. The corners within a stroke are rounded off.
_STROKES = {
    "P": ("1,0 1,10", "0,0 5,0 7,1.5 7,4.5 5,6 1,6", "0,10 2.4,10"),
    "O": ("3.7,0 1.3,0 0,3 0,7 1.3,10 6.1,10 7.4,7 7.4,3 6.1,0 3.7,0",),
    "C": ("6.6,2.2 5.8,0 1.6,0 0,3 0,7 1.6,10 5.4,10 6.7,8.2", "6.6,0.2 6.6,2.6"),
    "K": ("1,0 1,10", "0,0 1.8,0", "0,10 1.8,10", "7,0 5.5,3 2,5.4", "3.4,4.6 5.5,7 7,10",
          "7,0 7.6,0", "7,10 8,10"),
    "E": ("1,0 1,10", "0,0 6.6,0", "0,10 6.6,10", "1,4.9 4.3,4.9", "6.6,0 6.6,1.6", "6.6,10 6.6,8.3"),
    "T": ("4,0 4,10", "0,0 8,0", "0,0 0,1.7", "8,0 8,1.7", "2.7,10 5.3,10"),
    "A": ("1,10 4.3,0", "4.9,0 8.2,10", "3.2,0 4.9,0", "2.2,7 7,7", "0,10 1.8,10", "7.4,10 9.2,10"),
    "S": ("6.3,1.8 5.2,0 1.4,0 0,1.8 0.4,4 6.2,5.8 6.8,8.2 5.2,10 1.4,10 0,8.2",
          "6.3,0.2 6.3,2", "0,7.9 0,9.8"),
}  # fmt: skip


def _smoothed(path: list[Point]) -> list[Point]:
    for _ in range(3):
        cut = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [path[0], *cut, path[-1]]
    return path


def _dab(picture: Surface, centre: Point, pen: tuple[int, int]) -> None:
    across, down = pen[0] / 2, pen[1] / 2
    for y in range(int(centre[1] - down), int(centre[1] + down) + 1):
        for x in range(int(centre[0] - across), int(centre[0] + across) + 1):
            dx, dy = (x + 0.5 - centre[0]) / across, (y + 0.5 - centre[1]) / down
            if dx * dx + dy * dy <= 1:
                picture.set_at((x, y), INK)


def _letter(character: str, height: int, pen: tuple[int, int], width: float) -> Surface:
    """`width` is the pixels to a step of the grid, across."""
    picture = clear_surface((2 * height, height))
    for stroke in _STROKES[character]:
        corners = [(float(x), float(y)) for x, y in (pair.split(",") for pair in stroke.split())]
        path = [
            (round(x * width) + pen[0] / 2, round(y * (height - pen[1]) / 10) + pen[1] / 2)
            for x, y in corners
        ]
        for (ax, ay), (bx, by) in pairwise(_smoothed(path)):
            steps = int(2 * max(abs(bx - ax), abs(by - ay))) + 1
            for step in range(steps + 1):
                _dab(picture, (ax + (bx - ax) * step / steps, ay + (by - ay) * step / steps), pen)
    return trimmed(picture)


def _enamelled(letter: Surface, colours: tuple[str, ...]) -> Surface:
    """`colours` are the lit edge, the upper half, the lower half and the shaded edge."""
    lit, upper, lower, shaded = colours
    inside = points(letter)
    result = letter.copy()
    horizon = letter.height * 11 // 20
    for x, y in inside:
        colour = upper if y < horizon or (y <= horizon + 1 and (x + y) % 2) else lower
        if (x, y - 1) not in inside:
            colour = lit
        elif (x, y + 1) not in inside:
            colour = shaded
        result.set_at((x, y), colour)
    return result


def word(
    text: str, height: int, pen: tuple[int, int], width: float, colours: tuple[str, ...], side: str
) -> Surface:
    """Raised letters, with their sides in the colour `side` and a dark outline."""
    letters = [_enamelled(_letter(character, height, pen, width), colours) for character in text]
    depth = 2 if height < 30 else 3
    faces = clear_surface((sum(letter.width + 2 for letter in letters), 2 * height))
    x = 0
    for letter in letters:
        faces.blit(letter, (x, 0))
        x += letter.width + 2
    raised = clear_surface(faces.size)
    for drop in range(1, depth + 1):
        raised.blit(silhouette(faces, side), (0, drop))
    raised.blit(faces)
    return outlined(trimmed(raised), square=True)
