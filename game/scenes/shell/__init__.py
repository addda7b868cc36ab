"""What every screen is made from. Knows no poker."""
