from statistics import fmean

import pytest
from msgspec.structs import replace

from build.bench.solitaire_players import computer_game
from game.advice.solitaire import annealing, arranger, search
from game.advice.solitaire.computer import best_move, play_out
from game.rules.cards import DECK, parse_cards
from game.rules.solitaire import MODES, parse_move

# With its last cell empty, this grid wants a heart for its last row.
NEARLY_FULL = "2c 3d 4s 6c 7d  8s 9c Jd Qs Kc  3c 4d 6s 7c 8d  9s Jc Qd Ks 2d  2h 5h 9h Jh"


def ending(mode, first, last, *texts):
    game = MODES[mode].dealt(1, parse_cards(f"{first} {NEARLY_FULL} {last}"))
    return game.play_all(map(parse_move, texts)).place(*range(24))


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (ending("waste", "", "Tc"), "discard"),
        (ending("waste", "", "Kh"), "place 24"),
        (ending("waste", "As Ac Ad Ts Td", "Tc", *["discard"] * 5), "place 24"),
        (ending("reserve", "", "Tc"), "reserve"),
        (ending("reserve", "Kh", "Tc", "reserve"), "take 24"),
        (ending("reserve", "As Ac Ad Ts 5s", "Tc", *["reserve"] * 5), "take 24"),
    ],
)
def test_the_last_cell_waits_for_a_good_card_while_it_can(game, move):
    assert best_move(game) == parse_move(move)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["waste", "reserve"])
def test_the_cards_to_come_change_no_move(mode):
    for game in list(play_out(MODES[mode].dealt(3)))[8:-1:4]:
        seen = game.cards[: game.cards.index(game.card) + 1]
        others = [card for card in reversed(DECK) if card not in seen]
        assert best_move(replace(game, cards=(*seen, *others))) == best_move(game)


@pytest.mark.stress
@pytest.mark.parametrize("mode", ["waste", "reserve"])
def test_putting_cards_aside_pays(mode, monkeypatch):
    monkeypatch.setattr(search, "SHORTLIST", 1)
    gains = [computer_game(mode, deal)[0] - computer_game("american", deal)[0] for deal in range(1, 13)]
    assert fmean(gains) > 10


@pytest.mark.slow
def test_shuffle_hints_lead_to_one_score_from_anywhere_and_then_say_done():
    start = MODES["shuffle"].dealt(1)
    *steps, end = play_out(start)
    assert end.score == 182 and len(steps) < 20
    meddled = steps[5].play(parse_move("switch 0 13"))
    assert list(play_out(meddled))[-1].score == end.score


def test_a_shuffle_hint_never_spoils_a_grid_that_is_better_than_the_computers(monkeypatch):
    monkeypatch.setattr(annealing, "SWEEPS", 1)
    monkeypatch.setattr(arranger, "_last_arranged", {})
    royals = " ".join(rank + suit for suit in "cdhs" for rank in "TJQKA") + " 2c 3c 4c 5c 6c"
    game = MODES["shuffle"].dealt(1, parse_cards(royals))
    assert best_move(game) == parse_move("done")
    assert best_move(game.play(parse_move("switch 0 1"))) == parse_move("switch 0 1")
