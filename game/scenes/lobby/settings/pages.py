"""The settings, page by page. Each page lists its rows anew at every change, in the present language."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from typing import TypeAlias

from game.engine.actions import Action, Device
from game.engine.bindings import REBINDABLE
from game.scenes.games.kind import GameKind
from game.scenes.games.registry import GAMES
from game.scenes.lobby.deck_question import DeckQuestionScreen
from game.scenes.lobby.languages import LanguagesScreen
from game.scenes.lobby.reset import reset_question
from game.scenes.lobby.settings import captions
from game.scenes.lobby.settings.rebind import RebindScreen
from game.scenes.lobby.settings.rows import RowMaker, choice, link
from game.scenes.lobby.settings.screen import SettingsPage, SettingsScreen
from game.scenes.shell.action_names import action_names
from game.scenes.shell.rows import Row
from game.storage import packs
from game.storage.circuit import CircuitRecord
from game.storage.settings import LOUDEST, Settings
from game.ui.font import SMALL
from game.words import Phrase, later, tr, tr_as

_Groups: TypeAlias = Iterator[Sequence[Row]]

_NOTE_PIXELS = 700  # the length of text that fits in the note under a deck or sound set


def _first_page(make: RowMaker) -> _Groups:
    def page(row_id: str, page: SettingsPage, note: str, icon: str) -> Row:
        return make.link(row_id, str(page.title), note, icon, partial(SettingsScreen, make.context, page))

    setting, on_off, volumes = make.setting, captions.on_off(), captions.volumes()
    felts = captions.felts() | _prizes_won(make, make.context.settings.background)
    default = partial(make.change, background=Settings().background)
    loudest = tr("How loud the sound effects are, up to {loudest}.", loudest=LOUDEST)
    volume = make.level("volume", tr("Volume"), volumes, loudest)
    tunes = tr("How loud the music is, up to {loudest}.", loudest=LOUDEST)
    music = make.level("music", tr("Music"), volumes | {0: on_off[False]}, tunes)
    yield (
        setting("sound", tr("Sound effects"), on_off, tr("The sounds of cards, buttons and wins."), "sound"),
        volume,
        music,
    )
    yield (
        setting("background", tr("Background colour"), felts, tr("The colour of the table."), "colour"),
        page("decks", _DECKS, tr("How the cards look and sound. You can add your own."), "deck"),
        page("screen", _SCREEN, tr("Full screen, size, rotation, contrast and motion."), "screen"),
        make.link(
            "language",
            tr("Language"),
            tr("The language of all the words."),
            "globe",
            partial(LanguagesScreen, make.context),
        ),
    )
    if make.context.abilities.transfers:
        from game.scenes.lobby.settings.transfers import FILES_PAGE

        yield (page("files", FILES_PAGE, tr("Download or load the save. Add decks and sounds."), "cash"),)
    check = tr("Try the picture, the controls and the sound.")
    yield _extras(
        page("play", _PLAY, tr("How fast the cards move, and help with each game."), "speed"),
        page("controls", _CONTROLS, tr("Choose what each key and button does."), "controls"),
        page("speech-settings", _SPEECH, tr("Have all that is shown read aloud."), "speech"),
        page("reset", _RESET, tr("Clear one game's scores. You will be asked first."), "reset"),
        link("device-check", tr("Device check"), check, "check", make.context.go.device_check),
    )
    red, green = tr("Off: hearts and diamonds get black numbers."), tr("Make the table green again.")
    yield _extras(
        *_games_options(make, on_first_page=True),
        Row("default-color", tr("Default colour"), default, note=green, icon="default-colour"),
        setting("red_numbers", tr("Red numbers"), on_off, red, "red-numbers"),
    )


def _extras(*rows: Row) -> list[Row]:
    return [row._replace(extra=True) for row in rows]


def _games_options(make: RowMaker, *, on_first_page: bool) -> list[Row]:
    return [
        make.game_option(kind.record, option)
        for kind in GAMES.values()
        for option in kind.options
        if option.on_first_page == on_first_page
    ]


def _prizes_won(make: RowMaker, chosen: str) -> dict[str, str]:
    """Return the captions of the felts or backs won in the Circuit. The one in use counts as won."""
    beaten = make.context.profile.record(CircuitRecord).hosts_beaten
    prizes = enumerate(captions.prizes().items(), 1)
    return {name: caption for room, (name, caption) in prizes if room in beaten or name == chosen}


def _decks_page(make: RowMaker) -> _Groups:
    context = make.context
    decks = _with_own(captions.decks(), packs.deck_names(context.data_dir))
    backs = captions.backs() | _prizes_won(make, context.settings.card_back)
    sound_sets = _with_own(captions.sound_sets(), packs.sound_set_names(context.data_dir))
    # Translators: keep "decks/" and "pocket-aces export" as they are.
    how_to = tr("Your own go in decks/NAME in the data folder. To start one: pocket-aces export DIR")
    by_hand = tr("Add your own in Settings, under Your files.") if context.abilities.transfers else ""
    note = _problems_note(context.packs.deck_problems) or by_hand or how_to
    yield (
        make.setting("deck", tr("Deck"), decks, note, "deck"),
        *_card_order(make),
        make.setting(
            "card_back", tr("Card back"), backs, tr("The pattern on the back of the cards."), "card-back"
        ),
    )
    # Translators: keep "sounds/" and "pocket-aces export" as they are.
    how_to = tr("Your own go in sounds/NAME in the data folder. To start one: pocket-aces export DIR")
    note = _problems_note(context.packs.sound_problems) or by_hand or how_to
    yield (make.setting("sound_set", tr("Sound set"), sound_sets, note, "sound-set"),)


def _with_own(built_in: Mapping[str, str], own: Sequence[str]) -> dict[str, str]:
    return {**built_in, **{name: name for name in own}}


def _card_order(make: RowMaker) -> Iterator[Row]:
    """List the row that asks about the order of the deck's numbers, if they could be in several."""
    if doubt := make.context.packs.doubt:
        note, question = (
            tr("Tell us which card a number stands for."),
            partial(DeckQuestionScreen, make.context, doubt),
        )
        row = make.link("deck-order", tr("Card order"), note, "deck", question)
        value = tr_as("card order", "Answered") if doubt.is_answered else tr_as("card order", "Unknown")
        yield row._replace(value=value, has_arrow=False)


