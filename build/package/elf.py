"""Reads what an ELF file asks of the system that loads it."""

import re
from dataclasses import dataclass
from pathlib import Path

from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerNeedSection

Version = tuple[int, ...]

_MACHINES = {"EM_X86_64": "x86_64", "EM_AARCH64": "aarch64", "EM_ARM": "armv7l"}
# This version has a name in place of a number. Only glibc 2.36 and later define it.
_PACKED_RELOCATIONS = {"GLIBC_ABI_DT_RELR": "GLIBC_2.36"}


@dataclass(frozen=True)
class Elf:
    path: Path
    machine: str
    libraries: tuple[str, ...]
    glibc: Version  # empty if it needs none


def read_all(folder: Path) -> list[Elf]:
    files = (read(path) for path in sorted(folder.rglob("*")) if path.is_file())
    return [file for file in files if file is not None]


def read(path: Path) -> Elf | None:
    """Read a file's machine and needs. Return None if it is not an ELF file."""
    libraries: list[str] = []
    versions: list[str] = []
    with path.open("rb") as stream:
        if stream.read(4) != b"\x7fELF":
            return None
        file = ELFFile(stream)
        for section in file.iter_sections():
            if isinstance(section, DynamicSection):
                libraries += (tag.needed for tag in section.iter_tags("DT_NEEDED"))  # type: ignore[attr-defined]
            elif isinstance(section, GNUVerNeedSection):
                versions += (version.name for _, each in section.iter_versions() for version in each)
    machine = file["e_machine"]
    return Elf(path, _MACHINES.get(machine, machine), tuple(libraries), _newest_glibc(versions))


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def _newest_glibc(names: list[str]) -> Version:
    matches = (re.fullmatch(r"GLIBC_([\d.]+)", _PACKED_RELOCATIONS.get(name, name)) for name in names)
    return max((tuple(map(int, match[1].split("."))) for match in matches if match), default=())
