"""Keeping the deck and the sound set in line with the settings, and telling the player what they lack."""

from game.scenes.context import Context
from game.storage import packs
from game.storage.packs.names import DECKS, pack_folder
from game.storage.packs.problems import WHOLE_LIST
from game.storage.settings import LOUDEST
from game.ui.cardart import BUILT_IN_DECKS, CardArt

_MOST_NOTICES = 3


class Dressing:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._deck: object = None
        self._sound_set = ""

    def apply(self) -> None:
        context, settings = self.context, self.context.settings
        if (settings.deck, context.style) != self._deck:
            self._deck = (settings.deck, context.style)
            self._load_deck(settings.deck)
        if settings.sound_set != self._sound_set:
            self._sound_set = settings.sound_set
            self._sounds = packs.find_sounds(context.data_dir, settings.sound_set)
            self._withdraw(context.sound_problems)
            context.sound_problems = self._sounds.problems
            self._announce(context.sound_problems)
        context.speaker.configure(self._sounds.files, settings.sound * settings.volume / LOUDEST)

    def _load_deck(self, name: str) -> None:
        context = self.context
        self._withdraw(context.deck_problems)
        context.deck_problems = []
        context.art = ours = CardArt(context.style)
        if name in BUILT_IN_DECKS and pack_folder(context.data_dir / DECKS, name) is None:
            return
        from game.ui.own_deck import OwnDeck

        deck = OwnDeck(context.style, context.data_dir, name)

        def checked(_: None) -> None:
            """Ours stand in until now, since decoding a large picture would stall a frame."""
            if context.art is ours:
                context.art, context.deck_problems = deck, deck.problems
                self._announce(deck.problems)

        context.thinker.submit(deck.check, checked, awaited=True)

    def _announce(self, problems: list[str]) -> None:
        """The whole list of what is lacking would crowd the game out, so it is left to Settings."""
        brief = [problem for problem in problems if not problem.startswith(WHOLE_LIST)]
        for problem in brief[:_MOST_NOTICES]:
            self.context.notify(problem)

    def _withdraw(self, problems: list[str]) -> None:
        for problem in problems:
            self.context.notices.withdraw(problem)
