"""The programs that are measured, all made of the Python that `make exe` uses."""

from functools import cached_property
from pathlib import Path

from build.bench.cost.lab import Command
from build.package import tools
from build.package.freeze import freeze
from build.package.toolchains import Toolchain
from build.paths import FOLDER_BUILD, WORK

_HERE = Path(__file__).parent


class Subjects:
    def __init__(self, toolchain: Toolchain) -> None:
        tools.expect(FOLDER_BUILD.exists(), "there is no folder build to measure: run `make exe`")
        self.game: Command = [FOLDER_BUILD]
        self.empty: Command = [toolchain.python, _HERE / "empty.py"]  # a plain script, on pygame as it comes
        self._toolchain = toolchain

    @cached_property
    def packaged_empty(self) -> Command:
        """The least that any game could take, packaged as ours is."""
        return self._packaged("empty")

    @cached_property
    def probed(self) -> Command:
        """The folder build, with the probe in front of the game."""
        return self._packaged("probe")

    def _packaged(self, script: str) -> Command:
        options = ("--name", script, "--script", str(_HERE / f"{script}.py"))
        return [freeze(self._toolchain, tools.fresh(WORK / "bench" / script), *options) / script]
