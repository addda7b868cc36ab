import pytest

from game.rules.cards import parse_card, parse_cards
from game.rules.errors import IllegalMoveError
from game.rules.scoring import TABLES
from game.rules.solitaire import MODES, Solitaire, move_text, parse_move

START = Solitaire.dealt(TABLES["classic"], 1)


def test_a_game_comes_back_from_the_text_of_its_moves():
    game = START.place(12).place(0)
    texts = [move_text(move) for move in game.moves]
    assert texts == ["place 12", "place 0"]
    assert START.play_all(map(parse_move, texts)) == game


@pytest.mark.parametrize(
    "text", ["", "place", "place x", "place -1", "place 25", "place 2500", "place 1 2", "fold"]
)
def test_any_other_text_is_an_illegal_move(text):
    with pytest.raises(IllegalMoveError):
        START.play(parse_move(text))


def played(mode, *texts, top="As Ks Qs Js Ts 9s 8s"):
    return MODES[mode].dealt(1, parse_cards(top)).play_all(map(parse_move, texts))


def test_waste_throws_five_cards_away_and_no_more():
    game = played("waste", "discard", "place 3", *["discard"] * 4)
    assert (game.discards, game.grid[3], game.card) == (0, *parse_cards("Ks 8s"))
    assert (game.undo().discards, game.undo().card) == (1, parse_card("9s"))
    with pytest.raises(IllegalMoveError, match="no discards"):
        game.play(parse_move("discard"))


def test_the_reserve_gives_back_its_top_card_and_keeps_the_current_one():
    game = played("reserve", "reserve", "reserve", "take 7")
    assert (game.grid[7], game.aside, game.card) == (parse_card("Ks"), parse_cards("As"), parse_card("Qs"))
    assert game.undo().aside == parse_cards("As Ks")


@pytest.mark.parametrize(
    ("mode", "texts"),
    [
        ("reserve", ["take 0"]),
        ("reserve", ["reserve"] * 6),
        ("reserve", ["reserve", "place 0", "take 0"]),
        ("reserve", ["discard"]),
        ("waste", ["discard", "take 0"]),
        ("american", ["discard"]),
        ("shuffle", ["place 0"]),
        ("shuffle", ["switch 3 3"]),
        ("shuffle", ["switch 3 25"]),
        ("shuffle", ["done", "switch 0 1"]),
    ],
)
def test_the_last_of_these_moves_is_illegal(mode, texts):
    game = played(mode, *texts[:-1])
    with pytest.raises(IllegalMoveError):
        game.play(parse_move(texts[-1]))


@pytest.mark.parametrize(("mode", "aside"), [("waste", "discard"), ("reserve", "reserve")])
def test_thirty_cards_are_enough_and_the_full_grid_ends_the_game(mode, aside):
    game = played(mode, *[aside] * 5).place(*range(25))
    assert game.over and game.card is None
    assert (*game.aside, *game.grid) == game.cards and len(set(game.cards)) == 30


def test_shuffle_deals_the_standard_cards_face_up_and_ends_at_done():
    game = played("shuffle", "switch 0 24")
    cards = played("american").cards
    assert game.grid == (cards[24], *cards[1:24], cards[0]) and not game.over
    assert game.undo().grid == cards and game.undo().score >= 100
    assert game.play(parse_move("done")).over
