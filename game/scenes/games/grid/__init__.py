"""A 5x5 grid of cards on screen, for any game that is played on one.

A game offers its state as a `GridGame` (position.py), gives the board a place (layout.py), and makes a
`GridBoard` (board.py) its screen's `board_input`. tests/grid_game has a small, whole example.
"""
