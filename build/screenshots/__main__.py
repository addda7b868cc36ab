"""`python -m build.screenshots`: sheets and strips into dist/, and the README's pictures into docs/."""

import os

import pygame

from build.paths import DIST, ROOT
from build.screenshots.film import make_film
from build.screenshots.profiles import seasoned_player
from build.screenshots.sheets import photograph, sheet
from build.screenshots.stories import strips
from game.storage.languages import built_in_names

SIZES = ("240x240", "320x320", "640x480", "480x800", "1920x1080")
_STORY_SIZES = ("240x240", "640x480")
_README_STOPS = ("title", "run-pick", "run", "solitaire", "video-hint", "circuit")
_ACROSS = 6


def _in_languages() -> dict[str, pygame.Surface]:
    pictures = {}
    with seasoned_player("240x240") as player:
        player.choose("video", "go")
        for code in built_in_names():
            player.context.change_settings(language=code)
            player.context.stack.lay_out()
            player.wait(30)
            pictures[code] = player.picture()
    return pictures


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    sheets, pictures = DIST / "screenshots", ROOT / "docs" / "pictures"
    for folder in (sheets / "stories", pictures):
        folder.mkdir(parents=True, exist_ok=True)
    tours = {size: photograph(size) for size in SIZES}
    for size, stops in tours.items():
        pygame.image.save(sheet(stops, _ACROSS), sheets / f"{size}.png")
    pygame.image.save(pygame.transform.grayscale(sheet(tours["640x480"], _ACROSS)), sheets / "greyscale.png")
    pygame.image.save(sheet(photograph("640x480", high_contrast=True), _ACROSS), sheets / "high-contrast.png")
    for size in _STORY_SIZES:
        for name, strip in strips(size):
            pygame.image.save(strip, sheets / "stories" / f"{name}-{size}.png")

    small = {stop: tours["240x240"][stop] for stop in _README_STOPS}
    pygame.image.save(sheet(small, 3, zoom=2, captions=False), pictures / "small-screen.png")
    pygame.image.save(pygame.transform.scale_by(tours["1920x1080"]["run"], 2), pictures / "wide-screen.png")
    pygame.image.save(sheet(_in_languages(), 4, captions=False), pictures / "languages.png")
    make_film(pictures / "play.gif")
    print(f"Wrote {sheets} and {pictures}")


if __name__ == "__main__":
    main()
