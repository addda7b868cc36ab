import pygame

from build.art.sheets import make_assets
from game.resources import ASSETS


def main() -> None:
    (ASSETS / "art").mkdir(parents=True, exist_ok=True)
    for name, content in make_assets().items():
        if isinstance(content, str):
            (ASSETS / name).write_text(content, encoding="utf-8", newline="\n")
        elif isinstance(content, bytes):
            (ASSETS / name).write_bytes(content)
        else:
            pygame.image.save(content, ASSETS / name)


if __name__ == "__main__":
    main()
