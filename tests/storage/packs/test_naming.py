import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cues import Cue
from game.rules.cards import DECK, JOKER, card_name
from game.storage.packs.naming import picture_meaning, sound_meaning

WORDS = dict(zip("23456789TJQKA", [*map(str, range(2, 11)), "jack", "queen", "king", "ace"], strict=True))
NUMBERS = dict(zip("A23456789TJQK", range(1, 14), strict=True))
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


@pytest.mark.parametrize(
    "scheme",
    [
        "{letter}{s}",
        "{label}{s}",
        "{s}{label}",
        "{word}_of_{suit}",
        "{word} of {suit}2",
        "card{suit}{label}",
        "card_{suit}_{number:02}",
        "{number:02}{s}",
        "{s}{number}",
        "English_pattern_{word}_of_{suit}",
        "{label}{s}@2x",
        "{label}-{s} (1)",
    ],
)
@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
def test_every_card_in_every_usual_scheme(scheme, case):
    for name in map(card_name, DECK):
        letter, s = name
        parts = {"word": WORDS[letter], "number": NUMBERS[letter], "suit": SUITS[s].title()}
        stem = case(scheme.format(letter=letter, s=s, label=letter.replace("T", "10"), **parts))
        assert picture_meaning(stem).key == name, stem


@pytest.mark.parametrize(
    ("key", "stems"),
    [
        ("Jk", ["Jk", "JOKER", "red_joker", "cardJoker", "joker2", "1J", "01z"]),
        ("back", ["back", "Back01", "cardBack_blue2", "red_back", "BACKSIDE", "2B"]),
        ("Th", ["0H", "10♥", "ten-of-hearts", "heart_10"]),
        ("As", ["spades_14", "AceOfSpades"]),
    ],
)
def test_other_names(key, stems):
    assert [picture_meaning(stem).key for stem in stems] == [key] * len(stems)


@pytest.mark.parametrize(
    "stem",
    ["Thumbs", "background", "cards", "cards2", "bottom01", "shadow13", "l01", "15s", "hearts", "", "ace"],
)
def test_strays_are_no_cards(stem):
    assert picture_meaning(stem) is None


def test_sounds_are_named_by_event():
    assert [sound_meaning(cue.upper()).key for cue in Cue] == list(Cue)
    assert {sound_meaning(stem).key for stem in ("big_win", "BigWin", "Big Win", "07 big-win")} == {"big-win"}
    assert sound_meaning("window") is None


@given(st.text() | st.text("10 aAsShHjJkK_♠of\udcff"))
def test_any_name_means_a_known_thing_or_nothing(stem):
    picture, sound = picture_meaning(stem, "hearts"), sound_meaning(stem)
    assert picture is None or picture.key in {"back", *map(card_name, (*DECK, JOKER))}
    assert sound is None or sound.key in list(Cue)
