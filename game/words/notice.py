"""News of several sentences, kept untranslated until it is shown."""

from gettext import NullTranslations

from msgspec import Struct

from game.words import Phrase, current_catalogue, use_catalogue
from game.words.lists import sentences


class Notice(Struct, frozen=True):
    sentences: tuple[Phrase, ...]

    def __str__(self) -> str:
        return sentences(*map(str, self.sentences))

    def in_english(self) -> str:
        """Return it as the command line prints it, whatever the player's language."""
        chosen = current_catalogue()
        use_catalogue(NullTranslations())
        try:
            return str(self)
        finally:
            use_catalogue(chosen)


def notice(*whole: Phrase) -> Notice:
    return Notice(whole)
