"""Pocket Aces: four poker games for handhelds and desktops."""

__version__ = "2.0.0"
