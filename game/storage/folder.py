"""Where the data folder is, and the log of unexpected errors that is kept in it."""

import os
from pathlib import Path

APP_NAME = "pocket-aces"
CRASH_LOG = "crash.log"
LONGEST_LOG = 64 * 1024  # bytes


def data_folder(flag: str | None) -> Path:
    """Return the folder named by `--data-dir` or POCKET_ACES_DATA, or the platform's. It may not exist."""
    named = flag or os.environ.get("POCKET_ACES_DATA")
    if named:
        # Path.expanduser raises for an unknown user, and this one leaves the name as it is.
        return Path(os.path.expanduser(named)).absolute()  # noqa: PTH111
    import platformdirs

    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def write_crash_log(folder: Path, text: str) -> Path | None:
    """Add `text` to the log, and return the log's path, or None if it could be written nowhere."""
    entry = (text.rstrip("\n") + "\n\n").encode(errors="backslashreplace")[-LONGEST_LOG:]
    try:
        return _log_in_data_folder(folder, entry)
    except OSError:
        pass
    try:
        return _log_in_temp_folder(entry)
    except OSError:
        return None


def _log_in_data_folder(folder: Path, entry: bytes) -> Path:
    path = folder / CRASH_LOG
    folder.mkdir(parents=True, exist_ok=True)
    if path.exists() and not path.is_file():
        raise FileExistsError(path)  # opening a pipe would wait for ever
    with path.open("a+b") as log:
        log.seek(max(0, log.tell() + len(entry) - LONGEST_LOG))
        earlier = log.read()
        log.truncate(0)
        log.write(earlier + entry)
    return path


def _log_in_temp_folder(entry: bytes) -> Path:
    import tempfile

    with tempfile.NamedTemporaryFile(prefix=f"{APP_NAME}-crash-", suffix=".log", delete=False) as log:
        log.write(entry)
    return Path(log.name)
