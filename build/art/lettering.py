"""The letters of the logo and of headlines: strokes of a broad round pen, drawn afresh at any size."""

from itertools import pairwise

from pygame import Surface

from build.art.pixels import INK, outlined, points, silhouette
from game.ui.atlas import clear_surface

Point = tuple[float, float]

GILT = (("#fffbe0", "#ffdc6e", "#ffb32e", "#e08a1e"), "#a62339")  # front colours, and side colour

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
    "B": ("1,0 1,10", "0,0 4.8,0 6.5,1.2 6.5,3.6 4.8,4.8 1,4.8", "1,4.8 5,4.8 7,6 7,8.7 5,10 0,10"),
    "D": ("1,0 1,10", "0,0 5.4,0 7.4,3 7.4,7 5.4,10 0,10"),
    "F": ("1,0 1,10", "0,0 6.6,0", "0,10 2.4,10", "1,5.2 4.3,5.2", "6.6,0 6.6,1.6"),
    "G": ("6.6,2.2 5.8,0 1.6,0 0,3 0,7 1.6,10 5.4,10 6.8,8.6", "6.6,0.2 6.6,2.2", "6.8,6 6.8,10",
          "4.2,6 7.4,6"),
    "H": ("1,0 1,10", "6.8,0 6.8,10", "1,5 6.8,5", "0,0 1.8,0", "0,10 1.8,10", "6,0 7.8,0", "6,10 7.8,10"),
    "I": ("1.3,0 1.3,10", "0,0 2.6,0", "0,10 2.6,10"),
    "J": ("5,0 5,7 4.4,10 0.8,10 0,7.4", "3.4,0 6,0"),
    "L": ("1,0 1,10", "0,0 2.4,0", "0,10 6.4,10", "6.4,10 6.4,8"),
    "M": ("1,0 1,10", "9.4,0 9.4,10", "1.6,0 5.2,7.5", "8.8,0 5.2,7.5", "0,0 1,0", "9.4,0 10.4,0",
          "0,10 1.8,10", "8.6,10 10.4,10"),
    "N": ("1,0 1,10", "7.2,0 7.2,10", "1.4,0 6.8,10", "0,0 1,0", "0,10 1.8,10", "6.4,0 8.2,0"),
    "Q": ("3.7,0 1.3,0 0,3 0,7 1.3,10 6.1,10 7.4,7 7.4,3 6.1,0 3.7,0", "4.2,6.6 7,10 8.2,10"),
    "R": ("1,0 1,10", "0,0 5,0 7,1.4 7,4 5,5.4 1,5.4", "0,10 1.8,10", "4,5.4 5.6,7.2 6.8,10", "6.8,10 8,10"),
    "U": ("1,0 1,7 1.8,10 6.2,10 7,7 7,0", "0,0 1.8,0", "6.2,0 8,0"),
    "V": ("1,0 4.3,10", "8.2,0 4.9,10", "0,0 1.8,0", "7.4,0 9.2,0"),
    "W": ("1,0 3.2,10", "6,2 3.4,10", "6,2 8.6,10", "11,0 8.8,10", "0,0 1.8,0", "10.2,0 12,0"),
    "X": ("1,0 7,10", "7,0 1,10", "0,0 1.8,0", "6.2,0 8,0", "0,10 1.8,10", "6.2,10 8,10"),
    "Y": ("1,0 4,5.6", "7,0 4,5.6", "4,5.6 4,10", "0,0 1.6,0", "6.4,0 8,0", "2.7,10 5.3,10"),
    "Z": ("0,0 6.4,0", "6.4,0.3 0,9.7", "0,10 6.4,10", "0,0 0,1.7", "6.4,10 6.4,8.3"),
    "0": ("2.8,0 0.8,0 0,3 0,7 0.8,10 4.8,10 5.6,7 5.6,3 4.8,0 2.8,0",),
    "1": ("2.4,0 2.4,10", "0,1.8 2.4,0", "0,10 4.6,10"),
    "2": ("0,2 0.8,0 4.8,0 5.8,2.6 4.6,5 0,8.4 0,10", "0,10 5.6,10"),
    "3": ("0,1.4 1,0 4.6,0 5.5,2.2 4.6,4.7 2.2,4.7", "2.2,4.7 4.8,4.7 5.8,7.4 4.8,10 1,10 0,8.6"),
    "4": ("4.6,0 4.6,10", "4,0 0,7", "0,7.2 6,7.2"),
    "5": ("0.4,0 5.2,0", "0.4,0 0.2,4.4", "0.2,4.4 4.6,3.8 5.8,7 4.8,10 1,10 0,8.6"),
    "6": ("4.8,0.2 1.4,0 0,3 0,7 0.8,10 4.8,10 5.8,7.2 4.8,4.4 1.4,4.4 0,6",),
    "7": ("0,0 5.6,0", "5.6,0.4 2.8,5.4 2.2,10", "0,0 0,1.4"),
    "8": ("2.8,0 0.3,0 0.3,4.7 5.3,4.7 5.3,0 2.8,0", "2.8,4.7 0,4.7 0,10 5.6,10 5.6,4.7 2.8,4.7"),
    "9": ("0.8,9.8 4.2,10 5.6,7 5.6,3 4.8,0 0.8,0 -0.2,2.8 0.8,5.6 4.2,5.6 5.6,4",),
    "'": ("0.5,0 0.5,1.4 0,2.8",),
    "-": ("0,5.4 3,5.4",),
    ",": ("1.3,7 1.3,8.4 0,10",),
    ".": ("0,9.8 0,10",),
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
    """Draw one letter. `width` is the number of pixels in one step across the letter's grid."""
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
    inked = picture.get_bounding_rect()
    return picture.subsurface(inked.x, 0, inked.width, height).copy()


def _enamelled(letter: Surface, colours: tuple[str, ...]) -> Surface:
    """Colour a letter. `colours` are its lit edge, upper half, lower half and shaded edge."""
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
    """Draw a word in raised letters, with their sides in the colour `side` and a dark outline."""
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
    return outlined(raised.subsurface(0, 0, x - 2, height + depth), square=True)


def alphabet(height: int, pen: tuple[int, int], width: float) -> dict[str, Surface]:
    letters = {character: word(character, height, pen, width, *GILT) for character in _STROKES}
    return letters | {"\N{NO-BREAK SPACE}": clear_surface((height // 5, height))}
