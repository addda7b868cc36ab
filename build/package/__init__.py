"""The standalone executable, and what it shares with the handheld port."""
