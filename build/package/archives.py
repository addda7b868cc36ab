"""Packs a folder's contents as a zip, a tar.gz or an OPK, by the archive's name."""

import tarfile
import zipfile
from pathlib import Path

from build.package import tools


def pack(top: Path, file: Path) -> None:
    {".zip": _zip, ".gz": _tar, ".opk": _squashfs}[file.suffix](top, file)


def _zip(top: Path, file: Path) -> None:
    with zipfile.ZipFile(
        file, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False
    ) as archive:
        for path in sorted(top.rglob("*")):
            # zipfile would quietly store a second copy of what a link points at.
            tools.expect(not path.is_symlink(), f"{path} is a link, which an exFAT card cannot hold")
            archive.write(path, path.relative_to(top))


def _tar(top: Path, file: Path) -> None:
    with tarfile.open(file, "w:gz") as archive:
        for path in sorted(top.iterdir()):
            archive.add(path, path.name)


def _squashfs(top: Path, file: Path) -> None:
    program = tools.require("mksquashfs", "the system package squashfs-tools")
    # A page that is read back costs the unpacking of its whole block. Smaller ones would pass 13 MB.
    tools.run(
        program,
        top,
        file,
        "-comp",
        "gzip",
        "-b",
        "64K",
        "-all-root",
        "-noappend",
        "-no-exports",
        "-no-xattrs",
    )
