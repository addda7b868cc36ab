"""Made-up languages, and a search of the screens for words that did not pass through them."""

import re
import unicodedata
from contextlib import contextmanager
from gettext import NullTranslations
from string import ascii_letters
from unittest.mock import patch

from build.screenshots.tour import tour
from game.scenes.shell.keypad import KeypadScreen
from game.scenes.shell.lists import ListScreen
from game.ui.font import Font
from game.words import current_catalogue, use_catalogue

_PLACEHOLDER_OR_LETTER = re.compile(r"\{[^{}]*\}|[A-Za-z]")
# What is the same in every language.
_UNTRANSLATED = re.compile(
    "|".join(
        (
            r"(?<![A-Za-z])[AKQJ]+(?![A-Za-z])",  # cards' ranks
            r"(?<![A-Za-z])([BGHKLMNPRSUXY]|[LR][12]|F11|F2)(?![A-Za-z])",  # keys and buttons
            r"tables/wrong\.toml|\"full? house\"|Longest",  # from the tour's player's own pay tables
            r"\b(ACE|W{1,3})\b",  # the initials of that player
        )
    )
)


class MadeUp(NullTranslations):
    """English in other letters, which the font draws as the plain ones, so that no layout changes."""

    def __init__(self, small_a, capital_a):
        super().__init__()
        alphabet = [chr(ord(first) + place) for first in (small_a, capital_a) for place in range(26)]
        self.letters = dict(zip(ascii_letters, alphabet, strict=True))

    def gettext(self, message):
        return _PLACEHOLDER_OR_LETTER.sub(lambda found: self.letters.get(found[0], found[0]), message)

    def pgettext(self, _context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


WIDE = MadeUp("\N{FULLWIDTH LATIN SMALL LETTER A}", "\N{FULLWIDTH LATIN CAPITAL LETTER A}")
CIRCLED = MadeUp("\N{CIRCLED LATIN SMALL LETTER A}", "\N{CIRCLED LATIN CAPITAL LETTER A}")


@contextmanager
def speaking(catalogue):
    before = current_catalogue()
    use_catalogue(catalogue)
    try:
        yield
    finally:
        use_catalogue(before)


def is_foreign(words, language):
    """Return whether the words have a letter that is not the language's, and should be."""
    own = set(language.letters.values())
    return any(
        letter not in own and unicodedata.normalize("NFKC", letter) in set(ascii_letters)
        for letter in _UNTRANSLATED.sub("", words)
    )


def words_on_screen(player):
    """Return all that is drawn, and the targets' labels and verbs, with each row of a list in focus."""
    screen, found = player.context.stack.top, set()
    notches = len(screen.stops) + 1 if isinstance(screen, ListScreen) else 0
    for notch in range(notches + 1):
        if notch:
            screen.turn(1)
        screen.changed()
        screen.draw(player.application.display.canvas)
        found |= {label.text for label in player.context.painter.labels}
        found |= {words for target in screen.focus.targets for words in (target.label, target.verb)}
    return found - _players_own(player)


def _players_own(player):
    screen = player.context.stack.top
    if screen.name == "languages":  # each is named in itself
        return {words for row in screen.rows() for words in (row.label, screen.focus.find(row.id).label)}
    return set(screen.keys) if isinstance(screen, KeypadScreen) else set()


def escapes(player, language):
    """Return what the top screen shows that is not in this language."""
    return {words for words in words_on_screen(player) if is_foreign(words, language)}


def escapes_after_a_change(player, language):
    """Return what stays in the old language when the player comes back from choosing this one."""
    stack = player.context.stack
    with speaking(language):
        stack.top.enter(stack.size)
        found = escapes(player, language)
    stack.top.enter(stack.size)
    return found


def leads_to_settings(screen):
    """Return whether the language could change while this screen is open."""
    return screen.name.startswith("settings") or any(map(screen.focus.find, ("menu", "settings")))


def tour_escapes(player, language, other):
    """Play the tour in one language, and list what escapes it, or a change to the other, at each stop."""
    with speaking(language), patch.object(Font, "render", autospec=True, side_effect=Font.render) as render:
        for stop in tour(player):
            found = escapes(player, language)
            # Words that are rendered into a picture have no label.
            rendered = {call.args[1] for call in render.call_args_list} - _players_own(player)
            found |= {words for words in rendered if is_foreign(words, language)}
            yield from ((stop, words) for words in sorted(found))
            if leads_to_settings(player.context.stack.top):
                kept = escapes_after_a_change(player, other) - found
                yield from ((f"{stop}, after a change of language", words) for words in sorted(kept))
            render.reset_mock()
