"""Statistics for every game and mode."""
