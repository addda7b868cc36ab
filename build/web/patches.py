"""The changes to pygame-ce's C source, for its build as one module."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from build.package import tools


class Patch(NamedTuple):
    file: str
    pattern: str
    replacement: str


PYGAME_PATCHES = (
    # The game has a font of its own, and pygame's would bring SDL_ttf, FreeType and HarfBuzz.
    Patch("base.c", r'#include "(_freetype|font|freetype/\w+)\.c"|TTF_Init\(\);', ""),
    Patch("base.c", r"load_submodule\(.*PyInit_(_freetype|font)\(.*|#include .*SDL_ttf\.h.", ""),
    # pixelcopy.c borrows two helpers from other files, and one of those has gone with the fonts.
    Patch("pixelcopy.c", r"#if !defined\(BUILD_STATIC\)", "#if 1"),
    Patch("pixelcopy.c", "_view_kind", "_own_view_kind"),
    # The module for mapped pads is compiled in but never registered, so that a pad would end the game.
    Patch(
        "base.c",
        r'#pragma message "WARNING: pygame\._sdl2\.\* are disabled"',
        "PyObject *PyInit_controller(void); "
        'load_submodule("pygame._sdl2", PyInit_controller(), "controller");',
    ),
)


def patch(folder: Path, patches: Iterable[Patch]) -> None:
    for file, pattern, replacement in patches:
        text, count = re.subn(pattern, replacement, (folder / file).read_text(encoding="utf-8"))
        tools.expect(count, f"{file} no longer has {pattern}: mend or drop the patch in {__name__}")
        (folder / file).write_text(text, encoding="utf-8")
