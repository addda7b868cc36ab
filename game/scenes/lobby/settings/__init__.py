"""The Settings screen and its pages."""
