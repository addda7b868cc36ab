"""The options that the command line gives for one launch of the game."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from game.scenes.shell.navigation import Start


class Options(Struct, frozen=True):
    data_dir: Path
    overrides: Mapping[str, object]  # settings that hold until the game closes, and are not saved
    game: str | None
    start: Start
    size: tuple[int, int] | None
    jog: bool
    framebuffer: Path | None
    challenge: int | None = None
