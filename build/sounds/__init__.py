"""Makes the built-in sound sets and the music, in assets/sounds and assets/music."""
