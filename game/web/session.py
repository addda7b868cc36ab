"""One run of the game in a page, which calls it for each pass of the loop and for each event."""

import gc
from functools import partial
from pathlib import Path
from urllib.parse import urlencode

import pygame
from msgspec.structs import replace

from game.app.application import Application
from game.app.options import Options
from game.engine.actions import Action, Device, Press
from game.engine.posting import post
from game.scenes.games.registry import GAMES
from game.scenes.shell.context import Abilities, Transfers
from game.web import events
from game.web.output import PageOutput
from game.web.page import Page
from game.web.query import read_query
from game.words import ENGLISH, Phrase, current_language, later

_SAVING_SECONDS = 0.2  # for saving, as the page is hidden or closed
_STORAGE_TROUBLE = {
    "full": later("Cannot save: the browser's storage is full."),
    "refused": later("Cannot save: the browser refuses storage."),
}
_WAY_OUT = later("Settings can download your save.")


class _LiveRegion:
    """The page as the game's voice."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def say(self, phrase: str) -> None:
        self._page.speak(phrase)

    def hush(self) -> None:
        self._page.hush()

    close = hush


class Session:
    def __init__(self, page: Page, query: str, folder: str) -> None:
        self._page, self._output = page, PageOutput(page)
        self._storage_trouble: Phrase | None = None
        self._page_language = ""
        options, fault = read_query(query, Path(folder))
        abilities = Abilities(
            can_quit=False,
            can_fill_screen=page.can_fill_screen,
            share=lambda flags: page.share(urlencode(flags)),
            transfers=Transfers(page.download, page.pick_files),
            fetches_languages=True,
            voice=_LiveRegion(page),
        )
        self.application = application = Application(options, abilities)
        self._context = application.context
        if page.is_phone:
            self._context.input.device = Device.TOUCH  # so that no key is named in a prompt
        self._open(options)
        if fault:
            reads_english = current_language() == ENGLISH and not self.awaited_language()
            cause = [fault] if reads_english else []  # the parser's messages are not translated
            self._context.notices.add(later("This link cannot be played."), *cause)
            self._redraw()
        application.loop.begin()
        gc.freeze()  # what start-up made stays, and searching it for garbage would stall a frame

    def _open(self, options: Options) -> None:
        """Show the first screen. Whoever follows a link has not chosen to lose a match, and is asked."""
        context, kind = self._context, GAMES.get(options.game or "")
        if not (kind and kind.gives_up_a_match(context, options.start)):
            self.application.open(self._output)
            return
        from game.scenes.shell.question import QuestionScreen

        self.application.options = replace(options, game=None)
        self.application.open(self._output)
        play = partial(context.go.play, kind.name, options.start)
        detail = later("Your unfinished match with this rival would count as a loss.")
        question = QuestionScreen(
            context, later("Play this link?"), detail, later("Play"), play, later("Play")
        )
        context.stack.push(question)

    def run_pass(self) -> float:
        """Do whatever is due, and return the seconds that may pass before the next call."""
        wait = self.application.loop.run_pass()
        if self._page_language != current_language():
            self._page_language = current_language()
            self._page.set_language(self._page_language)
        self.application.loop.quitting = False  # the keys that quit elsewhere do nothing
        return wait

    def state(self) -> str:
        """Return a script's `state` as JSON, with the targets in CSS pixels."""
        import json

        from game.app.remote import describe

        self.application.loop.draw()
        return json.dumps(describe(self.application, self._page.pixel_ratio))

    def report_crash(self, description: str) -> str:
        """Save and log after the last call's error, and return what to tell the player."""
        import sys

        from game.app.crash import report_crash

        error = getattr(sys, "last_value", None)  # where Pyodide leaves it
        known = error if isinstance(error, Exception) else RuntimeError(description)
        return str(report_crash(self.application, known, on_screen=False))

    def close(self) -> None:
        """Stop the sound. The page stores nothing after this."""
        self.application.speaker.close()

    # Input

    key, wheel = staticmethod(events.key), staticmethod(events.wheel)

    def mouse(self, stage: str, x: int, y: int, button: int) -> None:
        events.mouse(stage, (x, y), button)

    def finger(self, stage: str, x: int, y: int, number: int) -> None:
        events.finger(stage, (x, y), number, self._output.size)

    def let_go(self) -> None:
        """Drop a press or a drag that the browser has taken for itself."""
        self.application.devices.let_go()

    # News of the page

    def resized(self) -> None:
        self._output.follow_page()
        self._context.preferences.override("fullscreen", self._page.fullscreen)
        post(pygame.WINDOWSIZECHANGED)
        self._redraw()

    def returned(self) -> None:
        post(pygame.WINDOWFOCUSGAINED)
        post(pygame.WINDOWEXPOSED)

    def left(self) -> None:
        """Pause and save at once, since a hidden page may never run again."""
        post(pygame.WINDOWFOCUSLOST)
        self.run_pass()
        self.application.store.flush(_SAVING_SECONDS)

    def sounds_arrived(self) -> None:
        self.application.find_sounds_again()

    def awaited_language(self) -> str:
        """Return the language whose files the game is waiting for, or "" for none."""
        return self.application.language.awaited or ""

    def language_arrived(self) -> None:
        self.application.language.look_again()
        self.application.stack.lay_out()
        self._redraw()

    def toggle_speech(self) -> None:
        self.application.loop.dispatch(Press((Action.SPEECH,), Device.KEYBOARD))
        self._redraw()

    def link_copied(self) -> None:
        self._context.notices.add(later("The link is copied"))
        self._redraw()

    def note_storage(self, trouble: str) -> None:
        """Tell the player that the browser's storage is "full" or "refused", or with "" that it works."""
        notices, earlier = self._context.notices, self._storage_trouble
        self._storage_trouble = _STORAGE_TROUBLE.get(trouble)
        if self._storage_trouble is earlier:
            return
        if earlier:
            notices.withdraw(earlier, _WAY_OUT)
        if self._storage_trouble:
            notices.add(self._storage_trouble, _WAY_OUT)
        else:
            notices.add(later("Saving works again."))
        notices.cannot_save = bool(self._storage_trouble or self.application.store.trouble)
        self._redraw()

    def take_files(self, purpose: str, folder: str) -> None:
        """Act on the files that the player has picked, which lie in `folder`."""
        from game.scenes.lobby.settings.transfers import take_files

        take_files(self._context, purpose, sorted(Path(folder).iterdir()))
        self._redraw()

    def refuse_files(self) -> None:
        self._context.notices.answer(later("Those files are too large, or cannot be read"))
        self._redraw()

    def _redraw(self) -> None:
        self.application.refresh_scenes()
        post(pygame.USEREVENT)  # a dozing loop looks only for events
