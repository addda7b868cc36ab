import os
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import deals
from game.rules.cards import DECK, JOKER, card_names


@pytest.mark.parametrize(
    ("deal", "shuffle", "first_cards"),
    [
        (1, 0, "Kd Ts Qh 9s 5d 5c Td 4h 4c Ah 8d Tc Jc 4d Ac Kh Qs 6c 7h 6d 8h 7c Jd Th 2s"),
        (4127, 0, "4s 5s Kh 4d 8d Ts 6h 9h 7s Ah 8c 3h 2h As Ad Jh Ks 7d 3c 8h 7h Th 9s 6c 5d"),
        (20270131, 1, "9s 5s 2c 3s 9c As 5d 6d 4h 6s 8d 3c 9h Ks 4d Jd Ts Qc Th 6h Kd 4s 2h 6c 8s"),
        (999_999_999, 2, "Td As 5s 6c Th 9d 8h Ac 3c Jc 7d 5d Ts Tc 7s Ad Ks Jh Ah 2s 2h 3h 9s 6h 7h"),
    ],
)
def test_a_deal_number_means_these_cards_for_ever(deal, shuffle, first_cards):
    assert card_names(deals.numbered_deck(deal, shuffle)[:25]) == first_cards


def test_a_deal_with_the_joker_is_pinned_too():
    assert card_names(deals.numbered_deck(1, 0, (*DECK, JOKER))[9:19]) == "4s 9s 8s Ts 5s Ac 9c Qd Kh Jk"


@given(st.integers(1, deals.LAST_DEAL), st.integers(0, 10**6), st.lists(st.sampled_from(DECK), unique=True))
def test_no_card_comes_twice(deal, shuffle, top):
    deck = deals.stacked(top, deals.numbered_deck(deal, shuffle))
    assert sorted(deck) == list(DECK)
    assert list(deck[: len(top)]) == top


def test_neighbouring_deals_give_every_order_equally_often():
    orders = Counter(deals.numbered_deck(deal, 0, (0, 1, 2, 3)) for deal in range(1, 12_001))
    assert len(orders) == 24
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert chi_squared < 50  # 23 degrees of freedom, p = 0.001


def test_the_system_entropy_decides_every_position(monkeypatch):
    words = iter(range(51, 0, -1))  # each time, the last of the cards that are left
    monkeypatch.setattr(os, "urandom", lambda size: next(words).to_bytes(size, "little"))
    assert deals.entropy_deck() == (51, *range(51))
    assert next(words, None) is None
