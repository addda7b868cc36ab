"""Launch, memory and idle CPU of several versions of the game, run in turn. It uses released flags only."""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from build.bench.cost.figures import CPU_SECONDS, MOVES, SETTLED_AFTER
from build.bench.cost.lab import Command, Lab, own_lab

LAUNCHES = 11


def command_of(version: Path) -> Command:
    if version.is_dir():
        return ["env", f"PYTHONPATH={version.resolve()}", sys.executable, "-m", "game"]
    return [version.resolve()]


def samples(lab: Lab, commands: list[Command]) -> Iterator[tuple[str, int, float]]:
    """Yield each reading, after its figure's label and the index of its version."""
    for name, keys in MOVES.items():
        saves = [lab.saved_game(command, name) for command in commands]
        for index, command in list(enumerate(commands)) * LAUNCHES:
            with lab.game(command, name, data=saves[index]) as game:
                yield f"launch, {name}, ms", index, 1000 * game.launch_seconds
                yield f"  its CPU time, {name}, ms", index, 1000 * game.cpu_seconds()
        for index, command in enumerate(commands):
            with lab.game(command, name) as game:
                lab.play(keys, 3)
                yield f"memory in play, {name}, MiB", index, game.resident_mib()
    for index, command in list(enumerate(commands)) * 3:
        with lab.game(command, "solitaire") as game:
            lab.play(["Return"], 0.3)
            time.sleep(SETTLED_AFTER)
            yield "CPU while the player thinks, %", index, game.cpu_percent(CPU_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.bench.cost.compare", description=__doc__)
    parser.add_argument("versions", nargs="+", type=Path, help="each a checkout, or a packaged program")
    versions = parser.parse_args().versions
    if missing := [str(version) for version in versions if not version.exists()]:
        parser.error(f"there is no {', '.join(missing)}")
    readings: dict[str, list[list[float]]] = defaultdict(lambda: [[] for _ in versions])
    with own_lab() as lab:
        for label, index, value in samples(lab, [command_of(version) for version in versions]):
            readings[label][index].append(value)
    print("Medians for", ", then ".join(map(str, versions)))
    for label, columns in readings.items():
        print(f"{label:<36}", *(f"{median(column):9.2f}" for column in columns))


if __name__ == "__main__":
    main()
