import contextlib
import os
import random
import re
import subprocess
import sys

import pytest
from msgspec.structs import replace

from build.paths import ROOT
from game.cli import main
from game.cues import STAND_INS, TALLY, Cue
from game.engine.sound import Speaker
from game.rules.cards import DECK, card_name
from game.storage import packs
from game.storage.packs import (
    PackError,
    built_in_sound,
    check_name,
    find_deck,
    find_sounds,
    limits,
    search,
)
from game.ui.fitting import wrapped
from tests.storage.packs.files import PNG, png_claiming, told, write, write_wav
from tests.support import eventually

NAMES = [card_name(card) for card in DECK]
NARROWEST_STRIP = 214  # pixels for a notice at 240x240
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, links and names of any bytes")


def write_deck(folder, without=()):
    for name in set(NAMES) - set(without):
        write(folder / f"{name}.png")
    return folder


@pytest.mark.parametrize(
    "name", ["", ".", "..", ".. ", "../x", "a/b", "a\\b", "/etc", "C:x", "a\0", "x" * 256]
)
def test_a_path_is_not_a_name(tmp_path, name):
    write_deck(tmp_path / "x")
    write_deck(tmp_path / "decks" / "a" / "b")
    with pytest.raises(PackError):
        check_name(name)
    assert find_deck(tmp_path, name).files == {}
    assert "not found" in told(find_sounds(tmp_path, name))[0]


def test_folders_are_listed_in_order(tmp_path):
    assert packs.deck_names(tmp_path) == []
    for name in ("zoo", "Été 2", "Big", "art", ".git", "__MACOSX"):
        write(tmp_path / "decks" / name / "As.png")
    for name in ("deck.zip", "zoo.zip", "notes.txt"):
        write(tmp_path / "decks" / name)
    write(tmp_path / "sounds" / "mine" / "win.wav")
    assert packs.deck_names(tmp_path) == ["art", "Big", "deck.zip", "zoo", "Été 2"]
    assert packs.sound_set_names(tmp_path) == ["mine"]


def test_a_deck_is_found_a_folder_down_among_strays(tmp_path):
    top = tmp_path / "decks" / "mine"
    inner = write_deck(top / "unzipped")
    for stray in ("Thumbs.db", "unzipped/._As.png", "__MACOSX/As.png", "As.txt", "unzipped/As - Copy.png"):
        write(top / stray, b"rubbish")
    write(top / "preview" / "As.png")
    deck = find_deck(tmp_path, "mine")
    assert deck.files == {name: inner / f"{name}.png" for name in NAMES}
    assert told(deck) == []


def test_a_folder_may_name_the_suit(tmp_path):
    path = write(tmp_path / "decks" / "mine" / "Hearts" / "10.PNG")
    assert find_deck(tmp_path, "mine").files == {"Th": path}


def test_missing_cards_are_named(tmp_path):
    write_deck(tmp_path / "decks" / "mine", without=["7h", "As"])
    assert told(find_deck(tmp_path, "mine")) == ["Deck mine lacks As 7h: using ours"]


@pytest.mark.parametrize("missing", [1, 5, 6, 20, 51])
def test_the_summary_is_short_and_every_card_is_named(tmp_path, missing):
    name = "a deck with a very long name indeed"
    write_deck(tmp_path / "decks" / name, without=NAMES[:missing])
    problems = told(find_deck(tmp_path, name))
    assert len(problems[0]) <= 44
    assert set(re.findall(r"\w+", " ".join(problems))) & set(NAMES) == set(NAMES[:missing])


def test_a_vanished_or_empty_pack_is_only_a_problem(tmp_path):
    assert told(find_deck(tmp_path, "gone")) == ["Deck gone not found: using ours"]
    gone = find_sounds(tmp_path, "gone")
    assert told(gone) == ["Sound set gone not found: using ours"]
    assert replace(gone, problems=[]) == find_sounds(tmp_path, "soft")
    (tmp_path / "decks" / "bare").mkdir(parents=True)
    assert told(find_deck(tmp_path, "bare"))[0] == "Deck bare has no usable files"


