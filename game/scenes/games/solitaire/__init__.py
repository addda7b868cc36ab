"""Poker Solitaire: the game, Computer Play and Review."""
