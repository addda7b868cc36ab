"""Makes the puzzle book: deals boards, proves each goal and par, and grades them."""
