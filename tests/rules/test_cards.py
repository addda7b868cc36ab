import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import DECK, JOKER, card_label, card_names, parse_cards
from game.rules.errors import CardError


@pytest.mark.parametrize(
    "typed",
    [
        "As Th 2c",
        "as,10H , 2C",
        "A♠ 10♥ 2♣",
        "A♠\ufe0f\u00a010♥\ufe0f\t2♧\r\n",
        "\ufeff\u201cAS TH 2c\u201d",
        "\uff21s \uff11\uff10h; 2c",
    ],
)
def test_cards_are_read_as_people_type_them(typed):
    assert card_names(parse_cards(typed)) == "As Th 2c"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("As 1h", "'1h' is not a card"),
        ("As a♠", "As appears twice"),
        ("Jk", "only Joker Poker"),
        ("AsKd", "AsKd"),
    ],
)
def test_a_wrong_list_names_its_cause(typed, cause):
    with pytest.raises(CardError, match=cause):
        parse_cards(typed)


def test_every_card_reads_back_from_its_name_and_its_label():
    deck = (*DECK, JOKER)
    assert parse_cards(card_names(deck), deck) == deck
    assert parse_cards(" ".join(map(card_label, deck)), deck) == deck


@given(st.text("AKQJT1023456789cdhsk♠♥, ") | st.text())
def test_any_text_gives_different_cards_or_a_message(text):
    try:
        cards = parse_cards(text)
    except CardError as error:
        assert len(str(error)) < 300
    else:
        assert len(set(cards)) == len(cards) and set(cards) <= set(DECK)
