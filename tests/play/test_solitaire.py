"""Poker Solitaire as it is played. `choose` uses the wheel alone."""

import random

import pytest

from build.screenshots.moves import FOUR_ROYALS, play_solitaire
from game.advice.solitaire import advise
from game.rules.scoring import TABLES
from game.rules.solitaire import Solitaire
from tests.scenes.checks import out_of_reach
from tests.support import sweep


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "score"), [("classic", 3040), ("american", 665), ("english", 212)])
def test_a_whole_game_by_wheel(play, mode, score):
    player = play(f"--play solitaire --mode {mode} --cards '{FOUR_ROYALS} 5c 8d 7h 6s 9c'")
    player.choose(*(f"cell-{cell}" for cell in range(25)))
    game = player.game
    assert (game["over"], game["card"], game["score"], game["high"]) == (True, None, score, score)
    assert {"computer", "go"} <= set(player.look()["targets"])
    player.choose("go")
    assert player.game["grid"] == [None] * 25
    assert play(f"--play solitaire --mode {mode}").game["high"] == 0  # practice leaves no trace


def test_a_finished_line_is_named(play):
    player = play("--play solitaire --cards '2h 9h 4h Jh Kh'")
    player.choose(*(f"cell-{cell}" for cell in range(5, 10)))
    assert player.game["score"] == 50
    assert "Flush +50" not in player.text
    player.wait(1)
    assert "Row 2: Flush +50" in player.text


def test_a_game_comes_back_and_another_mode_does_not_lose_it(play):
    player = play("--play solitaire --deal 5")
    player.do("select select select")
    before = player.game
    assert play("--play solitaire --mode english").game["grid"] == [None] * 25
    assert play("--play solitaire").game["mode"] == "english"
    assert play("--play solitaire --mode classic").game == before


def test_new_game_can_be_taken_back(play):
    player = play("--play solitaire --deal 5")
    player.do("select select")
    before = player.game
    player.choose("menu", "new")
    assert player.game["deal"] != 5
    player.choose("menu", "restore")
    assert player.game == before


@pytest.mark.slow
@pytest.mark.parametrize("help_taken", ["select undo", "hint", "replay"])
def test_an_assisted_score_counts_as_high_but_not_as_unassisted(play, help_taken):
    player = play("--play solitaire --deal 5")
    if help_taken == "replay":
        player.choose("cell-0", "menu", "replay")
    else:
        player.do(help_taken)
    player.choose(*(f"cell-{cell}" for cell in range(25)))
    tally = player.context.profile.solitaire.statistics["classic"]
    assert (tally.games, tally.high, tally.high_unassisted) == (1, player.game["score"], 0)
    player.wait(10)
    assert tally.high > 0 and "(assisted)" in player.text


def test_undo_takes_cards_back_one_by_one_and_says_when_it_cannot(play):
    player = play("--play solitaire --deal 1")
    player.choose("cell-3", "cell-9", "undo")
    assert (player.game["card"], player.game["grid"][9], player.focus) == ("Ts", None, "undo")
    player.do("select undo")
    assert player.game["grid"] == [None] * 25
    assert "Nothing to undo yet" in player.text


def test_the_hint_is_the_advisors_and_shows_only_when_asked(play):
    player = play("--play solitaire --deal 9")
    player.choose("cell-0", "cell-7")
    player.wait(1)
    assert player.game["hint"] is None
    player.choose("hint")
    player.wait(0)
    game = Solitaire.dealt(TABLES["classic"], 9).place(0).place(7)
    assert player.game["hint"] == advise(game.table, game.grid, game.card).cell
    assert player.focus == f"cell-{player.game['hint']}"
    player.press("select")
    assert player.game["hint"] is None


def test_a_hint_that_comes_too_late_is_dropped(play):
    player = play("--play solitaire --deal 9")
    player.do("hint select")
    player.wait(1)
    assert player.game["hint"] is None


@pytest.mark.slow
def test_computer_play_keeps_pace_is_counted_once_and_leaves_the_high_score(play):
    player = play("--play solitaire --deal 9")
    player.do("select " * 25)
    mine = player.game
    player.tap("computer")
    player.wait(6)
    assert 8 <= 25 - player.game["computer"]["grid"].count(None) <= 12
    player.choose("faster")
    player.wait(5)
    theirs = player.game["computer"]
    assert sorted(theirs["grid"]) == sorted(mine["grid"]) and theirs["score"] > mine["score"]
    assert f"You lose by {theirs['score'] - mine['score']}" in player.text
    player.choose("back", "review", "computer", "go")  # watched again, and skipped
    assert player.game == {**mine, "computer": theirs}
    assert player.context.profile.solitaire.statistics["classic"].losses == 1


@pytest.mark.slow
def test_review_goes_to_the_three_costliest_and_its_sums_add_up(play):
    player = play("--play solitaire --deal 9")
    play_solitaire(player, 25, sloppy=12)
    player.choose("review")
    for title in ("BIGGEST MISS", "SECOND BIGGEST", "THIRD BIGGEST"):
        assert title in player.look()["text"] and "was better" in " ".join(player.look()["text"])
        player.press("select")
    text = player.look()["text"]
    names = "Computer's average", "Luck of the cards", "Your choices", "Your score"
    *parts, score = (int(text[text.index(name) - 1]) for name in names)
    assert sum(parts) == score == player.game["score"]
    player.press("select")
    assert player.scene == "solitaire"
    player.choose("review")
    player.do("select select select prev")
    assert "Card 25 of 25" in player.text and "best cell" in " ".join(player.look()["text"])


