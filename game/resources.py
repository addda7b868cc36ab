"""Where the game's own assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# Inside the package in a wheel or an executable, beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
