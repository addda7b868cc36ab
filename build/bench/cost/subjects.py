"""The programs that are measured: the game and an empty window, each from source and as a package."""

import compileall
import sys
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from build.bench.cost.lab import Command
from build.package import tools
from build.package.freeze import freeze
from build.package.toolchains import Toolchain
from build.paths import FOLDER_BUILD, ROOT, WORK


class Comparison(NamedTuple):
    """The game, and an empty window that is run in the same way."""

    name: str
    game: Command
    empty: Command


class Subjects:
    def __init__(self, toolchain: Toolchain) -> None:
        tools.expect(FOLDER_BUILD.exists(), "there is no folder build to measure: run `make exe`")
        self._toolchain = toolchain
        # As pip does on installing. Compiling a module in play would add to the memory.
        compileall.compile_dir(ROOT / "game", quiet=1)
        module = [sys.executable, "-m"]
        self.source = Comparison("source", [*module, "game"], [*module, "build.bench.cost.empty"])
        self.package = Comparison("package", [FOLDER_BUILD], self._packaged("empty"))

    @cached_property
    def probed(self) -> Command:
        """The packaged game, with probe.py timing its frames."""
        return self._packaged("probe")

    def _packaged(self, script: str) -> Command:
        """Freeze one of this folder's scripts by the game's own spec."""
        options = ("--name", script, "--script", str(Path(__file__).with_name(f"{script}.py")))
        return [freeze(self._toolchain, tools.fresh(WORK / "bench" / script), *options) / script]
