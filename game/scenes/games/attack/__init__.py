"""Poker Attack: the game, the solution and the Best Score entry."""