def test_a_click_on_a_placed_card_says_why_nothing_happens(play):
    player = play("--play solitaire --deal 9")
    x, y, *_ = player.look()["targets"]["cell-3"]
    player.click(x, y)
    player.click(x, y)
    assert player.game["grid"].count(None) == 24 and "That cell is taken" in player.text


def test_a_deal_number_is_entered_by_wheel(play):
    player = play("--play solitaire --mode american")
    player.choose("menu", "deal", "key-0", "go")
    assert "Deal numbers start at 1" in player.text
    player.choose("delete", "key-4", "key-1", "key-2", "key-7", "go")
    assert (player.game["deal"], player.game["card"], player.game["mode"]) == (4127, "4s", "american")


def test_a_tip_is_shown_once_and_takes_no_press(play):
    player = play("--play solitaire")
    assert "Make a poker hand" in player.text
    player.press("select")
    assert player.game["grid"].count(None) == 24
    assert "Make a poker hand" not in play("--play solitaire --deal 2").text


def test_the_d_pad_keeps_to_its_row_or_column_over_a_placed_card(play):
    player = play("--play solitaire --deal 1")
    player.press("select")
    stops = []
    for direction in ("left", "right", "up", "left", "down", "up"):
        player.press(direction)
        stops.append(int(player.focus[5:]))
    assert stops == [11, 13, 8, 7, 17, 7]


@pytest.mark.slow
@pytest.mark.parametrize("size", sweep(["240x240", "480x800", "1280x720"], "240x240"))
def test_the_d_pad_reaches_every_cell_of_any_grid(play, size):
    player, chance = play("--play solitaire --cards As", size), random.Random(size)
    for _ in range(12):
        for cell in chance.sample(range(25), 25):
            assert not out_of_reach(player.context.stack.top), player.game["grid"]
            player.choose(f"cell-{cell}")
        player.press("go")


def test_practice_stays_practice_until_it_is_left(play):
    play("--play solitaire --deal 5").do("select select select")
    player = play("--play solitaire --cards As")
    for way in (["new"], ["mode", "english"], ["deal", "key-5", "go"]):
        player.choose("cell-0", "menu", *way, "cell-1")
        assert "practice" in player.text
    player.choose("menu", "leave")
    assert (player.game["deal"], player.game["grid"].count(None)) == (5, 22)


def test_a_game_is_assisted_once_its_deal_has_been_played_beside_it(play):
    player = play("--play solitaire --deal daily")
    player.choose("cell-0", "menu", "replay", "cell-1")
    game = play("--play solitaire --deal daily").game
    assert game["grid"][0] and game["assisted"]


def test_by_wheel_a_hint_is_a_long_press_a_notch_and_a_press_away(play):
    player = play("--play solitaire --deal 9")
    player.do("next back next select")
    player.wait(0)
    assert player.focus == f"cell-{player.game['hint']}" and player.game["assisted"]
    player.do("select " * 25 + "menu")
    assert "hint" not in player.look()["targets"]


def test_the_wheel_walks_the_menu_from_resume_down(play):
    player = play("--play solitaire --deal 9")
    player.do("menu")
    for row in (
        "resume",
        "hint",
        "new",
        "replay",
        "deal",
        "mode",
        "statistics",
        "settings",
        "help",
        "title",
        "quit",
    ):
        assert player.focus == row
        player.do("next")


def figure(player, caption):
    text = player.look()["text"]
    return text[text.index(caption) + 1]


def test_the_score_counts_only_after_the_line_has_been_shown_and_a_press_cuts_that_short(play):
    player = play("--play solitaire --cards '2h 9h 4h Jh Kh'")
    player.choose(*(f"cell-{cell}" for cell in range(5)))
    player.wait(0.2)
    assert figure(player, "SCORE") == "0"
    player.press("select")
    assert figure(player, "SCORE") == "50" and player.game["grid"].count(None) == 19


def test_the_results_come_after_the_last_card_and_give_nothing_away_before(play):
    player = play("--play solitaire --deal 9", "1280x720")
    player.do("select " * 25)
    score = str(player.game["score"])
    assert player.focus == "review" and player.game["high"] == player.game["score"]
    player.wait(0.4)
    assert figure(player, "SCORE") != score and "Undo" not in player.text
    assert "BEST" not in player.text and "high score" not in player.text.lower()
    player.wait(10)
    assert {"Next: pass Pip", "Scores about 259", "New high score", score} <= set(player.look()["text"])
    assert not player.context.stack.top.motion.moving


@pytest.mark.slow
def test_a_finished_game_can_be_reviewed_after_a_restart(play):
    player = play("--play solitaire --deal 9")
    player.do("select " * 25)
    score = player.game["score"]
    player = play("--play solitaire")
    assert "review your last game" in player.text
    player.choose("menu", "review")
    player.do("select select select")
    text = player.look()["text"]
    assert player.scene == "review" and text[text.index("Your score") - 1] == str(score)
