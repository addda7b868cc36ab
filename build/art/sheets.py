"""Everything that the generator makes, packed into sheets."""

from pygame import Rect, Surface

from build.art.cards import card_pictures
from build.art.charms import charm_pictures
from build.art.glyphs import glyph_sheet, more_glyphs
from build.art.lettering import alphabet
from build.art.logo import splash
from build.art.pictures import icon, title_pictures
from build.art.pixels import outlined, paint, read_maps
from build.art.prizes import prize_pictures
from build.art.rivals import rival_pictures
from build.art.rooms import room_pictures
from build.art.shelf import shelf_sheets
from build.art.tokens import circuit_emblem, token_pictures
from game.ui.atlas import clear_surface
from game.ui.cardart import SIZES
from game.ui.font import FONTS

_SHEET_WIDTH = 300


def pack(pictures: dict[str, Surface]) -> tuple[Surface, str]:
    """Pack pictures into one sheet, in rows from the tallest down. Return the sheet and its index."""
    places: dict[str, Rect] = {}
    x = y = bottom = 0
    for name, picture in sorted(pictures.items(), key=lambda item: -item[1].height):
        if x + picture.width > _SHEET_WIDTH:
            x, y = 0, bottom
        places[name] = picture.get_rect(topleft=(x, y))
        x, bottom = x + picture.width, max(bottom, y + picture.height)
    sheet = clear_surface((_SHEET_WIDTH, bottom))
    sheet.blits([(pictures[name], place) for name, place in places.items()])
    return sheet, "".join(f"{name} {at.x} {at.y} {at.w} {at.h}\n" for name, at in places.items())


def make_assets() -> dict[str, Surface | str]:
    """Return each generated file's content, by its path in assets/."""
    sheets = {f"cards-{size.width}": card_pictures(size) for size in SIZES}
    for file in ("font-small", "font-medium", "font-large", "icons"):
        sheets[file] = {name: paint(rows) for name, rows in read_maps(file).items()}
    sheets["headline-small"] = alphabet(18, (5, 3), 1.9)
    sheets["headline-large"] = alphabet(30, (7, 5), 2.9)
    sheets["race"] = {name: outlined(paint(rows)) for name, rows in read_maps("race").items()}
    sheets["prizes"] = prize_pictures()
    sheets["charms"] = charm_pictures()
    sheets["rivals"] = rival_pictures()
    sheets["pictures"] = title_pictures() | {"emblem-circuit": circuit_emblem()}
    sheets["rooms"], sheets["tokens"] = room_pictures(), token_pictures()
    sheets |= shelf_sheets()
    files: dict[str, Surface | str] = {"icon.png": icon(256), "icon-64.png": icon(64)}
    for font in FONTS:
        name = f"art/font-{font.name}-more"
        files[f"{name}.png"], files[f"{name}.txt"] = glyph_sheet(more_glyphs(font))
    files["art/splash.txt"] = splash()
    for name, pictures in sheets.items():
        files[f"art/{name}.png"], files[f"art/{name}.txt"] = pack(pictures)
    return files
