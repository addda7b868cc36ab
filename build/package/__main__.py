"""`make exe`: the game as one file and as a folder in an archive, each smoke-tested."""

import os
import platform
import shutil
import sys
import tempfile
from pathlib import Path

from build.package import elf, interpreter, limits, notices, smoke, tools
from build.package.driver import Game
from build.package.freeze import freeze
from build.paths import DIST, ROOT

NAME = "pocket-aces"
PROGRAM = f"{NAME}.exe" if os.name == "nt" else NAME


def build() -> None:
    chosen = interpreter.fetch()
    work = tools.fresh(DIST / "work" / "exe")
    folder = freeze(chosen.python, work, "--one-file", env=chosen.env)
    one_file = (folder.parent / PROGRAM).replace(DIST / PROGRAM)
    archive = _archive(folder.rename(work / NAME))
    if sys.platform == "linux":
        _check_linux(one_file, work / NAME, chosen.release)
    with tempfile.TemporaryDirectory() as elsewhere:
        shutil.unpack_archive(archive, elsewhere)
        _smoke_test(one_file, Path(shutil.copy(one_file, Path(elsewhere, f"one-file-{PROGRAM}"))))
        _smoke_test(archive, Path(elsewhere, NAME, PROGRAM))


def _archive(folder: Path) -> Path:
    notices.write(folder / "licenses")
    shutil.copy(ROOT / "assets/icon.png", folder / f"{NAME}.png")
    if sys.platform == "linux":
        shutil.copy(ROOT / "assets" / f"{NAME}.desktop", folder)
    stem = DIST / f"{NAME}-{platform.system()}-{platform.machine()}".lower()
    return Path(
        shutil.make_archive(str(stem), "zip" if os.name == "nt" else "gztar", folder.parent, folder.name)
    )


def _check_linux(one_file: Path, folder: Path, release: bool) -> None:
    # The one file is made of the folder's bootloader and libraries, so the folder speaks for both.
    binaries = elf.read_all(folder)
    if release:
        limits.check_size(one_file)
        limits.check_portable(binaries, platform.machine())
        notices.check_covered(binary.path for binary in binaries)
    else:
        tools.say(
            "Made of this machine's Python. For a release that runs on older systems, install micromamba."
        )
    if binaries:
        tools.say(f"This build needs glibc {limits.glibc_needed(binaries)} or later.")


def _smoke_test(package: Path, program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        smoke.check(Game.storing_in(Path(folder), program))
    tools.say(f"{package.relative_to(ROOT)}: {limits.megabytes(package)}, smoke test passed")


if __name__ == "__main__":
    tools.main(build)
