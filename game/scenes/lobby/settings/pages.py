"""The settings, page by page."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from game.engine.actions import Action, Device
from game.engine.bindings import REBINDABLE
from game.scenes.games.kind import GameKind
from game.scenes.games.registry import GAMES
from game.scenes.lobby.deck_question import DeckQuestionScreen
from game.scenes.lobby.reset import reset_question
from game.scenes.lobby.settings.rebind import RebindScreen
from game.scenes.lobby.settings.screen import ON_OFF, SettingsPage, SettingsScreen
from game.scenes.shell.action_names import ACTION_NAMES
from game.scenes.shell.rows import Row
from game.storage import packs
from game.storage.circuit import CircuitRecord
from game.storage.settings import LOUDEST, Settings
from game.ui.cardart import BACKS, BUILT_IN_DECKS
from game.ui.fitting import shortened
from game.ui.motion import TEMPOS
from game.ui.theme import CLOTHS, FELTS

_Groups: TypeAlias = Iterator[Sequence[Row]]
_LAYOUTS = {  # whether A and B are swapped, and whether X and Y are
    (False, False): "Standard",
    (True, True): "Swap both pairs",
    (True, False): "Swap A and B",
    (False, True): "Swap X and Y",
}


def _captions(built_in: Sequence[str], own: Sequence[str] = ()) -> dict[str, str]:
    return {name: name.capitalize() for name in built_in} | {name: name for name in own}


def _with_prizes(screen: SettingsScreen, usual: Iterable[str], chosen: str) -> dict[str, str]:
    """The backs or the tables that everyone has, and then those won in the Circuit."""
    beaten = screen.context.profile.record(CircuitRecord).hosts_beaten
    won = (name for room, name in enumerate(CLOTHS, 1) if room in beaten or name == chosen)
    return _captions([*usual, *won])


def _games_options(screen: SettingsScreen, *, on_first_page: bool) -> list[Row]:
    return [
        screen.game_option(kind.record, option)
        for kind in GAMES.values()
        for option in kind.options
        if option.on_first_page == on_first_page
    ]


def _first_groups(screen: SettingsScreen) -> _Groups:
    option, link = screen.option, screen.page_link
    volumes = {level: str(level) for level in range(LOUDEST + 1)}
    volume = option("volume", "Volume", volumes, f"Of the effects, up to {LOUDEST}.", "volume")
    music = option("music", "Music", volumes | {0: "Off"}, "Each game has a calm tune.", "music")
    default = partial(screen.change, background=Settings().background)
    tables = _with_prizes(screen, FELTS, screen.context.settings.background)
    yield _games_options(screen, on_first_page=True)
    yield (
        option("background", "Background colour", tables, "The colour of the table.", "colour"),
        Row("default-color", "Default colour", default, note="Back to green.", icon="default-colour"),
        option("red_numbers", "Red numbers", ON_OFF, "Off: only the suit marks are red.", "red-numbers"),
    )
    yield (
        option("sound", "Sound", ON_OFF, "Sound effects.", "sound"),
        volume._replace(steps_down=True),
        music._replace(steps_down=True),
    )
    yield (
        link("decks", _DECKS, "Card faces, backs and sound sets: ours, or your own.", "deck"),
        link("play", _PLAY, "How fast the cards move, and help with each game.", "speed"),
        link("screen", _SCREEN, "Full screen, size, rotation, contrast and motion.", "screen"),
        link("controls", _CONTROLS, "Swap buttons, invert the wheel, rebind any action.", "controls"),
        link("reset", _RESET, "For one game at a time, after a question.", "reset"),
        Row(
            "device-check",
            "Device check",
            screen.context.go.device_check,
            note="Try the picture, the controls and the sound.",
            has_arrow=True,
            icon="check",
            verb="Open",
        ),
    )


def _deck_groups(screen: SettingsScreen) -> _Groups:
    def note(problems: Sequence[object], folder: str) -> str:
        where = f"Your own go in {folder}/NAME in the data folder. To start one: pocket-aces export DIR"
        return shortened(". ".join(map(str, problems[:4])), 700) or where

    option, chosen, data_dir = screen.option, screen.context.packs, screen.context.data_dir
    decks = _captions(BUILT_IN_DECKS, packs.deck_names(data_dir))
    backs = _with_prizes(screen, BACKS, screen.context.settings.card_back)
    sound_sets = _captions(packs.BUILT_IN_SOUND_SETS, packs.sound_set_names(data_dir))
    order = []
    if doubt := chosen.doubt:
        ask = screen.link(
            "deck-order",
            "Card order",
            "Tell us which card a number stands for.",
            "deck",
            partial(DeckQuestionScreen, screen.context, doubt),
        )
        order = [ask._replace(value="Answered" if doubt.is_answered else "Unknown", has_arrow=False)]
    yield (
        option("deck", "Deck", decks, note(chosen.deck_problems, "decks"), "deck"),
        *order,
        option("card_back", "Card back", backs, "A deck of your own may bring one.", "card-back"),
    )
    yield (option("sound_set", "Sound set", sound_sets, note(chosen.sound_problems, "sounds"), "sound-set"),)


def _play_groups(screen: SettingsScreen) -> _Groups:
    note = "How fast the cards move, and the computer plays."
    yield (screen.option("speed", "Speed", _captions(list(TEMPOS)), note, "speed"),)
    yield _games_options(screen, on_first_page=False)


def _screen_groups(screen: SettingsScreen) -> _Groups:
    option = screen.option
    sizes = {False: "Normal", True: "Large"}
    rotations = {0: "None", 90: "90 degrees", 180: "180 degrees", 270: "270 degrees"}
    yield (
        option("fullscreen", "Full screen", ON_OFF, "F11 changes this too.", "fullscreen"),
        option("large", "Picture", sizes, "Large is for screens of 720 pixels and up.", "large"),
        option("rotation", "Rotation", rotations, "For a panel that is mounted sideways.", "rotation"),
    )
    yield (
        option("high_contrast", "High contrast", ON_OFF, "A dark, plain table and bright cards.", "contrast"),
        option("reduced_motion", "Reduced motion", ON_OFF, "Cards and scores change at once.", "motion"),
    )


def _control_groups(screen: SettingsScreen) -> _Groups:
    def swaps(pair: tuple[bool, bool]) -> dict[str, object]:
        return {"swap_ab": pair[0], "swap_xy": pair[1]}

    def binding(action: Action) -> Row:
        labels = (
            context.preferences.bindings.label(action, device) for device in (Device.KEYBOARD, Device.PAD)
        )
        capture = partial(RebindScreen, context, action, screen.feedback.refuse)
        row = screen.link(
            f"bind-{action}", ACTION_NAMES[action], "Choose it, then press a key or a button.", "key", capture
        )
        return row._replace(value=" · ".join(filter(None, labels)) or "-", verb="Rebind")

    context = screen.context
    a_and_b, x_and_y = context.settings.swap_ab, context.settings.swap_xy
    swap = screen.choice("swap-ab", "Swap A and B", ON_OFF, a_and_b, lambda on: swaps((on, x_and_y)))
    layout = screen.choice("button-layout", "Button layout", _LAYOUTS, (a_and_b, x_and_y), swaps)
    reset = Row("default-controls", "Standard keys and buttons", partial(screen.change, bindings={}))
    yield (
        swap._replace(note="For pads that have them the other way round.", icon="buttons"),
        layout._replace(note="Many handhelds have both pairs swapped.", icon="buttons"),
        screen.option("invert_wheel", "Invert the wheel", ON_OFF, "On: up is next.", "wheel"),
        reset._replace(note="Forgets all that you have rebound.", icon="again"),
    )
    yield [binding(action) for action in REBINDABLE]


def _reset_groups(screen: SettingsScreen) -> _Groups:
    def row(kind: GameKind) -> Row:
        question = partial(reset_question, screen.context, kind, screen.feedback.say)
        return screen.link(
            f"reset-{kind.name}", str(kind.title), "You will be asked first.", "reset", question
        )

    yield [row(kind) for kind in GAMES.values()]


FIRST_PAGE = SettingsPage("settings", "Settings", _first_groups)
_DECKS = SettingsPage("settings-decks", "Decks and sounds", _deck_groups, note_lines=4, preview_height=64)
_PLAY = SettingsPage("settings-play", "Speed and coaching", _play_groups)
_SCREEN = SettingsPage("settings-screen", "Screen", _screen_groups)
_CONTROLS = SettingsPage("settings-controls", "Controls", _control_groups, note_lines=1, has_side=False)
_RESET = SettingsPage("settings-reset", "Reset statistics", _reset_groups)
