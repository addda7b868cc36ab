"""The report of the Device check. It is for the project's makers, and so is always in English."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from game import __version__
from game.storage.settings import Settings

REPORT = "device-check.txt"


def write_report(
    data_dir: Path,
    settings: Settings,
    hardware: Iterable[str],
    canvas: tuple[int, int],
    frame_milliseconds: tuple[float, float],
    never_pressed: Iterable[str],
    controls: Mapping[str, Sequence[str]],
) -> None:
    """Write the report, or raise OSError. `controls` has the actions of each control that was pressed."""
    import platform

    usual, longest = frame_milliseconds
    lines = [
        f"Pocket Aces {__version__}, Python {sys.version.split()[0]}, {platform.platform()}",
        *hardware,
        f"Canvas: {canvas[0]}x{canvas[1]}, turned by {settings.rotation}",
        f"Frame time: {usual:.1f} ms, at most {longest:.1f}",
        f"Sound: {'on' if settings.sound else 'off'}, volume {settings.volume}",
        f"Swapped: A and B {settings.swap_ab}, X and Y {settings.swap_xy}",
        f"Never pressed: {', '.join(never_pressed) or '-'}",
        *(f"{control} means {', '.join(actions) or 'nothing'}" for control, actions in controls.items()),
    ]
    data_dir.mkdir(parents=True, exist_ok=True)
    (data_dir / REPORT).write_text("\n".join(lines) + "\n", "utf-8", "replace")
