"""The settings, page by page."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.scenes.catalog import GAMES
from game.scenes.context import Context
from game.scenes.lists import Row
from game.scenes.settings.controls import ControlsPage
from game.scenes.settings.page import ON_OFF, SettingsPage
from game.scenes.statistics.reset import reset_question
from game.storage import packs
from game.storage.settings import LOUDEST, Settings
from game.ui.cardart import BACKS, BUILT_IN_DECKS
from game.ui.fitting import shortened
from game.ui.motion import TEMPOS
from game.ui.theme import FELTS


def _captions(built_in: Sequence[str], own: Sequence[str] = ()) -> dict[str, str]:
    return {name: name.capitalize() for name in built_in} | {name: name for name in own}


class SettingsScreen(SettingsPage):
    name = "settings"
    title = "Settings"

    def rows(self) -> Iterator[Row]:
        context = self.context
        volumes = {volume: str(volume) for volume in range(LOUDEST + 1)}
        default_colour = partial(self.change, background=Settings().background)
        yield self.option(
            "level", "Level", GAMES["attack"].modes, "The level of your next game of Poker Attack."
        )
        yield self.option(
            "background", "Background colour", _captions(list(FELTS)), "The colour of the table."
        )
        yield Row("default-color", "Default Color", default_colour, note="Puts the background back to green.")
        yield self.option(
            "red_numbers", "Red Numbers", ON_OFF, "Off: every rank is black, and only the suit marks are red."
        )
        yield self.option("sound", "Sound", ON_OFF, "Sound effects.")
        yield self.option("volume", "Volume", volumes, f"From 0 to {LOUDEST}.")._replace(steps_down=True)
        yield self.link(
            "decks",
            "Decks and sounds",
            "Card faces, backs and sound sets: ours, or your own.",
            partial(DecksPage, context),
        )
        yield self.link(
            "play",
            "Speed and coaching",
            "Speed, the Video Poker trainer, and untimed Attack.",
            partial(PlayPage, context),
        )
        yield self.link(
            "screen",
            "Screen",
            "Full screen, size, rotation, contrast and motion.",
            partial(ScreenPage, context),
        )
        yield self.link(
            "controls",
            "Controls",
            "Swap A and B, invert the wheel, rebind any action.",
            partial(ControlsPage, context),
        )
        yield self.link(
            "reset",
            "Reset statistics",
            "For one game at a time, after a question.",
            partial(ResetPage, context),
        )


class DecksPage(SettingsPage):
    name = "settings-decks"
    title = "Decks and sounds"
    note_lines = 4
    preview_height = 64

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.decks = _captions(BUILT_IN_DECKS, packs.deck_names(context.data_dir))
        self.sound_sets = _captions(packs.BUILT_IN_SOUND_SETS, packs.sound_set_names(context.data_dir))

    def rows(self) -> Iterator[Row]:
        where = "Your own go in {}/NAME in the data folder. To start one: pocket-aces export DIR"
        deck_note = _first_problems(self.context.deck_problems) or where.format("decks")
        sounds_note = _first_problems(self.context.sound_problems) or where.format("sounds")
        yield self.option("deck", "Deck", self.decks, deck_note)
        yield self.option(
            "card_back", "Card back", _captions(BACKS), "A deck of your own may bring its own back."
        )
        yield self.option("sound_set", "Sound set", self.sound_sets, sounds_note)


def _first_problems(problems: Sequence[str]) -> str:
    return shortened(". ".join(problems[:4]), 560)


class PlayPage(SettingsPage):
    name = "settings-play"
    title = "Speed and coaching"

    def rows(self) -> Iterator[Row]:
        trainers = {"off": "Off", "after": "Tell me after", "before": "Warn before the draw"}
        clocks = {True: "Timed", False: "Untimed practice"}
        yield self.option(
            "speed", "Speed", _captions(list(TEMPOS)), "How fast the cards move, and the computer plays."
        )
        yield self.option("trainer", "Trainer", trainers, "Video Poker prices each mistake and explains it.")
        yield self.option(
            "timed",
            "Attack clock",
            clocks,
            "Untimed games stay out of the statistics and the Best Score lists.",
        )


class ScreenPage(SettingsPage):
    name = "settings-screen"
    title = "Screen"

    def rows(self) -> Iterator[Row]:
        rotations = {0: "None", 90: "90 degrees", 180: "180 degrees", 270: "270 degrees"}
        yield self.option("fullscreen", "Full screen", ON_OFF, "F11 changes this too.")
        yield self.option(
            "large",
            "Picture",
            {False: "Normal", True: "Large"},
            "Large makes everything bigger on screens of 720 pixels and up.",
        )
        yield self.option("rotation", "Rotation", rotations, "For a panel that is mounted sideways.")
        yield self.option(
            "high_contrast", "High contrast", ON_OFF, "A dark, plain table with brighter text and cards."
        )
        yield self.option("reduced_motion", "Reduced motion", ON_OFF, "Cards and scores change at once.")


class ResetPage(SettingsPage):
    name = "settings-reset"
    title = "Reset statistics"

    def rows(self) -> Iterator[Row]:
        for game, info in GAMES.items():
            yield self.link(
                f"reset-{game}",
                info.title,
                "You will be asked first.",
                partial(reset_question, self.context, game),
            )
