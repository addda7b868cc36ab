"""What the game costs a device: `python -m build.bench.cost`."""
