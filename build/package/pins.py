"""The versions that every package is made of. All but Python's own come from requirements.lock."""

from build.paths import ROOT

LOCK = ROOT / "requirements.lock"
# Every `name==version` in the lock. A cached folder that pip has filled is made again when these change.
ALL = tuple(line.split()[0] for line in LOCK.read_text(encoding="utf-8").splitlines() if line[:1].isalnum())
# Holds pip to the lock, in its isolated builds too. It is a URL because pip splits a path at its spaces.
PIP_ENVIRONMENT = {"PIP_CONSTRAINT": LOCK.as_uri(), "PIP_BUILD_CONSTRAINT": LOCK.as_uri()}


def locked(*names: str) -> tuple[str, ...]:
    """Return `name==version` for each name, which must have the same version on every system."""
    return tuple(map(_pin, names))


def _pin(name: str) -> str:
    found = [pin for pin in ALL if pin.startswith(f"{name}==")]
    if len(found) != 1:
        raise LookupError(f"{LOCK.name} must hold one version of {name}, and holds {len(found)}")
    return found[0]


PYTHON_SERIES = "3.11"
PYTHON = f"python={PYTHON_SERIES}.15"
PYGAME, MSGSPEC, PYINSTALLER = locked("pygame-ce", "msgspec", "pyinstaller")
(ICON_CONVERTER,) = locked("pillow")  # PyInstaller needs it for the icons of Windows and macOS
WHEELS = (PYGAME, MSGSPEC, *locked("platformdirs", "polib", "tinytag"), PYINSTALLER)
SCREEN_READERS = locked("prismatoid")  # for Windows and macOS only
