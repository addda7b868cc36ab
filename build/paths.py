"""Where the checkout is, and where outputs go."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
WORK = DIST / "work"
# The program as `make exe` leaves it, before it is packed.
FOLDER_BUILD = WORK / "exe/unpacked/pocket-aces/pocket-aces"
