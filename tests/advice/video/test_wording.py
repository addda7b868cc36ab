import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advice.video import analyse, describe, explain
from game.rules.cards import parse_cards
from game.storage.tables import built_in
from game.ui.fitting import wrapped
from game.ui.font import SMALL
from game.words.holds import hold_words
from game.words.lessons import finding_words
from game.words.styles import OPENING

NARROWEST = 230  # the room under the cards, which has two lines


def position(mode, held, thrown):
    table = built_in(mode)
    return table, parse_cards(f"{held} {thrown}", table.deck), frozenset(range(len(held.split())))


@pytest.mark.parametrize(
    ("mode", "held", "thrown", "words"),
    [
        ("jacks", "", "2c 4d 7h 9s Tc", "five new cards"),
        ("jacks", "Ac", "4d 7h 9s Tc", "a lone ace"),
        ("jacks", "Jc Jd", "7h 9s Tc", "a high pair"),
        ("joker", "Jc Jd", "7h 9s Tc", "a low pair"),
        ("deuces", "Jc Jd", "7h 9s Tc", "a pair of jacks"),
        ("jacks", "4c 4d Ah", "9s Tc", "a pair and an odd card"),
        ("jacks", "4c 4d 9h 9s", "Tc", "two pair"),
        ("double-double", "Ac Ad Ah 3s", "Tc", "three aces and the 3♠"),
        ("double-double", "Ah Ad As Ac 9d", "", "four aces and the 9♦"),
        ("jacks", "Ac Ad Ah 3s", "Tc", "three aces and an odd card"),
        ("jacks", "Kc Qd", "7h 9s 2c", "two high cards"),
        ("jacks", "Kc Qd 7h", "9s 2c", "two high cards, one low"),
        ("jacks", "Kc Qc Tc", "9s 2d", "three cards of a royal flush"),
        ("jacks", "Ac 2c 5c", "9s 9d", "three cards of a straight flush"),
        ("jacks", "Kc 9c 5c 2c", "9d", "four cards of a flush"),
        ("jacks", "5c 6d 7h 8s", "Kd", "four cards in a row"),
        ("jacks", "5c 6d 7h 9s", "Kd", "four cards of a straight"),
        ("jacks", "Ac 2d 3h 4s", "9d", "four cards of a straight"),
        ("deuces", "3c 4d 5h 6s", "Kd", "four cards of a straight"),
        ("jacks", "5c 6d 7h 8s 9d", "", "a straight"),
        ("jacks", "5c 6d 7h 8s Kd", "", "five unmatched cards"),
        ("deuces", "2c", "4d 7h 9s Kc", "a lone deuce"),
        ("deuces", "2c 2d", "7h 9s Kc", "two deuces"),
        ("deuces", "2c 7d 7h", "9s Kc", "three of a kind"),
        ("deuces", "2c Kd Qd Td", "4s", "four cards of a wild royal flush"),
        ("deuces", "2c 7d 7h 9s 9c", "", "a full house"),
        ("joker", "Jk", "4d 7h 9s Qc", "the joker"),
        ("joker", "Jk Ad", "7h 9s 3c", "the joker and an ace"),
        ("joker", "Jk 7d 8h 9s", "2c", "four cards of a straight"),
    ],
)
def test_a_hold_in_words(mode, held, thrown, words):
    holding = describe(*position(mode, held, thrown))
    assert (hold_words(holding), hold_words(holding, OPENING)) == (words, words[0].upper() + words[1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "held", "thrown", "reason"),
    [
        ("jacks", "4h 4c", "7h 9h Kh", "Four cards of a flush beat a low pair here"),
        ("jacks", "4h 4c Ad", "7s 9h", "A low pair beats a pair and an odd card here"),
        ("jacks", "Tc", "2c 4d 7h 9s", "Five new cards beat a lone ten here"),
        ("jacks", "As Qd", "Jh 9c 4h", "Keeping J♥, not A♠, makes a straight more often"),
        ("jacks", "8h Ts Jc Qd", "Ah", "Keeping A♥, not 8♥, makes jacks or better more often"),
        ("double-double", "Kc Ks", "As Ac Td", "A pair of aces beats a pair of kings here"),
        ("double-double", "Ah Ad As Ac 9d", "", "Draw for a 2, 3 or 4, to go with four aces"),
        ("double-double", "3h 3d 3s 3c 9d", "", "Draw for a 2, 4 or A, to go with four threes"),
        ("bonus-deuces", "2h 2d 2s 2c 9d", "", "Draw for an ace, to go with four deuces"),
        ("double-double", "Ah Ad As 9c 9d", "", "Three aces beat a full house here"),
        ("double-double", "Ah Ad 9s 9c", "4d", "A pair of aces beats two pair here"),
        ("deuces", "2h 2d 2s 9c 9d", "", "Three deuces beat five nines here"),
    ],
)
def test_a_mistake_in_words(mode, held, thrown, reason):
    table, cards, positions = position(mode, held, thrown)
    assert finding_words(explain(table, cards, analyse(table, cards)[0].positions, positions)) == reason


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["double-double", "deuces", "bonus-deuces", "joker"])
@given(data=st.data())
def test_every_hold_has_words_that_fit_and_tell_it_from_the_best(mode, data):
    table = built_in(mode)
    some_deck = st.sampled_from([table.deck, (*table.deck[:8], *table.deck[40:])])
    cards = data.draw(st.lists(st.sampled_from(data.draw(some_deck)), min_size=5, max_size=5, unique=True))
    holds = analyse(table, cards)
    for hold in holds:
        words = hold_words(describe(table, cards, hold.positions))
        assert words and SMALL.width(f"Best: {words}") <= NARROWEST
        if hold.ev < holds[0].ev:
            reason = finding_words(explain(table, cards, holds[0].positions, hold.positions))
            assert len(wrapped(f"{reason}. This hold costs $123.45", NARROWEST)) <= 2
            assert reason.lower() not in (f"{words} beats {words} here", f"{words} beat {words} here")
