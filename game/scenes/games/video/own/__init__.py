"""Pay tables of the player's own: their rows in the list of games, the editor, and their return."""
