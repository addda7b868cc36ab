"""What the eye gets from a mark or a place must be in the words."""

import pytest

from game.speech.wording import spoken
from game.storage import languages
from tests.words.made_up import speaking


def heard(player, commands=""):
    phrases = player.look()["spoken"] * (not commands)
    for command in commands.split():
        player.wait(2) if command == "wait" else player.press(command)
        phrases += player.look()["spoken"]
    return " | ".join(phrases)


@pytest.mark.parametrize(
    ("flags", "commands", "words"),
    [
        ("--play video --cards Kd,Ks,2c,5h,9d", "go hint wait", "keep: King of diamonds, King of spades"),
        ("--play attack --mode slider --deal 1", "go wait select", "Slide row 1 right | Row 1: "),
        ("--play attack --deal 1", "go wait select down select undo", "Taken back, Switch "),
        ("--rival 1 --deal 1", "", "A match with Pip"),
        ("--rival 1 --deal 1", "read-next " * 6, "Pip, Row 1: "),
        ("--challenge 4", "", "to place: Six of diamonds, King of hearts"),
        ("--puzzle 1", "", "230"),
        ("--play solitaire --deal 5", "read-next " * 60 + "select read-next", "empty | Hint"),
        ("--players 2 --deal 2", "select " * 24 + "wait wait wait", "Rows: 4 | Columns: 4"),
        ("--players 1 --deal 5", "", "Row 3, column 3, Four of hearts"),
        ("--players 2 --deal 2", "select undo", "Taken back"),
        ("--play video --deal 5", "go hint wait hint next next next select", "Held: Four of hearts, Ace of"),
        ("--play video --deal 5", "go select say-score", "Held: Four of hearts |"),
        ("--play solitaire --mode reserve --deal 5", "prev select wait " * 2, "reserve: Ace of hearts, Four"),
        ("--play attack --deal 5", "go wait select next back", "Four of hearts, put down"),
        ("--play solitaire --mode shuffle --deal 5", "select next back", "put down"),
        ("--play run --deal 1", "select", "is yours"),
        ("--play solitaire", "speech-menu " + "next " * 5 + "select", "Say less | Say less"),
    ],
)
def test_it_is_said(play, flags, commands, words):
    assert words in heard(play(f"--speak {flags}"), commands)


def test_a_typed_number_is_read_with_its_repeated_digits(play):
    player = play("--speak --play solitaire")
    player.choose("menu", "deal", "key-1", "key-1", "key-2", "key-1")
    assert "Typed: 1, 1, 2, 1" in heard(player)


def test_lowering_a_setting_says_its_value(play):
    player = play("--speak")
    player.choose("settings")
    assert "Volume, 6" in heard(player, "next next select")


def test_shuffle_names_the_hand_that_a_switch_breaks_and_the_score_after_an_undo(play):
    player = play("--speak --play solitaire --mode shuffle --deal 5")
    player.choose("cell-4", "cell-0")
    assert "Column 5: No hand" in heard(player)
    assert "Taken back | Score 21" in heard(player, "undo")


@pytest.mark.slow
def test_review_reads_no_card_in_the_cell_that_it_only_suggests(play):
    player = play("--speak --play solitaire --deal 1")
    heard(player, "select " * 25 + "wait select wait")
    assert player.scene == "review"
    rows = [words for words in heard(player, "read-next " * 14).split(" | ") if words.startswith("Row ")]
    cards = [card for row in rows[:5] for card in row.partition(": ")[2].split(", ") if card != "empty"]
    assert len(cards) == len(set(cards)) > 0


def test_the_list_of_keys_gives_each_key_once(play):
    keys = [
        words.partition(":")[0] for words in heard(play("--speak --play attack"), "say-keys").split(" | ")
    ]
    assert keys.count("Esc") == 1


@pytest.mark.parametrize(
    ("code", "written"), [("de", "Karo-König, 25 Karten"), ("pt-BR", "Já"), ("es", "Júntala"), ("fr", "Qu'à")]
)
def test_a_word_that_begins_like_a_rank_stays_a_word(tmp_path, code, written):
    with speaking(languages.load(code, tmp_path)[0]):
        assert spoken(written) == written


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("10-10-5", "Ten, Ten, Five"),
        ("K-K", "King, King"),
        ("2027-10-10", "2027-10-10"),
        ("Average, -", "Average, none"),
        ("English, ✓, 1 of 9", "English, chosen, 1 of 9"),
    ],
)
def test_figures_and_marks_that_a_voice_would_garble(written, said):
    assert spoken(written).lower() == said.lower()
