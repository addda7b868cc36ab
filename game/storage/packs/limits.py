"""How large the player's files may be."""

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_PIXELS = 4096  # pixels, across and down
MOST_SECONDS = 30
MOST_ENTRIES = 5000  # files and folders looked at in one deck or sound set
MOST_DEPTH = 2  # folders down
SHEET_SHAPE = 2.2  # a picture this many times as long as it is wide is a sheet of cards, and no card
