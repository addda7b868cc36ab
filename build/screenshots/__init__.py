"""Pictures of the real game, made by playing it."""
