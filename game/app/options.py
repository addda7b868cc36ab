"""What the command line asks of one run."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.scenes.shell.navigation import Start


class Options(NamedTuple):
    data_dir: Path
    overrides: Mapping[str, object]  # settings that hold for this run only
    game: str | None
    start: Start
    size: tuple[int, int] | None
    jog: bool
    framebuffer: Path | None
    challenge: int | None = None
