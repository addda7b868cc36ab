"""Makes the built-in sound sets in assets/sounds: `python -m build.sounds`."""
