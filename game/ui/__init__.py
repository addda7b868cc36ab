"""Theme, font, card art, widgets, layout, focus and motion."""
