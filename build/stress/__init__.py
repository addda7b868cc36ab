"""Long checks of saving, which `make stress` runs."""
