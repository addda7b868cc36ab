"""Duel, the way to play Solitaire in which two sides share one grid."""
