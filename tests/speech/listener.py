"""A player who cannot see: it presses keys, and knows only what is spoken."""

import re

import pygame

from tests.engine.rig import key_event

_MOST_PRESSES = 70


class Listener:
    def __init__(self, player):
        self._player, self._now = player, 0.0
        player.application.devices._clock = lambda: self._now  # so that no press passes for a bounce
        self.heard = self._listen()
        self.all_heard = self.heard

    def _listen(self):
        self._player.wait(0.1)
        return " | ".join(self._player.look()["spoken"])

    def press(self, *keys):
        for key in keys:
            self._now += 5
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                key_event(kind, key)
            self.heard = self._listen()
            self.all_heard += f" | {self.heard}"
        return self.heard

    def wait(self, seconds):
        self._player.wait(seconds)
        self.heard = self._listen()
        return self.heard

    def go_to(self, pattern, key="TAB"):
        """Move on until this is heard."""
        for _ in range(_MOST_PRESSES):
            if re.search(pattern, self.press(key), re.IGNORECASE):
                return self.heard
        raise LookupError(f"{pattern!r} was never heard")

    def choose(self, pattern):
        self.go_to(pattern)
        return self.press("RETURN")

    def number_after(self, pattern):
        found = re.search(rf"{pattern}[,:]? \$?(\d[\d,]*)", self.heard, re.IGNORECASE)
        assert found, self.heard
        return int(found[1].replace(",", ""))
