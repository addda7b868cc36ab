"""The settings, page by page."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.engine.actions import Device
from game.engine.bindings import REBINDABLE
from game.scenes.games.registry import GAMES
from game.scenes.lobby.reset import reset_question
from game.scenes.lobby.settings.rebind import RebindScreen
from game.scenes.lobby.settings.screen import ON_OFF, SettingsPage, SettingsScreen
from game.scenes.shell.action_names import ACTION_NAMES
from game.scenes.shell.rows import Row
from game.storage import packs
from game.storage.settings import LOUDEST, Settings
from game.ui.cardart import BACKS, BUILT_IN_DECKS
from game.ui.fitting import shortened
from game.ui.motion import TEMPOS
from game.ui.theme import FELTS


def _captions(built_in: Sequence[str], own: Sequence[str] = ()) -> dict[str, str]:
    return {name: name.capitalize() for name in built_in} | {name: name for name in own}


def _games_options(screen: SettingsScreen, *, on_first_page: bool) -> Iterator[Row]:
    for option in (option for kind in GAMES.values() for option in kind.options):
        if option.on_first_page == on_first_page:
            yield screen.option(option.setting, option.label, option.values, option.note)


def _first_rows(screen: SettingsScreen) -> Iterator[Row]:
    option, link = screen.option, screen.page_link
    volumes = {volume: str(volume) for volume in range(LOUDEST + 1)}
    default_colour = partial(screen.change, background=Settings().background)
    yield from _games_options(screen, on_first_page=True)
    yield option("background", "Background colour", _captions(list(FELTS)), "The colour of the table.")
    yield Row("default-color", "Default Color", default_colour, note="Puts the background back to green.")
    yield option(
        "red_numbers", "Red Numbers", ON_OFF, "Off: every rank is black, and only the suit marks are red."
    )
    yield option("sound", "Sound", ON_OFF, "Sound effects.")
    yield option("volume", "Volume", volumes, f"From 0 to {LOUDEST}.")._replace(steps_down=True)
    yield link("decks", _DECKS, "Card faces, backs and sound sets: ours, or your own.")
    yield link("play", _PLAY, "Speed, the Video Poker trainer, and untimed Attack.")
    yield link("screen", _SCREEN, "Full screen, size, rotation, contrast and motion.")
    yield link("controls", _CONTROLS, "Swap A and B, invert the wheel, rebind any action.")
    yield link("reset", _RESET, "For one game at a time, after a question.")


def _deck_rows(screen: SettingsScreen) -> Iterator[Row]:
    def note(problems: Sequence[str], folder: str) -> str:
        where = f"Your own go in {folder}/NAME in the data folder. To start one: pocket-aces export DIR"
        return shortened(". ".join(problems[:4]), 560) or where

    chosen, data_dir = screen.context.packs, screen.context.data_dir
    decks = _captions(BUILT_IN_DECKS, packs.deck_names(data_dir))
    sound_sets = _captions(packs.BUILT_IN_SOUND_SETS, packs.sound_set_names(data_dir))
    yield screen.option("deck", "Deck", decks, note(chosen.deck_problems, "decks"))
    yield screen.option(
        "card_back", "Card back", _captions(BACKS), "A deck of your own may bring its own back."
    )
    yield screen.option("sound_set", "Sound set", sound_sets, note(chosen.sound_problems, "sounds"))


def _play_rows(screen: SettingsScreen) -> Iterator[Row]:
    speeds = _captions(list(TEMPOS))
    yield screen.option("speed", "Speed", speeds, "How fast the cards move, and the computer plays.")
    yield from _games_options(screen, on_first_page=False)


def _screen_rows(screen: SettingsScreen) -> Iterator[Row]:
    option = screen.option
    sizes = {False: "Normal", True: "Large"}
    rotations = {0: "None", 90: "90 degrees", 180: "180 degrees", 270: "270 degrees"}
    yield option("fullscreen", "Full screen", ON_OFF, "F11 changes this too.")
    yield option("large", "Picture", sizes, "Large makes everything bigger on screens of 720 pixels and up.")
    yield option("rotation", "Rotation", rotations, "For a panel that is mounted sideways.")
    yield option(
        "high_contrast", "High contrast", ON_OFF, "A dark, plain table with brighter text and cards."
    )
    yield option("reduced_motion", "Reduced motion", ON_OFF, "Cards and scores change at once.")


def _control_rows(screen: SettingsScreen) -> Iterator[Row]:
    bindings = screen.context.preferences.bindings
    yield screen.option("swap_ab", "Swap A and B", ON_OFF, "For pads that have them the other way round.")
    yield screen.option("invert_wheel", "Invert the wheel", ON_OFF, "On: up is next.")
    reset = partial(screen.change, bindings={})
    yield Row(
        "default-controls", "Standard keys and buttons", reset, note="Forgets all that you have rebound."
    )
    for action in REBINDABLE:
        labels = (bindings.label(action, device) for device in (Device.KEYBOARD, Device.PAD))
        capture = partial(RebindScreen, screen.context, action, screen.refuse)
        row = screen.link(
            f"bind-{action}", ACTION_NAMES[action], "Choose it, then press a key or a button.", capture
        )
        yield row._replace(value=" · ".join(filter(None, labels)) or "-", verb="Rebind")


def _reset_rows(screen: SettingsScreen) -> Iterator[Row]:
    for name, kind in GAMES.items():
        question = partial(reset_question, screen.context, kind, screen.say)
        yield screen.link(f"reset-{name}", kind.title, "You will be asked first.", question)


FIRST_PAGE = SettingsPage("settings", "Settings", _first_rows)
_DECKS = SettingsPage("settings-decks", "Decks and sounds", _deck_rows, note_lines=4, preview_height=64)
_PLAY = SettingsPage("settings-play", "Speed and coaching", _play_rows)
_SCREEN = SettingsPage("settings-screen", "Screen", _screen_rows)
_CONTROLS = SettingsPage("settings-controls", "Controls", _control_rows, note_lines=1, has_side=False)
_RESET = SettingsPage("settings-reset", "Reset statistics", _reset_rows)
