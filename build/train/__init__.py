"""Learns the Poker Solitaire advisor's weights by self-play: `python -m build.train`."""
