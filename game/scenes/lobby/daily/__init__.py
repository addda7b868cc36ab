"""The daily deal: today's games, and a calendar of past days."""
