"""For each kind of machine, a Python that has PyInstaller and the game's dependencies, and that runs here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Toolchain:
    python: Path
    env: Mapping[str, str] = field(default_factory=dict)
    runner: tuple[str, ...] = ()  # the words that go before `python` in a command
    emulator: tuple[str, ...] = ()  # the words that go before a frozen program in a command
    pinned: bool = True  # made of fixed versions only, so that it gives the same package on any machine
