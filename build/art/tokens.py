"""What stands on the Circuit's map: a token for each kind of challenge, small stars, a lock and a crown."""

from pygame import Surface

from build.art.pixels import PALETTE, drawing, outlined, place, rounded, silhouette, trimmed

# Each kind has a shape of its own as well as a colour: the cut of its corners, its face and its rim.
_TOKENS = {
    "puzzle": ((6, 4, 2, 2, 1, 1), "b", "n"),
    "finish": ((1,), "e", "f"),
    "exam": ((4, 3, 2, 1), "x", "z"),
    "match": ((1,), "o", "v"),
}
_UNWON = "#3c4058"


def _mark(name: str) -> Surface:
    return trimmed(drawing("circuit", name))


def _token(kind: str) -> Surface:
    cut, face, rim = _TOKENS[kind]
    token = rounded((19, 19), PALETTE[rim], cut)
    token.blit(rounded((19, 17), PALETTE[face], cut))
    return outlined(place(token, _mark(kind), center=(9, 8)))


def _small_token(kind: str, stars: int) -> Surface:
    token = rounded((13, 13), PALETTE["k"], (1,))
    token.blit(rounded((13, 9), PALETTE[_TOKENS[kind][1]], (1,)))
    place(token, _mark(f"{kind}-small"), center=(6, 4))
    for star in range(3):
        token.fill(PALETTE["y"] if star < stars else _UNWON, (1 + 4 * star, 10, 3, 3))
    return outlined(token)


def token_pictures() -> dict[str, Surface]:
    pictures = {name: outlined(_mark(name)) for name in ("lock", "crown", "star")}
    pictures["no-star"] = silhouette(_mark("star"), "#1b1b2f70")
    pictures |= {kind: _token(kind) for kind in _TOKENS if kind != "match"}  # a match shows its host
    for kind in _TOKENS:
        pictures |= {f"{kind}-{stars}": _small_token(kind, stars) for stars in range(4)}
    return pictures


def circuit_emblem() -> Surface:
    """Draw the Circuit's emblem. It goes in the title's sheet, so that start-up loads no other."""
    return outlined(drawing("circuit", "keep"))
