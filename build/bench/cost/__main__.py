"""What the game costs in time, memory and battery, beside an empty window. Needs Linux and Xvfb."""

import argparse
import sys

from build.bench.cost import figures
from build.bench.cost.figures import Figure
from build.bench.cost.lab import Lab, own_lab
from build.bench.cost.screen import BenchError
from build.bench.cost.subjects import Subjects
from build.package import tools
from build.package.toolchains import native

PARTS = {
    "launch": figures.launch,
    "memory": figures.memory,
    "growth": figures.growth,
    "idle": figures.idle,
    "cpu": figures.cpu,
    "frames": figures.frames,
    "screens": figures.new_screens,
    "latency": figures.latency,
}
ROW = "{:<46}{:>12}{:>12}{:>8}{:>10}  {}"


def _amount(value: float | None, unit: str) -> str:
    if value is None:
        return ""
    return f"{value:.{2 if value < 10 else 1}f} {unit}" if unit else f"{value:g}"


def describe(figure: Figure) -> str:
    label, value, unit, empty, limit = figure
    ratio = f"{value / empty:.2f}x" if empty else ""
    most = _amount(limit, unit) if empty is None or limit is None else f"{limit:.2f}x"
    verdict = "" if limit is None else "pass" if figure.passed else "FAIL"
    return ROW.format(label, _amount(value, unit), _amount(empty, unit), ratio, most, verdict).rstrip()


def measure(lab: Lab, subjects: Subjects, parts: list[str]) -> bool:
    print(ROW.format("Cost", "measured", "empty", "ratio", "limit", ""))
    passed = True
    for part in parts:
        try:
            for figure in PARTS[part](lab, subjects):
                print(describe(figure), flush=True)
                passed &= figure.passed
        except BenchError as error:
            print(f"{part}: {error}  FAIL", flush=True)
            passed = False
    if not lab.aisleriot_path:
        print("AisleRiot is not installed, and was left out.")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.bench.cost", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with native.opened() as toolchain, own_lab() as lab:
        sys.exit(0 if measure(lab, Subjects(toolchain), parts) else 1)


if __name__ == "__main__":
    tools.main(main)
