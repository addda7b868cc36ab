"""Python's files as the page fetches them: compiled ahead, and packed."""

import gzip
import io
import shutil
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from build.package import tools
from build.web import sources
from build.web.modules import run_tool

Files = Mapping[str, bytes]  # by their paths

_LONGEST_PATH = 100  # the page reads only this field of a tar's header
# Of the standard library, what neither the game nor Pyodide's start needs.
LEFT_OUT = """
    _pydatetime.py _pydecimal.py _pyio.py _pyrepl bdb.py cProfile.py configparser.py curses dbm difflib.py
    doctest.py email encodings/big5* encodings/cp0* encodings/cp1[0-9][0-9][0-9].py
    encodings/cp[5789][0-9][0-9].py encodings/euc* encodings/gb* encodings/iso* encodings/koi*
    encodings/mac_* encodings/shift* ftplib.py html/parser.py http imaplib.py importlib/metadata
    logging/config.py logging/handlers.py mailbox.py modulefinder.py multiprocessing optparse.py pdb.py
    pickletools.py plistlib.py poplib.py profile.py pstats.py pydoc.py smtplib.py socketserver.py tarfile.py
    trace.py unittest urllib/request.py wsgiref xml xmlrpc zoneinfo
"""
_READ_THEIR_DOCSTRINGS = ("pyodide", "_pyodide")


def compiled(files: Files, stage: Path, optimise: int = 2) -> dict[str, bytes]:
    """Return the files with each source as bytecode. What `stage` holds from before is not compiled again."""
    scripts = {name: raw for name, raw in files.items() if name.endswith(".py")}
    for name, raw in scripts.items():
        if not (stage / name).exists() or (stage / name).read_bytes() != raw:
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(raw)
            (stage / f"{name}c").unlink(missing_ok=True)
    run_tool("python", "-I", "-m", "compileall", "-q", "-b", "-j0", f"-o{optimise}", "-s", stage, stage)
    others = {name: raw for name, raw in files.items() if name not in scripts}
    return others | {f"{name}c": _undated((stage / f"{name}c").read_bytes()) for name in scripts}


def files_in(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pack(files: Files) -> bytes:
    """Return a tar.gz that is the same whenever the files are."""
    with io.BytesIO() as buffer:
        with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
            for name, raw in sorted(files.items()):
                tools.expect(len(name.encode()) <= _LONGEST_PATH, f"{name} is too long a path for the page")
                entry = tarfile.TarInfo(name)
                entry.size = len(raw)
                archive.addfile(entry, io.BytesIO(raw))
        return gzip.compress(buffer.getvalue(), 6, mtime=0)


def standard_library() -> bytes:
    """Return a gzipped zip of the standard library's bytecode, which spares each start the compiling."""
    original = sources.runtime() / "python_stdlib.zip"

    def make(folder: Path) -> None:
        whole = folder / "whole"
        shutil.unpack_archive(original, whole)
        for path in [path for pattern in LEFT_OUT.split() for path in whole.glob(pattern)]:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        files = files_in(whole, "**/*")
        documented = {name: files.pop(name) for name in [*files] if name.startswith(_READ_THEIR_DOCSTRINGS)}
        files = compiled(files, folder / "stage") | compiled(documented, folder / "documented", optimise=0)
        with zipfile.ZipFile(stored := io.BytesIO(), "w") as archive:
            for name, raw in sorted(files.items()):
                archive.writestr(zipfile.ZipInfo(name), raw)
        (folder / "pack").write_bytes(gzip.compress(stored.getvalue(), mtime=0))

    return (tools.cached("web-python", (original, LEFT_OUT.split()), make) / "pack").read_bytes()


def _undated(bytecode: bytes) -> bytes:
    """Blank the source's date and size in the header, which nothing reads where there is no source."""
    return bytecode[:8] + bytes(8) + bytecode[16:]