SHEET = png_claiming(754, 320)
SHEETS_OF_SUITS = {
    f"mine/{suit}-88x124.png": png_claiming(440, 372) for suit in ("Clubs", "Hearts", "Spades")
}


@pytest.mark.parametrize(
    ("files", "what", "advice"),
    [
        ({"mine.zip": b"PK"}, "Deck mine.zip is a zip archive", "Unpack mine.zip"),
        ({"mine.tar.gz": b"?"}, "Deck mine.tar.gz is an archive", "Unpack mine.tar.gz"),
        ({"mine/cards.7z": b"7z", "mine/preview.png": SHEET}, "Deck mine is an archive", "Unpack cards.7z"),
        ({"mine/deck.png": SHEET, "mine/back.png": PNG}, "Deck mine is a sheet", "Cut it up"),
        ({"mine.png": SHEET}, "Deck mine.png is a sheet", "Cut it up"),
        ({"mine/cards.svgz": b"?", "mine/11.png": PNG}, "Deck mine is a KDE or GNOME theme", "Save each"),
        ({"mine.svgz": b"?"}, "Deck mine.svgz is a KDE or GNOME theme", "Save each"),
        ({f"mine/tile_{n}.png": PNG for n in range(52)}, "Deck mine has bare numbers", "Rename"),
        ({"mine/cat.png": PNG, "mine/dog.png": PNG}, "Deck mine has no card names", "Rename"),
        ({"mine/a/b/c/As.png": PNG}, "Deck mine lies too deep", "Move"),
        ({f"mine/oros{n}.png": PNG for n in range(1, 13)}, "Deck mine is unclear: using ours for 43", "An"),
        ({f"mine/style{n}.png": SHEET for n in range(13)}, "Deck mine holds sheets", "Cut them up"),
        ({f"mine/{n}/deck.png": SHEET for n in range(60)}, "Deck mine holds sheets", "Cut them up"),
        (SHEETS_OF_SUITS | {f"mine/chip{n}.png": PNG for n in range(20)}, "Deck mine holds sheets", "Cut"),
        ({"mine/sheet.png": png_claiming(500, 700)}, "Deck mine is a sheet", "Cut it up"),
        ({"mine/deck.png": SHEET, "mine/blank_1s.png": PNG}, "Deck mine is a sheet", "Cut it up"),
        (
            {f"mine/{n}.png": png_claiming(256, 256) for n in range(52)},
            "Deck mine has bare numbers",
            "Rename",
        ),
        ({"mine/all.png": SHEET} | {f"mine/{n}.png": PNG for n in range(52)}, "Deck mine has bare", "Rename"),
        ({"mine/back.png": PNG}, "Deck mine has only a back", "Add pictures"),
        ({"mine/win.wav": b"?"}, "Deck mine holds sounds", "Move"),
        ({f"mine/{n}{s}.png": PNG for n in range(1, 10) for s in "abcd"}, "Deck mine is no deck", "Rename"),
    ],
)
def test_a_deck_that_cannot_be_used_is_named_for_what_it_is(tmp_path, files, what, advice):
    for name, content in files.items():
        write(tmp_path / "decks" / name, content)
    problems = told(find_deck(tmp_path, "mine"))
    assert problems[0].startswith(what) and problems[-1].startswith(advice)
    assert all(len(wrapped(line, NARROWEST_STRIP)) == 1 for line in problems)


def test_an_archive_that_was_chosen_is_followed_into_its_folder(tmp_path):
    write(tmp_path / "decks" / "mine.zip")
    write_deck(tmp_path / "decks" / "mine")
    assert told(find_deck(tmp_path, "mine.zip")) == []


