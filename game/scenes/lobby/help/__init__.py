"""The Help screen, and the text that it shares with the manual."""
