"""The page of settings that takes the player's files in and out, where the data folder is out of reach."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from game.scenes.lobby.settings.rows import RowMaker
from game.scenes.lobby.settings.screen import SettingsPage
from game.scenes.shell.context import Context
from game.scenes.shell.question import QuestionScreen
from game.scenes.shell.rows import Row
from game.storage import transfers
from game.storage.chain import SAVE
from game.storage.packs.names import DECKS, PICTURE_SUFFIXES, SOUND_SUFFIXES, SOUNDS
from game.storage.profile import Profile
from game.storage.tables import OWN_FOLDER, TableError
from game.words import Phrase, later, tr, tr_as

_NOT_IN_A_BROWSER = (".webp", ".tif", ".tiff", ".mp3", ".opus")
_SUFFIXES: dict[str, tuple[str, ...]] = {
    SAVE: (".json",),
    DECKS: (*(suffix for suffix in PICTURE_SUFFIXES if suffix not in _NOT_IN_A_BROWSER), ".zip"),
    SOUNDS: (*(suffix for suffix in SOUND_SUFFIXES if suffix not in _NOT_IN_A_BROWSER), ".zip"),
    OWN_FOLDER: (".toml",),
}


def _rows(make: RowMaker) -> Iterator[Sequence[Row]]:
    if not (ways := make.context.abilities.transfers):
        return

    def download() -> None:
        ways.hand_over(SAVE, transfers.save_file(make.context.profile))
        make.feedback.say(tr("Look for {file} among your downloads", file=SAVE))

    def ask(row_id: str, label: str, note: str, icon: str, purpose: str) -> Row:
        pick = partial(ways.ask_for, ",".join(_SUFFIXES[purpose]), purpose != SAVE, purpose)
        return Row(row_id, label, pick, note=note, icon=icon, has_arrow=True, verb=tr_as("a screen", "Open"))

    copy = tr("Keep a copy, or take your games to another device.")
    yield (
        Row("download-save", tr("Download the save"), download, note=copy, icon="leave"),
        ask("load-save", tr("Load a save"), tr("You will be asked first."), "again", SAVE),
    )
    yield (
        ask("add-deck", tr("Add a deck"), tr("Choose all its pictures, or a zip of them."), "deck", DECKS),
        ask(
            "add-sounds",
            tr("Add sounds"),
            tr("Choose all the sounds, or a zip of them."),
            "sound-set",
            SOUNDS,
        ),
        ask("add-table", tr("Add a pay table"), tr("Choose its .toml file."), "cash", OWN_FOLDER),
    )


FILES_PAGE = SettingsPage("settings-files", later("Your files"), _rows, has_side=False)


def take_files(context: Context, purpose: str, files: Sequence[Path]) -> None:
    """Use the files that were asked for, or say why they cannot be used."""
    try:
        if purpose == SAVE:
            _ask_to_load(context, transfers.read_save(files[0], type(context.profile)))
        elif purpose == OWN_FOLDER:
            context.notices.answer(*(_add_table(context, file) for file in files))
        else:
            name = transfers.add_pack(context.data_dir / purpose, files, _SUFFIXES[purpose])
            context.change_settings(**{"deck" if purpose == DECKS else "sound_set": name})
            context.notices.answer(later("{name} is added, and in use", name=name))
    except transfers.TransferError as error:
        context.notices.answer(error.reason, later("Nothing was changed."))


def _add_table(context: Context, file: Path) -> str | Phrase:
    """Add a pay table, and return what to tell the player."""
    try:
        title = transfers.add_table(context.data_dir, file)
    except TableError as error:
        return str(error).removeprefix(f"{file.parent.name}/")
    return later("{name} is now among the pay tables", name=title)


def _ask_to_load(context: Context, loaded: Profile) -> None:
    def load() -> None:
        context.stack.clear()  # first, since a game stores itself as it closes
        for name in loaded.__struct_fields__:
            setattr(context.profile, name, getattr(loaded, name))
        context.preferences.reload()
        context.save()
        context.go.title()
        context.notices.answer(later("The save is loaded"))

    detail = tr("It takes the place of all your games, scores and settings here.")
    context.stack.push(
        QuestionScreen(context, tr("Load this save?"), detail, tr("Load"), load, tr("Yes, load"))
    )
