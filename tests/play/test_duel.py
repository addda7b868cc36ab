"""A Duel on screen. `choose` uses the wheel alone."""

import json
import random

import pytest

from game.rules.cards import card_names
from game.rules.deals import numbered_deck
from game.storage.solitaire import SolitaireRecord
from tests.scenes.checks import layout_faults

DUEL = "--play solitaire --mode duel"


def placed(player):
    return 25 - player.game["grid"].count(None)


def finish(player):
    while not player.game["over"]:
        player.press("select")


def test_a_sitting_from_the_title_screen(play):
    player = play()
    player.choose("solitaire-mode", "duel", "computer")
    assert (player.scene, player.game["mode"], player.game["turn"]) == ("solitaire", "duel", "rows")
    assert placed(player) == 1 and player.game["grid"][12]
    finish(player)
    player.wait(20)
    rows, columns = player.game["scores"].values()
    assert f"You lose by {columns - rows}" in player.text and "0-1" in player.text
    player.choose("go")
    assert (placed(player), player.game["turn"]) == (2, "rows")  # the computer began
    finish(player)
    assert player.game["sitting"] == {"rows": 0, "columns": 2}
    player.press("go")
    assert placed(player) == 1
    profile = play().context.profile
    record = profile.record(SolitaireRecord)
    assert (record.statistics, record.finished, record.daily) == ({}, None, {})


def test_the_choice_of_opponent_is_remembered(play):
    player = play()
    player.choose("solitaire-mode", "duel", "friend")
    finish(player)
    player = play()
    player.choose("solitaire-mode", "duel")
    assert player.focus == "friend"
    player = play("--play solitaire")
    assert (player.game["opponent"], player.game["turn"], placed(player)) == ("friend", "columns", 1)
    assert play(DUEL).game["opponent"] == "friend"  # it waits, though it is not begun
    assert play(f"{DUEL} --deal 3").game["opponent"] == "computer"


def test_the_ending_counts_the_rows_and_then_the_columns(play):
    player = play(f"{DUEL} --players 2 --deal 1 --cards '9c 9d 9h 9s 2c 2d 2h 2s'")
    player.choose(*(f"cell-{cell}" for cell in (10, 11, 13, 14, 4, 9, 19)))
    finish(player)
    rows, columns = map(str, player.game["scores"].values())
    seen = []
    for _ in range(60):
        player.wait(0.2)
        if "GAMES" in (text := player.look()["text"]):
            seen.append((text[text.index("ROWS") + 1], text[text.index("COLUMNS") + 1]))
    assert (seen[0], seen[-1]) == (("0", "0"), (rows, columns)) and (rows, "0") in seen
    assert columns != "0"


def test_the_screen_says_who_wins_a_tie(play):
    play(f"{DUEL} --players 2")  # the first game has a tip instead
    player = play(f"{DUEL} --players 2 --deal 4")
    assert "Columns win a tie" in player.text
    player.choose("menu", "new")
    assert "Rows win a tie" in player.text


def test_undo_takes_back_one_card_between_friends(play):
    player = play(f"{DUEL} --players 2 --deal 4")
    player.do("select select")
    before = player.game
    player.do("select undo undo")
    assert player.game == before | {"assisted": True}
    player = play("--play solitaire")
    player.press("undo")
    assert placed(player) == 3
    player.do("select undo")
    assert placed(player) == 3


def test_against_the_computer_there_is_no_undo_and_no_hint(play):
    player = play(f"{DUEL} --deal 4")
    player.press("select")
    before = player.game
    player.do("hint undo")
    assert player.game == before and "only between friends" in player.text
    assert not {"hint", "undo"} & set(player.look()["targets"])


def test_a_press_while_the_answer_is_shown_does_its_own_work(play):
    player = play(f"{DUEL} --deal 4")
    for count, pause in ((3, 0.1), (5, 0.5), (7, 0)):
        player.press("select")
        assert placed(player) == count
        player.wait(pause)
    player.wait(3)
    assert "Computer: " in player.text


@pytest.mark.parametrize("opponent", ["computer", "gentle"])
def test_the_computer_does_not_see_the_cards_to_come(play, opponent):
    deck, grids = list(numbered_deck(9)), set()
    for seed in range(3):
        cards = deck[:13] + random.Random(seed).sample(deck[13:], 12)
        player = play(f"{DUEL} --deal {seed + 1} --cards '{card_names(cards)}'")
        player.context.stack.top.dealer.saved.opponent = opponent
        player.do("select " * 6)
        grids.add(tuple(player.game["grid"]))
    assert len(grids) == 1 and placed(player) == 13


