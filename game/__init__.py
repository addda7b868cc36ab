"""Pocket Aces: three poker games for handhelds and desktops."""

__version__ = "1.0.0"
