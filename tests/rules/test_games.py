import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import scene
from game.rules import attack
from game.rules.attack import ADJACENT, ANY, MODES, SLIDER, Attack, deal_round
from game.rules.cards import card_names, parse_cards
from game.rules.deals import numbered_deck
from game.rules.errors import IllegalMoveError
from game.rules.purse import Purse
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from game.rules.video import VideoHand
from game.storage.tables import BUILT_IN, built_in

# Rows: four royal flushes and a straight. Columns: five fours of a kind. The falling diagonal: a straight.
ROYALS = " ".join(rank + suit for suit in "cdhs" for rank in "TJQKA") + " 5c 8d 7h 6s 9c"
DEALS = st.integers(1, 10**9 - 1)


@pytest.mark.parametrize(
    ("mode", "score"),
    [("classic", 4 * 500 + 120 + 5 * 160 + 120), ("american", 400 + 15 + 250), ("english", 120 + 12 + 80)],
)
def test_solitaire_scores_its_lines(mode, score):
    cards = parse_cards(ROYALS)
    assert Solitaire(TABLES[mode], cards).place(*range(25)).score == score


def test_a_solitaire_line_scores_only_when_its_fifth_card_lands():
    game = Solitaire.dealt(TABLES["classic"], 1, parse_cards("8c 8d 8h 8s 2c"))
    for cell in (20, 16, 12, 8):
        game = game.place(cell)
    assert (game.score, game.place(4).score, game.place(4).undo()) == (0, 160, game)
    for cell in (20, 25, -1):
        with pytest.raises(IllegalMoveError):
            game.place(cell)


@given(DEALS, st.permutations(range(25)))
def test_a_solitaire_grid_holds_the_cards_dealt(deal, cells):
    game = Solitaire.dealt(TABLES["classic"], deal)
    for cell in cells:
        card, game = game.card, game.place(cell)
        assert game.grid[cell] == card
    assert game.over and game.card is None and len(set(game.grid)) == 25


@given(st.sampled_from(BUILT_IN).map(built_in), DEALS, st.sets(st.integers(0, 4)))
def test_a_draw_keeps_what_is_held_and_brings_no_discard_back(table, deal, held):
    hand = VideoHand.dealt(table, 5, numbered_deck(deal, 0, table.deck))
    for position in held:
        hand = hand.toggle(position)
    drawn = hand.draw()
    assert len(set(drawn.cards)) == 5
    assert [card in hand.cards for card in drawn.cards] == [position in held for position in range(5)]
    assert hand.pay == 0
    with pytest.raises(IllegalMoveError):
        drawn.draw()


def test_bets_stay_within_the_cash():
    assert [Purse(cash, 25).ready().bet for cash in (100, 24, 4, 1)] == [25, 10, 2, 1]
    assert [Purse(24, 10).with_next_bet(1, wrap=wrap).bet for wrap in (True, False)] == [1, 10]
    assert Purse(100, 1).with_next_bet(-1, wrap=False).bet == 1
    assert Purse(0, 25, 3).ready() == Purse(100, 25, 4)


def test_slider_arrows_wrap():
    assert attack.apply_move(range(20), ("row", 1))[5:10] == (9, 5, 6, 7, 8)
    assert attack.apply_move(range(20), ("column", 2))[2::5] == (17, 2, 7, 12)


@pytest.mark.parametrize(
    ("move", "levels"),
    [
        (("switch", 3, 4), [ANY, ADJACENT]),
        (("switch", 3, 8), [ANY, ADJACENT]),
        (("switch", 4, 5), [ANY]),
        (("switch", 0, 6), [ANY]),
        (("switch", 2, 2), []),
        (("switch", 0, 20), []),
        (("row", 3), [SLIDER]),
        (("row", 4), []),
        (("column", 4), [SLIDER]),
    ],
)
def test_each_level_has_its_own_moves(move, levels):
    assert [level for level in (ANY, ADJACENT, SLIDER) if attack.is_legal(level, move)] == levels


MOVES = st.tuples(st.just("switch"), st.integers(0, 19), st.integers(0, 19)) | st.tuples(
    st.sampled_from(["row", "column"]), st.integers(0, 4)
)


@given(st.sampled_from(list(MODES.values())), DEALS, st.lists(MOVES))
def test_moves_only_permute_the_cards(mode, deal, moves):
    game = Attack(mode, deal, (deal_round(mode, deal, 0),)).start()
    legal = [move for move in moves if attack.is_legal(game.round.level, move)]
    for move in legal:
        game = game.move(move)
    assert sorted(game.round.grid) == sorted(set(game.round.dealt))
    assert game.total_switches == len(legal)


def test_a_tournament_runs_out_each_levels_clock():
    mode = MODES["tournament"]
    game, seconds = Attack(mode, 1, (deal_round(mode, 1, 0, parse_cards(ROYALS)),)), []
    assert card_names(game.round.grid) == ROYALS[:59]
    while game.phase != "over":
        game, steps = (game.next_round() if seconds else game).start(), 0
        assert game.pause().tick() == game.pause()
        while game.phase == "playing":
            game, steps = game.tick(), steps + 1
        seconds.append(steps / scene.STEPS_PER_SECOND)
    assert seconds == [90, 120, 180]
    assert game.rounds[0].score == 2000


def test_stars_follow_the_share_of_the_best():
    assert [attack.stars(score, 200) for score in (90, 100, 140, 150, 190, 200)] == [0, 1, 1, 2, 2, 3]
