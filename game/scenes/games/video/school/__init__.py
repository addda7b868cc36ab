"""The school: strategy cards, lessons, past hands, a card picker and the drills."""