@pytest.mark.parametrize(
    ("file", "what"),
    [("mine/cardPlace1.wav", "has other names"), ("mine.zip", "is a zip archive"), ("mine/a.flac", "files")],
)
def test_a_sound_set_that_cannot_be_used_is_named_for_what_it_is(tmp_path, file, what):
    write(tmp_path / "sounds" / file)
    verdict, advice = told(find_sounds(tmp_path, "mine"))
    assert verdict.endswith(what)
    assert len(wrapped(advice, NARROWEST_STRIP)) == 1


@pytest.mark.parametrize(
    ("files", "what", "advice"),
    [
        ("coins.wav", "has only optional sounds", "Add others"),
        ("tally-1.wav flip.wav music.wav", "has only optional sounds", "Add others"),
        ("coins.wav cardPlace1.wav", "has other names", "Rename"),
        ("music.wav cardPlace1.wav", "has other names", "Rename"),
        ("coins.wav rest.zip", "is a zip archive", "Unpack rest.zip"),
        ("win.wav cardPlace1.wav", "lacks move", "Rename"),
        ("As.png", "holds cards", "Move it to the decks"),
    ],
)
def test_a_set_without_the_main_sounds_is_told_so_and_what_it_has_is_used(tmp_path, files, what, advice):
    paths = [write_wav(tmp_path / "sounds" / "mine" / name, 0.01) for name in files.split()]
    sounds = find_sounds(tmp_path, "mine")
    assert told(sounds)[0].startswith(f"Sound set mine {what}") and told(sounds)[-1].startswith(advice)
    assert all(sounds.files[path.stem][0] == path for path in paths if path.stem in sounds.files)


def test_a_set_may_bring_music_of_any_length_for_one_game_or_all(tmp_path):
    general = write_wav(tmp_path / "sounds" / "mine" / "Music.wav", 40)
    video = write_wav(tmp_path / "sounds" / "mine" / "video poker music.wav", 1)
    sounds, ours = find_sounds(tmp_path, "mine"), find_sounds(tmp_path, "soft").music
    assert told(sounds) == []
    assert sounds.music["video"] == [video, *ours["video"]]
    assert sounds.music["attack"] == [general, *ours["attack"]]


@pytest.mark.parametrize(
    ("content", "length", "problem"),
    [
        (png_claiming(4096, 4096), limits.MOST_BYTES, None),
        (png_claiming(4097, 10), 99, "As.png is over 4096x4096 pixels"),
        (png_claiming(10, 2**32 - 1), 99, "As.png is over 4096x4096 pixels"),
        (PNG, limits.MOST_BYTES + 1, "As.png is over 20 MB"),
        (PNG, 0, "As.png is empty"),
        (b"text", 4, "As.png is not a readable picture"),
    ],
    ids=["at the limits", "wide", "tall", "heavy", "empty", "text"],
)
def test_pictures_are_held_to_the_limits(tmp_path, content, length, problem):
    os.truncate(write(write_deck(tmp_path / "decks" / "mine") / "As.png", content), length)
    expected = ["Deck mine lacks As: using ours", problem] if problem else []
    assert told(find_deck(tmp_path, "mine")) == expected


@linux_only
def test_pipes_loops_and_undecodable_names(tmp_path):
    top = write_deck(tmp_path / "decks" / "mine", without=["As", "Ks", "Qs"])
    os.mkfifo(top / "As.png")
    (top / "Ks.png").symlink_to("Ks.png")
    (top / "again").symlink_to(".")
    write(top / "Qs \udcff.png", b"")
    write(tmp_path / "decks" / "\udcff" / "As.png")
    (tmp_path / "decks" / "loop").symlink_to("loop")
    assert packs.deck_names(tmp_path) == ["mine"]
    summary, *details = told(find_deck(tmp_path, "mine"))
    assert summary == "Deck mine lacks As Ks Qs: using ours"
    assert sorted(details) == ["As.png is not a file", "Ks.png cannot be read", "Qs ?.png is empty"]


