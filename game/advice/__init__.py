"""The computer players and the coach. No pygame."""
