"""The daily deal: today's two games, and a calendar of past days."""
