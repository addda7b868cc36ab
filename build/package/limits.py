"""The limits that a package must keep to. Each check yields a sentence for each fault."""

from collections.abc import Collection, Iterator
from pathlib import Path

from build.package import contents, elf

_GLIBC = ("libc.so", "libm.so", "libdl.so", "libpthread.so", "librt.so", "libutil.so", "ld-linux")


def megabytes(file: Path) -> str:
    return f"{file.stat().st_size / 1e6:.1f} MB"


def size_faults(file: Path, max_megabytes: int) -> Iterator[str]:
    if file.stat().st_size > max_megabytes * 1e6:
        yield f"{file.name} is {megabytes(file)}, over {max_megabytes} MB"


def glibc_needed(binaries: Collection[elf.Elf]) -> str:
    return elf.dotted(max(binary.glibc for binary in binaries))


def describe_needs(binaries: Collection[elf.Elf]) -> str:
    libraries = sorted({library for _, library in _from_outside(binaries)})
    return ", ".join([f"glibc {glibc_needed(binaries)} or later", *libraries])


def loading_faults(
    binaries: Collection[elf.Elf], machine: str, max_glibc: elf.Version | None
) -> Iterator[str]:
    """Yield a fault for each binary for another machine, or that needs a new glibc or a missing library."""
    if not binaries:
        yield "the build holds no ELF file"
    for binary in binaries:
        name = binary.path.name
        if binary.machine != machine:
            yield f"{name} is for {binary.machine}, not {machine}"
        if max_glibc and binary.glibc > max_glibc:
            yield f"{name} needs glibc {elf.dotted(binary.glibc)}, and the limit is {elf.dotted(max_glibc)}"
    for name, library in _from_outside(binaries):
        if library not in contents.SYSTEM_LIBRARIES:
            yield f"{name} needs {library}, which is left out"


def _from_outside(binaries: Collection[elf.Elf]) -> Iterator[tuple[str, str]]:
    """Yield each binary's name with each library that it needs and that is neither bundled nor glibc's."""
    bundled = {binary.path.name for binary in binaries}
    for binary in binaries:
        for library in binary.libraries:
            if library not in bundled and not library.startswith(_GLIBC):
                yield binary.path.name, library
