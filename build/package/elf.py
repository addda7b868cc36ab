"""Reads what a 64-bit little-endian ELF file asks of the system that loads it."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Version = tuple[int, ...]

_MAGIC = b"\x7fELF\x02\x01"
_MACHINES = {62: "x86_64", 183: "aarch64"}
_DYNAMIC, _VERSIONS_NEEDED = 6, 0x6FFFFFFE  # kinds of section
_NEEDED = 1  # the tag of a library in the dynamic section
# Not a number, but only glibc 2.36 and later define it.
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
    """None if the file is of another kind."""
    data = path.read_bytes()
    if not data.startswith(_MAGIC):
        return None
    libraries: list[str] = []
    versions: list[str] = []
    for kind, body, strings in _sections(data):
        if kind == _DYNAMIC:
            libraries += (
                _string(strings, at) for tag, at in struct.iter_unpack("<qQ", body) if tag == _NEEDED
            )
        else:
            versions += (_string(strings, at) for at in _version_names(body))
    (machine,) = struct.unpack_from("<H", data, 18)
    return Elf(path, _MACHINES.get(machine, str(machine)), tuple(libraries), _newest_glibc(versions))


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def _sections(data: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """The kind, the content and the string table of each section that names a need."""
    (start,) = struct.unpack_from("<Q", data, 40)
    step, count = struct.unpack_from("<HH", data, 58)
    headers = [struct.unpack_from("<4xI16xQQI", data, start + index * step) for index in range(count)]
    for kind, offset, size, link in headers:
        if kind in (_DYNAMIC, _VERSIONS_NEEDED):
            _, strings_offset, strings_size, _ = headers[link]
            yield kind, data[offset : offset + size], data[strings_offset : strings_offset + strings_size]


def _version_names(body: bytes) -> Iterator[int]:
    """The section is a chain of libraries, each with a chain of versions."""
    library = 0
    while True:
        count, first, following = struct.unpack_from("<2xH4xII", body, library)
        version = library + first
        for _ in range(count):
            name, step = struct.unpack_from("<8xII", body, version)
            yield name
            version += step
        if not following:
            return
        library += following


def _string(strings: bytes, start: int) -> str:
    return strings[start : strings.index(0, start)].decode()


def _newest_glibc(names: list[str]) -> Version:
    matches = (re.fullmatch(r"GLIBC_([\d.]+)", _PACKED_RELOCATIONS.get(name, name)) for name in names)
    return max((tuple(map(int, match[1].split("."))) for match in matches if match), default=())
