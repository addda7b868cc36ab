"""`python -m build.fonts`: cut the Chinese and Japanese glyphs from Fusion Pixel, into assets/fonts/.

They are never committed. The font's licence reserves its name, so the sheets go by the language's.
"""

import argparse
import os

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame

from build.art.glyphs import glyph_sheet
from build.package import tools
from game.storage.languages import FOLDER as CATALOGUES
from game.ui.east_asian import FOLDER, SIZES, drawn_glyph

PACKAGE = "@fontsource/fusion-pixel-{size}px-proportional-{style}@5.3.0"
# Each language's style, and a range of a national character set that holds its commonest characters. With
# them, a player's own titles and corrections can be drawn too.
_LANGUAGES = {"zh-CN": ("sc", "gb2312", range(0xA1, 0xD8)), "ja": ("jp", "euc_jp", range(0xA1, 0xD0))}
LICENCE = "licence.txt"


def make_fonts() -> None:
    pygame.font.init()
    files = {}
    for language, (style, _, _) in _LANGUAGES.items():
        for size in sorted({size for size, _ in SIZES.values()}):
            package = tools.npm_package("font", PACKAGE.format(size=size, style=style))
            font = pygame.font.Font(next(package.glob("files/*.woff")), size)
            drawn = {character: drawn_glyph(font, character, size) for character in _characters(language)}
            sheet = glyph_sheet({character: glyph for character, glyph in drawn.items() if glyph})
            files[f"{language}-{size}.glyphs"] = sheet
            files[LICENCE] = (package / "LICENSE").read_bytes()
    tools.fresh(FOLDER)
    for name, content in files.items():
        (FOLDER / name).write_bytes(content)


def _characters(language: str) -> str:
    _, encoding, rows = _LANGUAGES[language]
    common = (bytes((row, cell)).decode(encoding, "ignore") for row in rows for cell in range(0xA1, 0xFF))
    used = "".join(
        (CATALOGUES / name).read_text(encoding="utf-8") for name in (f"{language}.json", "index.json")
    )
    return "".join(sorted({mark for mark in (*"".join(common), *used) if mark >= "\u3000"}))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.fonts", description=__doc__)
    parser.add_argument("--if-possible", action="store_true", help="only warn if the font cannot be fetched")
    options = parser.parse_args()
    try:
        make_fonts()
    except tools.BuildError as error:
        if not options.if_possible:
            raise
        tools.say(f"warning: Chinese and Japanese will need a font of the system: {error}")


if __name__ == "__main__":
    tools.main(main)
