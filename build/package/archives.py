"""Packs a folder's contents as a zip or a tar.gz, by the archive's name."""

import tarfile
import zipfile
from pathlib import Path

from build.package import tools


def pack(top: Path, file: Path) -> None:
    (_zip if file.suffix == ".zip" else _tar)(top, file)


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
