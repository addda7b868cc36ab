from itertools import combinations
from statistics import fmean

import pytest

from game.advice.solitaire.odds import mean_score
from game.rules.bits import bit_set
from game.rules.cards import parse_cards
from game.rules.hands import classify
from game.rules.scoring import TABLES

POINTS = TABLES["classic"].points
UNSEEN = parse_cards("2h 3h 4h 5h 9s 9h Tc Td Ts Jc Js Qs Qd Ks Ah")


@pytest.mark.parametrize(
    "held", ["", "As", "Th", "Th Jh", "As Kd", "9c 9d", "Qc Qh Jd", "6h 7h 8h", "9c 9d Jd Jh"]
)
def test_a_lines_mean_matches_brute_force(held):
    cards = parse_cards(held)
    exact = fmean(POINTS[classify(cards + rest)] for rest in combinations(UNSEEN, 5 - len(cards)))
    assert mean_score(POINTS, bit_set(cards), bit_set(UNSEEN)) == pytest.approx(exact)
