import struct
from pathlib import Path

import pytest

from build.package import elf, limits, notices
from build.package.tools import BuildError


def write_elf(path, needs, machine=183):
    """The least of an ELF file that says which versions it needs of which libraries."""
    strings = b"\0" + b"".join(f"{name}\0".encode() for pair in needs.items() for name in (pair[0], *pair[1]))

    def at(name):
        return strings.index(f"\0{name}\0".encode()) + 1

    dynamic = b"".join(struct.pack("<qQ", 1, at(library)) for library in needs) + bytes(16)
    chain = b""
    for number, (library, versions) in enumerate(needs.items(), 1):
        following = 0 if number == len(needs) else 16 * (1 + len(versions))
        chain += struct.pack("<HHIII", 1, len(versions), at(library), 16, following)
        chain += b"".join(struct.pack("<8xII", at(version), 16) for version in versions)
    body = headers = b""
    for kind, content in ((3, strings), (6, dynamic), (0x6FFFFFFE, chain)):
        headers += struct.pack("<4xI16xQQI20x", kind, 64 + len(body), len(content), 0)
        body += content
    start = b"\x7fELF\x02\x01" + struct.pack("<12xH20xQ10xHH2x", machine, 64 + len(body), 64, 3)
    path.write_bytes(start + body + headers)


def check(folder):
    limits.check_portable(elf.read_all(folder), "aarch64")


def test_the_newest_glibc_is_found_by_number_among_all_libraries(tmp_path):
    needs = {"libc.so.6": ["GLIBC_2.4", "GLIBC_PRIVATE"], "libm.so.6": ["GLIBC_2.2.5", "GLIBC_2.30"]}
    write_elf(tmp_path / "game", {**needs, "libstdc++.so.6": ["GLIBCXX_3.4.19"]})
    (tmp_path / "notes.txt").write_text("GLIBC_2.99")
    (found,) = elf.read_all(tmp_path)
    assert (found.glibc, found.libraries) == ((2, 30), ("libc.so.6", "libm.so.6", "libstdc++.so.6"))
    check(tmp_path)


@pytest.mark.parametrize(
    ("needs", "machine", "message"),
    [
        ({"libc.so.6": ["GLIBC_2.17", "GLIBC_2.31"]}, 183, "needs glibc 2.31"),
        ({"libc.so.6": ["GLIBC_ABI_DT_RELR"]}, 183, "needs glibc 2.36"),
        ({"libc.so.6": ["GLIBC_2.17"]}, 62, "is for x86_64"),
        ({"libssl.so.3": []}, 183, "needs libssl.so.3"),
    ],
)
def test_a_file_that_would_not_load_is_named(tmp_path, needs, machine, message):
    (tmp_path / "deep").mkdir()
    write_elf(tmp_path / "deep/bad.so", needs, machine)
    with pytest.raises(BuildError, match=f"bad.so {message}"):
        check(tmp_path)


def test_an_empty_build_does_not_pass(tmp_path):
    with pytest.raises(BuildError, match="no ELF"):
        check(tmp_path)


def test_the_size_limit(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(15_000_000)
        limits.check_size(tmp_path / "big")
        file.truncate(15_000_001)
    with pytest.raises(BuildError, match="over 15 MB"):
        limits.check_size(tmp_path / "big")


def test_a_library_needs_a_licence():
    notices.check_covered([Path("libSDL2_image-2-d6ea9e4a.0.so.0.800.12"), Path("libpython3.11.so.1.0")])
    with pytest.raises(BuildError, match="libSDL2_ttf"):
        notices.check_covered([Path("libSDL2_ttf-2-c00de70e.0.so.0.2400.0")])


def test_every_part_has_its_text_and_no_text_is_spare():
    assert {f"{part.text}.txt" for part in notices.PARTS} == {path.name for path in notices.TEXTS.iterdir()}
