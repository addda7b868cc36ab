"""Speech as the setting has it: on or off. What speaks is loaded only when it is first turned on."""

from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.actions import Action, Input, Press
from game.engine.loop import Loop
from game.scenes.shell.context import Context, Voice
from game.words import Phrase

if TYPE_CHECKING:
    from game.speech.narrator import Narrator


class SpeechSwitch:
    def __init__(self, context: Context, play: Callable[[Path | None], None]) -> None:
        """`play` plays a file of speech."""
        self._context, self._play = context, play
        self._narrator: Narrator | None = None
        self._voice = context.abilities.voice
        self._problems: deque[Phrase] = deque()
        self._at_launch = True
        self._last_phrases: list[str] = []  # of a narrator that has been turned off
        self.follow_settings()

    def follow_settings(self) -> None:
        context, settings = self._context, self._context.settings
        context.ear.on, context.ear.full = settings.speech, settings.full_speech
        context.painter.captioned = settings.speech

    def takes(self, event: Input) -> bool:
        """Return whether an input was meant for speech, and has been dealt with."""
        if isinstance(event, Press) and Action.SPEECH in event.actions:
            self._context.input.device = event.device
            self._context.change_settings(speech=not self._context.settings.speech)
            self._context.stack.lay_out()
            return True
        return self._narrator is not None and self._narrator.takes(event)

    def after_frame(self, loop: Loop, voiced: bool) -> None:
        context = self._context
        if context.ear.on and context.stack:
            self._narrator = self._narrator or self._new_narrator(loop, voiced)
            while self._problems:
                context.notices.add(self._problems.popleft())
                context.stack.top.stale = True
            self._narrator.follow()
        elif self._narrator and not context.ear.on:
            self._narrator.close()
            self._last_phrases, self._narrator = self.take_phrases(), None
        self._at_launch = False

    def take_phrases(self) -> list[str]:
        """Return all that has been said since the last call."""
        phrases, self._last_phrases = self._last_phrases, []
        if self._narrator:
            phrases += self._narrator.phrases
            self._narrator.phrases.clear()
        return phrases

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def _new_narrator(self, loop: Loop, voiced: bool) -> "Narrator":
        from game.speech.narrator import Narrator

        if voiced and not self._voice:
            self._voice = self._system_voice()
        return Narrator(self._context, loop, self._voice, self._at_launch)

    def _system_voice(self) -> Voice:
        from game.speech.engines import installed_engines
        from game.speech.voice import SystemVoice

        return SystemVoice(partial(installed_engines, self._play), self._problems.append)
