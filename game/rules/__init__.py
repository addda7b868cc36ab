"""Cards, hands, numbered deals and the games. No pygame, clock or files."""
