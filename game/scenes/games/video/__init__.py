"""Video Poker: the machine, the list of holds and the drill."""
