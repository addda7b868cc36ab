"""What the command line asks of one run."""

from pathlib import Path
from typing import NamedTuple

from game.scenes.catalog import Start
from game.storage.profile import GameName


class Options(NamedTuple):
    data_dir: Path
    game: GameName | None = None
    start: Start = Start()
    size: tuple[int, int] | None = None
    jog: bool = False
    overrides: tuple[tuple[str, object], ...] = ()  # settings that hold for this run only
