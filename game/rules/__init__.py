"""Cards, hands, numbered deals and the three games. No pygame, clock or files."""
