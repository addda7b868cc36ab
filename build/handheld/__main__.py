"""`make handheld`: dist/pocketaces.zip."""

import tempfile
from datetime import date
from pathlib import Path

from build.handheld import choose_sdl, port, toolchain, wheels
from build.package import elf, limits, notices, smoke, tools
from build.package.driver import Game
from build.package.freeze import freeze
from build.paths import DIST, ROOT


def build() -> None:
    work = tools.fresh(DIST / "work" / "handheld")
    top = tools.fresh(work / "port")
    folder = _freeze(work).rename(top / port.NAME)
    binaries = elf.read_all(folder)
    limits.check_portable(binaries, port.ARCH)
    notices.check_covered(binary.path for binary in binaries)
    glibc = limits.glibc_needed(binaries)
    port.write_files(top, glibc, date.today())
    _take_screenshot(folder / port.SCREENSHOT)
    packed = work / port.ZIP.name
    port.pack(top, packed)
    port.check_layout(packed)
    limits.check_size(packed)
    packed.replace(port.ZIP)
    tools.say(f"{port.ZIP.relative_to(ROOT)}: {limits.megabytes(port.ZIP)}, needs glibc {glibc} or later")


def _freeze(work: Path) -> Path:
    chain = toolchain.fetch()
    env = {**tools.path_with(chain.stand_ins), "PYTHONPATH": str(wheels.fetch(chain))}
    folder = freeze(chain.python, work, "--name", port.PROGRAM, "--hook", choose_sdl.__file__, env=env)
    bundled = folder / "_internal" / choose_sdl.BUNDLED
    bundled.parent.mkdir()
    (folder / "_internal" / choose_sdl.SONAME).rename(bundled)
    return folder


def _take_screenshot(file: Path) -> None:
    """A game of Solitaire, two thirds through, on the commonest size of screen."""
    with tempfile.TemporaryDirectory() as data:
        game = Game.from_source(Path(data))
        with game.play("--play", "solitaire", "--deal", smoke.DEAL) as session:
            for _ in range(17):
                smoke.follow_hint(session)
            session.do("right", "wait 10", f"shot {file}")


if __name__ == "__main__":
    tools.main(build)
