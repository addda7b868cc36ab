"""A package for each game, and what they have in common."""
