"""Poker Run: six grids with rising targets, and charms that change the rules."""
