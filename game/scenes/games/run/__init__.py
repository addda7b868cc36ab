"""The screens of Poker Run."""
