"""Learns the Poker Solitaire advisor's tables by self-play: `python -m build.train`."""
