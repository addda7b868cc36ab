"""What the command line asks of one run."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from game.scenes.shell.navigation import Start


class Options(Struct, frozen=True):
    data_dir: Path
    overrides: Mapping[str, object]  # settings that hold for this run only
    game: str | None
    start: Start
    size: tuple[int, int] | None
    jog: bool
    framebuffer: Path | None
    challenge: int | None = None
