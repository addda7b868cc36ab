"""What the screens of the Circuit's challenges share, whatever their game."""