def test_a_huge_folder_is_not_searched_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "MOST_ENTRIES", 20)
    write_deck(tmp_path / "decks" / "mine")
    deck = find_deck(tmp_path, "mine")
    assert len(deck.files) <= 21
    assert "Folder mine has over 20 files" in told(deck)


def test_the_players_file_replaces_an_exported_one_that_is_unchanged(tmp_path):
    assert main(["export", str(tmp_path)]) == 0
    for name in ("As.jpg", "Ks.png", "Ks.jpg"):
        write(tmp_path / "decks/my-deck" / name)
    files = find_deck(tmp_path, "my-deck").files
    assert [files[card].name for card in ("As", "Ks", "Qs")] == ["As.jpg", "Ks.png", "Qs.png"]


def test_a_sound_may_have_its_suffix_twice(tmp_path):
    write_wav(twice := tmp_path / "sounds" / "mine" / "win.WAV.wav", 0.01)
    assert find_sounds(tmp_path, "mine").files[Cue.WIN][0] == twice


def test_the_players_sound_comes_before_ours(tmp_path):
    folder = tmp_path / "sounds" / "mine"
    for cue in Cue:
        write_wav(folder / f"{cue}.wav", {"win": 30, "lose": 31}.get(cue, 0.01))
    sounds = find_sounds(tmp_path, "mine")
    assert sounds.files[Cue.WIN] == [folder / "win.wav", built_in_sound("soft", "win")]
    assert sounds.files["lose"] == [built_in_sound("soft", "lose")]
    assert told(sounds) == ["Sound set mine lacks lose: using ours", "lose.wav is over 30 seconds"]


def test_a_sets_own_sounds_stand_in_for_the_optional_ones(tmp_path):
    folder = tmp_path / "sounds" / "mine"
    for name in (*set(Cue) - set(STAND_INS), "Tally 02", "tally3"):
        write_wav(folder / f"{name}.wav", 0.01)
    sounds = find_sounds(tmp_path, "mine")
    assert told(sounds) == []
    assert [sounds.files[cue][0].stem for cue in (Cue.FLIP, *TALLY[:3])] == [
        "place",
        "tick",
        "Tally 02",
        "tally3",
    ]


def test_a_folder_with_a_built_in_name_falls_back_on_that_set(tmp_path):
    own = write_wav(tmp_path / "sounds" / "chip" / "Win.WAV", 0.01)
    assert find_sounds(tmp_path, "chip").files["win"] == [own, built_in_sound("chip", "win")]


def test_rubbish_that_passes_for_an_mp3_is_named_when_it_is_decoded(tmp_path):
    write(tmp_path / "sounds" / "mine" / "win.mp3", b"ID3\3" + bytes(6) + random.Random(0).randbytes(50_000))
    problems = []
    with contextlib.closing(Speaker()) as speaker:
        speaker.configure(find_sounds(tmp_path, "mine").files, 1)
        speaker.play("move")
        eventually(lambda: problems.extend(speaker.take_problems()) or problems)
    assert list(map(str, problems)) == ["Sound win.mp3 is broken: using ours"]


def test_built_in_sets_load_no_searching_code(tmp_path):
    code = (
        "import sys, pathlib; from game.storage.packs import find_sounds;"
        "assert not find_sounds(pathlib.Path(sys.argv[1]), 'chip').problems;"
        "print(*sorted(name.split('.')[-1] for name in sys.modules if '.packs.' in name))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code, tmp_path], cwd=ROOT, text=True)
    assert loaded.split() == ["limits", "names"]


def test_the_docs_list_every_event_and_limit():
    page = (ROOT / "docs" / "decks-and-sounds.md").read_text(encoding="utf-8")
    assert re.findall(r"^\| `([a-z-]+)` \| (.*) \|$", page, re.M) == [
        (cue, cue.description) for cue in Cue if cue not in TALLY
    ]
    for limit in (f"{limits.MOST_MEGABYTES} MB", f"x{limits.MOST_PIXELS}", f"{limits.MOST_SECONDS} seconds"):
        assert limit in page
