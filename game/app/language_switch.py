"""Putting the game into the language that the player, the launcher or the system asks for."""

import os
from collections.abc import Iterator
from gettext import NullTranslations

from game.scenes.shell.context import Context
from game.ui import sprites
from game.ui.font import FONTS
from game.words import ENGLISH, SYSTEM, later, use_catalogue


def system_wishes() -> Iterator[str]:
    """List the languages that the launcher and then the system ask for, the most wanted first."""
    yield from os.environ.get("POCKET_ACES_LANGUAGE", "").split()
    yield from filter(None, os.environ.get("LANGUAGE", "").split(":"))
    if locale := next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None):
        yield locale  # SDL's own list ignores LC_ALL and LC_MESSAGES
    else:
        from pygame import system

        yield from (
            "-".join(filter(None, (each["language"], each["country"]))) for each in system.get_pref_locales()
        )


class LanguageSwitch:
    def __init__(self, context: Context) -> None:
        self.awaited: str | None = None  # a language whose files have yet to be fetched
        self._context = context
        self._asked: object = ...
        self._changed = False
        self.follow_settings()

    def follow_settings(self) -> None:
        if self._asked != self._context.settings.language:
            self._asked = self._context.settings.language
            self._choose(self._context.settings.language)

    def look_again(self) -> None:
        """Take in the files that have been fetched."""
        from game.ui import east_asian

        east_asian.look_again()
        self._choose(self._context.settings.language)
        self._forget_glyphs()

    def close(self) -> None:
        """Go back to English, for a program that runs the game and then goes on."""
        if self._changed:
            use_catalogue(NullTranslations())

    def _choose(self, asked: str | None) -> None:
        context = self._context
        wishes = [*([asked] if asked and asked != SYSTEM else []), *system_wishes()]
        plain_english = not wishes or wishes[0].startswith((ENGLISH, "C", "POSIX"))
        if plain_english and not self._changed and not (context.data_dir / "languages").exists():
            return  # the usual start needs none of the modules below
        from game.storage import languages
        from game.ui.east_asian import can_draw

        code = languages.best_match(wishes, languages.codes(context.data_dir)) or ENGLISH
        is_away = context.abilities.fetches_languages and not (languages.FOLDER / f"{code}.json").exists()
        self.awaited = code if is_away and code != ENGLISH else None
        if self.awaited:
            return
        if not can_draw(code):
            context.notices.add(
                later("This language needs a font."), later("Run make fonts, or install Noto Sans CJK.")
            )
            code = ENGLISH
        catalogue, faults = languages.load(code, context.data_dir)
        use_catalogue(catalogue)
        self._changed = True
        self._forget_glyphs()
        for fault in faults:
            context.notices.add(fault)

    def _forget_glyphs(self) -> None:
        sprites.text.cache_clear()
        for font in FONTS:
            font.forget()