def test_a_duel_resumes_also_at_the_computers_turn(play, tmp_path):
    player = play(f"{DUEL} --deal 4")
    player.do("select select")
    before = player.game
    assert play("--play solitaire").game == before
    player = play()
    player.quit()
    save = json.loads((path := tmp_path / "save.json").read_text())
    save["solitaire"]["games"]["duel"]["moves"].pop()
    path.write_text(json.dumps(save))
    assert play(DUEL).game == before


def test_a_deal_is_seen_both_ways(play):
    player = play(f"{DUEL} --deal 4")
    player.press("select")
    assert not player.game["assisted"]
    assert play("--play solitaire --mode classic --deal 4").game["assisted"]
    play("--play solitaire --mode classic --deal 5").press("select")
    player = play(f"{DUEL} --deal 5")
    finish(player)
    player.wait(20)
    assert player.game["assisted"] and "Assisted" in player.text


def test_the_menu_brings_back_a_duel_from_another_mode_and_the_other_way(play):
    for lost, other in (("duel", "waste"), ("waste", "duel")):
        player = play(f"--play solitaire --mode {lost} --deal 4")
        player.do("select menu")
        grid = player.context.stack.scenes[0].describe()["grid"]
        player.choose("new")
        player = play(f"--play solitaire --mode {other}")
        player.press("menu")
        player.choose("restore")
        assert (player.game["mode"], player.game["grid"]) == (lost, grid)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "240x320", "320x320", "480x272", "1280x720"])
def test_the_longest_totals_fit(play, size):
    royals = "As Ts Js Qs Ks Th Jh Qh Kh Ah"
    player = play(f"{DUEL} --players 2 --deal 1 --cards '{royals}'", size)
    player.choose(*(f"cell-{cell}" for cell in (2, 7, 17, 22, 0, 5, 10, 15, 20)))
    player.wait(10)
    assert player.game["scores"] == {"rows": 0, "columns": 200} and not list(layout_faults(player))
    finish(player)
    player.wait(20)
    assert not list(layout_faults(player))


def test_each_opponent_keeps_a_duel(play):
    player, grids = play(), {}
    for opponent in ("friend", "gentle", "computer"):
        player.choose("solitaire-mode", "duel", opponent, "cell-0", "menu", "title")
        grids[opponent] = player.context.profile.record(SolitaireRecord).game.restore().grid
    player = play()
    player.choose("solitaire-mode", "duel")
    assert player.look()["text"].count("Continue") == 3
    for opponent, grid in grids.items():
        player = play()
        player.choose("solitaire-mode", "duel", opponent)
        assert player.context.profile.record(SolitaireRecord).game.restore().grid == grid
    assert placed(play("--players 2")) == 2


@pytest.mark.parametrize("flags", ["--players 2", "--rival 1", "--play solitaire --mode american"])
def test_asking_twice_for_the_daily_cards_resumes_the_game(play, flags):
    player = play(f"{flags} --deal daily")
    player.choose("cell-0")
    grid = player.game["grid"]
    player = play(f"{flags} --deal daily")
    assert player.game["grid"] == grid
    assert player.context.profile.record(SolitaireRecord).against(1).losses == 0


def test_a_game_that_is_brought_back_keeps_the_count_of_the_sitting(play):
    player = play("--players 2 --deal 5")
    player.choose("cell-0", "menu", "new")
    finish(player)
    sitting = player.game["sitting"]
    player.choose("menu", "mode", "classic", "menu", "restore")
    assert player.game["deal"] == 5 and player.game["sitting"] == sitting != {"rows": 0, "columns": 0}
    player.choose("menu", "deal", "key-7", "go")
    assert player.game["deal"] != 5 and player.game["sitting"] == sitting


def test_the_title_goes_on_with_a_sitting_between_its_games(play):
    play("--players 1").choose("cell-0")
    player = play("--players 2")
    finish(player)
    player.choose("menu", "new")
    deal, player = player.game["deal"], play()
    player.choose("go")
    assert player.game["deal"] == deal


def test_the_same_side_begins_a_deal_that_is_played_again(play):
    player = play("--players 2 --deal 5")
    player.choose("menu", "new")
    assert player.game["turn"] == "columns"
    player.choose("menu", "replay")
    assert player.game["turn"] == "columns"
