"""What the game costs in time, memory and battery, beside an empty pygame-ce window. Needs Linux and Xvfb."""

import argparse
import ctypes.util
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from build.bench.cost import figures
from build.bench.cost.figures import Figure
from build.bench.cost.lab import Lab
from build.bench.cost.screen import BenchError, own_screen

PARTS = {
    "launch": figures.launch,
    "memory": figures.memory,
    "growth": figures.growth,
    "cpu": figures.cpu,
    "frames": figures.frames,
    "latency": figures.latency,
}
ROW = "{:<44}{:>12}{:>12}{:>8}{:>10}  {}"
MEMORY_DISK = Path("/dev/shm")  # for the X server's screen, which no disk should slow down


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:.{2 if value < 10 else 1}f} {unit}" if unit else f"{value:g}"


def describe(figure: Figure) -> str:
    label, value, unit, empty, bar = figure
    ratio = f"{value / empty:.2f}x" if empty else ""
    limit = _amount(bar, unit) if empty is None or bar is None else f"{bar:.2f}x"
    verdict = "" if bar is None else "pass" if figure.passed else "FAIL"
    return ROW.format(label, _amount(value, unit), _amount(empty, unit), ratio, limit, verdict).rstrip()


def measure(lab: Lab, parts: list[str]) -> bool:
    print(ROW.format("Cost", "measured", "empty", "ratio", "at most", ""))
    passed = True
    for part in parts:
        try:
            for figure in PARTS[part](lab):
                print(describe(figure), flush=True)
                passed &= figure.passed
        except BenchError as error:
            print(f"{part}: {error}  FAIL", flush=True)
            passed = False
    if not lab.aisleriot_path:
        print("AisleRiot is not installed, and was left out.")
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.bench.cost", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if not (shutil.which("Xvfb") and ctypes.util.find_library("Xtst")):
        parser.error("needs Xvfb and libXtst (in Debian: xvfb, libxtst6)")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the X server is ended too
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory(dir=MEMORY_DISK if MEMORY_DISK.is_dir() else None) as pixels,
        own_screen(Path(pixels)) as screen,
    ):
        return 0 if measure(Lab(screen, Path(folder)), parts) else 1


if __name__ == "__main__":
    sys.exit(main())