def _problems_note(problems: Sequence[str | Phrase]) -> str:
    """Return as many of a deck's or sound set's problems as fit, whole, in one paragraph."""

    def joined(first: str, second: str) -> str:
        both = tr_as(
            "two notices, which have no full stops of their own",
            "{first}. {second}",
            first=first,
            second=second,
        )
        return both if SMALL.width(both) <= _NOTE_PIXELS else first

    return reduce(joined, map(str, problems)) if problems else ""


def _play_page(make: RowMaker) -> _Groups:
    note = tr("How fast the cards move and the computer plays.")
    yield (make.setting("speed", tr("Speed"), captions.speeds(), note, "speed"),)
    yield _games_options(make, on_first_page=False)


def _screen_page(make: RowMaker) -> _Groups:
    setting, on_off = make.setting, captions.on_off()
    sizes, rotations = captions.picture_sizes(), captions.rotations()
    fullscreen = setting("fullscreen", tr("Full screen"), on_off, tr("F11 changes this too."), "fullscreen")
    yield (
        *([fullscreen] if make.context.abilities.can_fill_screen else []),
        setting("large", tr("Picture"), sizes, tr("Large is for screens of 720 pixels and up."), "large"),
        setting(
            "rotation",
            tr("Rotation"),
            rotations,
            tr("Turns the picture, if your screen shows it sideways."),
            "rotation",
        ),
    )
    contrast, motion = tr("A dark, plain table and bright cards."), tr("Cards and scores change at once.")
    yield (
        setting("high_contrast", tr("High contrast"), on_off, contrast, "contrast"),
        setting("reduced_motion", tr("Reduced motion"), on_off, motion, "motion"),
    )


def _controls_page(make: RowMaker) -> _Groups:
    def swap(pairs: tuple[bool, bool]) -> None:
        make.change(swap_ab=pairs[0], swap_xy=pairs[1])

    def binding(action: Action) -> Row:
        labels = (
            context.preferences.bindings.label(action, device) for device in (Device.KEYBOARD, Device.PAD)
        )
        capture = partial(RebindScreen, context, action, make.feedback)
        note = tr("Choose it, then press a key or a button.")
        row = make.link(f"bind-{action}", names[action], note, "key", capture)
        return row._replace(value=" · ".join(filter(None, labels)) or "-", verb=tr("Change"))

    context, names, on_off = make.context, action_names(), captions.on_off()
    a_and_b, x_and_y = context.settings.swap_ab, context.settings.swap_xy
    swap_ab = choice("swap-ab", tr("Swap A and B"), on_off, a_and_b, lambda on: swap((on, x_and_y)))
    layout = choice("button-layout", tr("Button layout"), captions.button_layouts(), (a_and_b, x_and_y), swap)
    reset = Row("default-controls", tr("Standard keys and buttons"), partial(make.change, bindings={}))
    yield (
        swap_ab._replace(note=tr("If A and B do each other's job."), icon="buttons"),
        layout._replace(note=tr("Many handhelds swap A with B, and X with Y."), icon="buttons"),
        make.setting(
            "invert_wheel", tr("Reverse the wheel"), on_off, tr("On: turning it up moves down."), "wheel"
        ),
        reset._replace(note=tr("Undoes your changes to the list below."), icon="again"),
    )
    yield [
        binding(action) for action in REBINDABLE if action is not Action.QUIT or context.abilities.can_quit
    ]


def _speech_page(make: RowMaker) -> _Groups:
    detail = {True: tr_as("speech", "Full"), False: tr_as("speech", "Brief")}
    note = tr("F2 changes this too, and so does Select with Y on a pad.")
    yield (
        make.setting("speech", tr("Speech"), captions.on_off(), note, "speech"),
        make.setting(
            "full_speech",
            tr("How much is said"),
            detail,
            tr("Brief leaves out notes and your own moves."),
            "more",
        ),
    )


def _reset_page(make: RowMaker) -> _Groups:
    def row(kind: GameKind) -> Row:
        question = partial(reset_question, make.context, kind, make.feedback.say)
        return make.link(
            f"reset-{kind.name}", str(kind.title), tr("You will be asked first."), "reset", question
        )

    yield [row(kind) for kind in GAMES.values()]


FIRST_PAGE = SettingsPage("settings", later("Settings"), _first_page)
_DECKS = SettingsPage(
    "settings-decks", later("Decks and sounds"), _decks_page, note_lines=4, preview_height=64
)
_PLAY = SettingsPage("settings-play", later("Speed and coaching"), _play_page)
_SCREEN = SettingsPage("settings-screen", later("Screen"), _screen_page)
_CONTROLS = SettingsPage("settings-controls", later("Controls"), _controls_page, note_lines=1, has_side=False)
_SPEECH = SettingsPage("settings-speech", later("Speech"), _speech_page)
_RESET = SettingsPage("settings-reset", later("Reset statistics"), _reset_page)
