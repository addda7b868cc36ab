"""Builds the site that plays the game in a browser, serves it, and proves it there."""
