"""The file operations that saving is made of, alike on every platform and on FAT cards.

They use bare descriptors: every system call lets another thread take the interpreter for some
milliseconds, so the fewer there are, the sooner a change is on disk.
"""

import errno
import itertools
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Without O_NONBLOCK, opening a pipe would wait for ever.
_ALWAYS = getattr(os, "O_BINARY", 0) | getattr(os, "O_NONBLOCK", 0)
_UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS, errno.ENOLCK)


class LockedError(Exception):
    """Another copy of the game holds the folder's lock."""


@contextmanager
def _opened(path: Path, flags: int) -> Iterator[int]:
    descriptor = os.open(path, flags | _ALWAYS, 0o666)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _widest_access(path: Path) -> int:
    """Return the flag to open with. Another user's file, as after a run as root, is opened read-only."""
    return os.O_RDONLY if not os.access(path, os.W_OK) and is_plain(path) else os.O_RDWR


def read(path: Path, limit: int) -> bytes | None:
    """Return the first `limit` bytes of a file, or None if there is no such file."""
    try:
        with _opened(path, os.O_RDONLY) as descriptor:
            status = os.fstat(descriptor)
            if not stat.S_ISREG(status.st_mode):
                raise OSError(errno.EINVAL, "Not a plain file")
            raw, size = b"", min(status.st_size, limit)
            while len(raw) < size and (more := os.read(descriptor, size - len(raw))):
                raw += more
            return raw
    except (FileNotFoundError, NotADirectoryError):
        return None


# Path's own tests raise in a folder that is closed to us, and these do not.
is_plain, is_link, exists = os.path.isfile, os.path.islink, os.path.exists


def signature(path: Path) -> tuple[int, int, int] | None:
    """Return a value that changes when the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _write_all(descriptor: int, raw: bytes) -> None:
    while raw:
        raw = raw[os.write(descriptor, raw) :]


def write_new(path: Path, raw: bytes) -> None:
    """Write a scratch file. Whatever is in its way goes, and so does the file itself if writing fails."""
    try:
        with _opened(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL) as descriptor:
            _write_all(descriptor, raw)
    except FileExistsError:
        discard(path)
        write_new(path, raw)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def discard(path: Path) -> None:
    if path.is_dir():
        set_aside(path)
    else:
        path.unlink(missing_ok=True)


def set_aside(path: Path) -> None:
    """Rename a file to a name that nothing has. The caller holds the lock."""
    taken = {entry.name.lower() for entry in path.parent.iterdir()}
    names = (f"{path.name}.damaged-{number}" for number in itertools.count(1))
    path.replace(path.with_name(next(name for name in names if name not in taken)))


def sync_file(path: Path, expected: bytes, *, rewrite: bool) -> None:
    """Force a file onto the medium.

    After a failed sync the system may count the lost pages as written, and report success the next time.
    With `rewrite`, the file is therefore written again first.
    """
    with (
        suppress(FileNotFoundError),
        _opened(path, os.O_RDWR if rewrite else _widest_access(path)) as descriptor,
    ):
        if rewrite and os.read(descriptor, len(expected) + 1) == expected:
            os.lseek(descriptor, 0, os.SEEK_SET)
            _write_all(descriptor, expected)
        _sync(descriptor)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":  # which cannot open a folder
        with suppress(PermissionError), _opened(folder, os.O_RDONLY) as descriptor:
            _sync(descriptor)


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the lock that copies of the game share, or raise LockedError. It is freed if its holder dies."""
    with _opened(path, _widest_access(path) | os.O_CREAT) as descriptor:
        if not _try_lock(descriptor):
            raise LockedError
        try:
            yield
        finally:
            _unlock(descriptor)


if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

    def _unlock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

elif sys.platform == "emscripten":  # no two copies share these files

    def _try_lock(descriptor: int) -> bool:
        return True

    def _unlock(descriptor: int) -> None:
        """Do nothing: nothing was locked."""

else:
    import fcntl

    def _try_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError as error:
            if error.errno not in _UNSUPPORTED:  # saving without a lock is better than not saving
                raise
        return True

    def _unlock(descriptor: int) -> None:
        """Do nothing: closing the descriptor frees the lock."""
