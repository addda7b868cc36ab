import errno
import io
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.cli.export import run
from game.cues import Cue
from game.rules.cards import DECK, JOKER, parse_card
from game.storage.packs import deck_names, find_deck, find_sounds, sound_set_names
from game.storage.tables import built_in, own_tables
from game.ui.cardart import LARGE, SIZES, CardArt, CardStyle
from game.ui.own_deck import DeckPictures, OwnCardArt
from tests.storage.packs.files import write
from tests.support import pixels


@pytest.fixture
def exported(tmp_path):
    assert run([str(tmp_path)]) == 0
    return tmp_path


@pytest.mark.slow
@pytest.mark.parametrize("command", ["export", "install-desktop"])
def test_a_closed_pipe_stops_only_the_report(tmp_path, monkeypatch, command):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    arguments = [sys.executable, "-m", "game", command, *[str(tmp_path)] * (command == "export")]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")
    assert (tmp_path / ("tables" if command == "export" else "applications")).exists()


def loaded_art(data_dir):
    deck = DeckPictures(data_dir, "my-deck")
    list(deck.load())
    assert deck.problems == []
    return OwnCardArt(CardStyle(), deck)


def test_the_sounds_load_back_whole(exported):
    assert sound_set_names(exported) == ["my-chip", "my-soft"]
    for name in sound_set_names(exported):
        sounds = find_sounds(exported, name)
        assert sounds.problems == []
        assert {sounds.files[cue][0].parent for cue in Cue} == {exported / "sounds" / name}


def test_the_deck_loads_back_as_ours_at_every_size(exported):
    assert deck_names(exported) == ["my-deck"]
    assert len(find_deck(exported, "my-deck").files) == 54
    deck, ours = loaded_art(exported), CardArt(CardStyle())
    for size in SIZES:
        assert pixels(deck.back(size)) == pixels(ours.back(size))
        assert all(pixels(deck.face(card, size)) == pixels(ours.face(card, size)) for card in (*DECK, JOKER))


def test_the_pay_table_loads_back_and_takes_a_hand_from_its_comments(exported):
    own = own_tables(exported)
    assert (own.problems, own.tables["my-table"].lines) == ([], built_in("jacks").lines)
    path = exported / "tables" / "my-table.toml"
    path.write_text(path.read_text().replace('# "four aces" =', '"four aces" ='))
    assert dict(own_tables(exported).tables["my-table"].lines)["four aces"] == 1


def test_one_painted_pixel_shows(exported):
    path = exported / "decks" / "my-deck" / "Qh.png"
    picture = pygame.image.load(path)
    picture.set_at((30, 40), (1, 2, 3))
    pygame.image.save(picture, path)
    face = loaded_art(exported).face(parse_card("Qh"), LARGE)
    assert face.get_at((30, 40)) == (1, 2, 3, 255)


def test_nothing_is_overwritten(tmp_path, capsys):
    mine = write(tmp_path / "decks" / "my-deck" / "As.png", b"mine")
    assert run([str(tmp_path)]) == 0
    assert mine.read_bytes() == b"mine"
    assert "wrote 53 of 54 files\n  skipped, already there: As.png\n" in capsys.readouterr().out


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    assert run([str(write(tmp_path / "taken"))]) == 2
    assert f"cannot write {tmp_path / 'taken'}" in capsys.readouterr().err


def test_a_full_disk_leaves_no_stump(tmp_path, capsys, monkeypatch):
    class Full(io.FileIO):
        def write(self, content):
            raise OSError(errno.ENOSPC, "No space left on device")

    real_open = Path.open
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", **rest: Full(path, "x") if mode == "xb" else real_open(path, mode, **rest),
    )
    assert run([str(tmp_path)]) == 2
    assert "No space left" in capsys.readouterr().err
    assert list(tmp_path.rglob("*.png")) == []


@pytest.mark.parametrize("arguments", [[], [""], ["a", "b"]])
def test_wrong_arguments_exit_with_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
