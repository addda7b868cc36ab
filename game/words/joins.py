"""Small words that change before the next one, which no catalogue can express."""

import re

from game.words import current_language

# As in "carré d'as", "ases u ochos".
_CHANGES = {"fr": (r"\bde\s(?=as\b|A\b)", "d'"), "es": (r"\bo\s(?=8|ocho)", "u ")}


def mend_joins(words: str) -> str:
    """Mend the join in a message whose placeholders were filled with ranks."""
    change = _CHANGES.get(current_language())
    return re.sub(*change, words) if change else words
