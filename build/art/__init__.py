"""Makes assets/art and the icons from the pixel maps in maps/: `python -m build.art`."""
