"""The limits that a release must keep to, checked on the files that were built."""

from collections.abc import Collection
from pathlib import Path

from build.package import contents, elf
from build.package.tools import expect

MAX_BYTES = 15_000_000
MAX_GLIBC = (2, 30)  # that of ArkOS, the oldest firmware in use
_GLIBC = ("libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0", "librt.so.1", "libutil.so.1")


def megabytes(file: Path) -> str:
    return f"{file.stat().st_size / 1e6:.1f} MB"


def check_size(file: Path) -> None:
    expect(
        file.stat().st_size <= MAX_BYTES, f"{file.name} is {megabytes(file)}, over {MAX_BYTES / 1e6:.0f} MB"
    )


def glibc_needed(binaries: Collection[elf.Elf]) -> str:
    return elf.dotted(max(binary.glibc for binary in binaries))


def check_portable(binaries: Collection[elf.Elf], machine: str) -> None:
    """Each binary is for this machine, runs on an old glibc, and asks only for libraries it will find."""
    expect(binaries, "the build holds no ELF file")
    present = {binary.path.name for binary in binaries} | {*_GLIBC, *contents.SYSTEM_LIBRARIES}
    for binary in binaries:
        name = binary.path.name
        expect(binary.machine == machine, f"{name} is for {binary.machine}, not {machine}")
        expect(
            binary.glibc <= MAX_GLIBC,
            f"{name} needs glibc {elf.dotted(binary.glibc)}, and the limit is {elf.dotted(MAX_GLIBC)}",
        )
        for library in binary.libraries:
            expect(
                library in present or library.startswith("ld-linux"),
                f"{name} needs {library}, which is left out",
            )
