"""What the command line asks of one run."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.scenes.catalog import Start
from game.storage.profile import GameName


class Options(NamedTuple):
    data_dir: Path
    overrides: Mapping[str, object]  # settings that hold for this run only
    game: GameName | None
    start: Start
    size: tuple[int, int] | None
    jog: bool
    framebuffer: Path | None
