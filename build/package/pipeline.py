"""Builds one package: freezes the game, adds licences, packs it, checks its limits and plays it."""

import shutil
import tempfile
from pathlib import Path

from build.package import archives, elf, limits, notices, smoke, tools
from build.package.driver import Game
from build.package.freeze import freeze
from build.package.targets import Target
from build.package.toolchains import Toolchain
from build.paths import DIST, ROOT, WORK


def build(target: Target, *, smoke_test: bool = True) -> None:
    """Build, check and play a package. It is moved to dist/ only when it has passed."""
    work = tools.fresh(WORK / target.name)
    top, name = tools.fresh(work / "unpacked"), target.program.name
    folder = top / target.program.parts[0]
    options = ["--name", name.removesuffix(".exe")]
    options += ["--hook", str(target.hook)] if target.hook else []
    options += ["--one-file"] if target.one_file else []
    with target.toolchain() as toolchain:
        tools.say("Freezing with PyInstaller")
        freeze(toolchain, work, *options).rename(folder)
        if target.add_files:
            target.add_files(folder)
        notices.write(folder / "licenses", notices.libraries_in(folder))
        archive = work / target.archive.name
        archives.pack(top, archive)
        # The one file is made of the folder's bootloader and libraries, so only the folder is checked.
        results = [archive, *([work / "frozen" / name] if target.one_file else [])]
        bundles = list(target.bundles(folder, work)) if target.bundles else []
        _check(target, folder, results + bundles, toolchain.pinned)
        for result in results + bundles:  # `make device-check` plays the bundles
            if tested := smoke_test and target.smoke_tested and result in results:
                _smoke_test(target, toolchain, result)
            kept = result.replace(DIST / result.name)
            tools.say(f"{kept.relative_to(ROOT)}: {limits.megabytes(kept)}{', smoke test passed' * tested}")


def _check(target: Target, folder: Path, results: list[Path], pinned: bool) -> None:
    if target.check_archive:
        target.check_archive(results[0])
    faults = [fault for result in results for fault in limits.size_faults(result, target.max_megabytes)]
    faults += notices.faults(notices.libraries_in(folder))
    if target.machine:
        binaries = elf.read_all(folder)
        faults += limits.loading_faults(binaries, target.machine, target.max_glibc if pinned else None)
        tools.say(f"It needs {limits.describe_needs(binaries)}.")
    if pinned:
        tools.expect(not faults, "\n".join(faults))
        return
    # An unpinned Python brings libraries of its own, so there a fault is only a warning.
    tools.say("It is made of this machine's Python. On Linux, micromamba gives one for older systems.")
    for fault in faults:
        tools.say(f"warning: {fault}")


def _smoke_test(target: Target, toolchain: Toolchain, result: Path) -> None:
    """Unpack the package in another folder, as a player would, and play it there."""
    with tempfile.TemporaryDirectory() as elsewhere, tempfile.TemporaryDirectory() as data:
        if result.name == target.archive.name:
            shutil.unpack_archive(result, elsewhere)
            program = elsewhere / target.program
        else:
            program = Path(shutil.copy(result, elsewhere))
        smoke.check(Game.storing_in(Path(data), *toolchain.emulator, program))
