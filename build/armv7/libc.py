"""Gives the frozen ARMv7 game Debian's C library, so that it needs only a kernel."""

import gzip
import shutil
from pathlib import Path

from build import debian
from build.package.toolchains.armhf import TRIPLE

FOLDER = "libc"
# The last four are stubs, so that an older system's own libraries do not bring in theirs.
FILES = (
    *("ld-linux-armhf.so.3", "libc.so.6", "libm.so.6", "libgcc_s.so.1", "libz.so.1"),
    *("libpthread.so.0", "libdl.so.2", "librt.so.1", "libutil.so.1"),
)
# Empty files by musl's names. A library that was built for musl then fails to load, where it would crash.
MUSL = ("libc.so", "libc.musl-armv7.so.1")
_PACKAGES = ("libc6", "libgcc-s1", "zlib1g")
_README = """\
These files are Debian's, unchanged, and you may replace them. Their licences are here and in ../licenses.
The two empty files keep libraries that were built for musl from being loaded beside them.

Their exact source is these source packages of Debian, which https://snapshot.debian.org keeps:

"""


def add_libc(folder: Path) -> None:
    """Add the library, and put the script that chooses it in the program's place."""
    root, libc = debian.fetch("armhf", _PACKAGES), folder / FOLDER
    libc.mkdir()
    for name in FILES:
        shutil.copy(root / "lib" / TRIPLE / name, libc)
    for name in MUSL:
        (libc / name).touch()
    sources = []
    for package in _PACKAGES:
        docs = root / "usr/share/doc" / package
        shutil.copy(docs / "copyright", libc / f"{package}-copyright.txt")
        with gzip.open(docs / "changelog.Debian.gz", "rt", encoding="utf-8") as changes:
            sources.append(" ".join(changes.readline().split()[:2]) + "\n")
    (libc / "README.txt").write_text(_README + "".join(sources), encoding="utf-8")
    program = folder / folder.name
    program.rename(program.with_suffix(".armv7"))
    copy_script("start.sh", program)


def copy_script(name: str, place: Path) -> None:
    shutil.copy(Path(__file__).with_name(name), place)
    place.chmod(0o755)
