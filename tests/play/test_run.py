"""Poker Run, played as a player would."""

import datetime
import json
from unittest.mock import patch

import pytest

from build.screenshots.games.run import played, put
from game.cues import TALLY, Cue
from game.rules.run import charms
from game.rules.run.board import DECLINE
from game.rules.run.game import Run
from game.rules.run.ruleset import Held, rule_set
from game.scenes.shell.navigation import Start
from game.storage.run import RunRecord, SavedRun
from game.ui.atlas import load_atlas
from game.words.charms import rule_sentence
from tests.scenes.checks import layout_faults
from tests.storage.support import FIXTURES

STRAIGHT = "--play run --deal 7 --cards '5c 6d 7h 8s 9c'"
STRONG = (Held("ladder", 3), Held("scissors", 3), Held("kite", 3), Held("plough", 3), Held("mop", 3))


@pytest.fixture
def catalogue():
    with patch.dict(charms.CHARMS):
        yield charms.CHARMS
    rule_set.cache_clear()


def record(player):
    return player.context.profile.record(RunRecord)


def follow_hint(player):
    player.press("hint")
    player.wait(0)
    player.choose(*player.game["advice"])


def last_card_of(player, **run):
    put(player, played(Run(3, **{"room": 6, "charms": STRONG, "scores": (1,) * 5} | run).deal_grid(), 1))
    player.press("select")


def test_a_switch_that_loses_points_counts_them_down_from_the_old_score(play):
    player = play("--play run --deal 11")
    player.choose("offer-1", *(f"cell-{cell}" for cell in range(25)), "cell-0", "cell-4")
    assert (player.game["score"], "150" in player.look()["text"]) == (50, True)


def test_the_wand_is_named_when_it_makes_a_jack_wild(play):
    player = play("--play run --deal 12 --cards 'Js 9d 9h 3s 4d'")
    player.choose("offer-0", "power-wild", *(f"cell-{cell}" for cell in range(5)))
    board = player.context.stack.top.run.board
    assert board.rules.helpers(board.finished[0], board.grid, board.wild) == ["wand"]


def test_a_house_rule_counts_the_cards_that_the_level_puts_down_too():
    assert [rule_sentence("five-down", level)[0] for level in (1, 4)] == ["5", "8"]


def test_every_charm_has_its_pictures():
    assert {*charms.CHARMS, *(f"{key}-large" for key in charms.CHARMS)} <= set(load_atlas("charms"))


def test_a_run_begins_with_a_pick_that_shows_the_target_and_the_house_rule(play):
    player = play()
    player.choose("run")
    game = player.game
    assert (player.scene, game["phase"], game["room"], game["hearts"], game["charms"]) == (
        "run",
        "pick",
        1,
        3,
        [],
    )
    assert {"offer-0", "offer-1", "offer-2", "hint"} <= set(player.look()["targets"])
    assert f"Score {game['target']} to pass" in player.text and "House rule" in player.text
    player.choose("offer-1")
    assert (player.game["phase"], player.game["charms"], player.game["offer"]) == (
        "play",
        game["offer"][1:2],
        [],
    )


@pytest.mark.slow
def test_the_wheel_and_the_hint_play_two_rooms_and_every_point_is_accounted_for(play):
    player, phases = play("--play run --deal 7"), []
    while player.game["room"] < 3:
        game = player.game
        phases.append(game["phase"])
        assert sum(line["points"] for line in game["lines"]) == game["score"] and game["advice"] is None
        player.choose("go") if game["phase"] == "room-over" else follow_hint(player)
    assert list(dict.fromkeys(phases)) == ["pick", "play", "room-over", "improve"] and player.game["assisted"]


def test_the_card_in_hand_shows_what_it_would_make(play):
    player = play(STRAIGHT)
    player.choose("offer-2", "cell-0", "cell-1", "cell-2", "cell-3")
    player.turn_to("cell-4")
    player.wait(1)
    assert {"Straight", "120"} <= set(player.look()["text"]) and player.game["score"] == 0


def test_the_tally_names_the_hand_and_then_each_charm_on_rising_notes(play):
    player, heard, seen = play(), [], []
    run = Run(7, charms=(Held("horseshoe"), Held("ladder")), top=(12, 17, 22, 27, 28)).deal_grid()
    for cell in range(4):
        run = run.play(cell)
    put(player, run)
    player.application.speaker.play = heard.append
    player.choose_by_id("cell-4")
    assert player.game["score"] == 420
    while player.context.stack.top.motion.telling:
        seen += [words for words in player.look()["text"] if words not in seen]
    told = [words for words in seen if words in ("Straight", "Ladder +90", "Horseshoe ×2")]
    assert told == ["Straight", "Ladder +90", "Horseshoe ×2"]
    assert [cue for cue in heard if cue in TALLY] == list(TALLY[:3])
    player.choose("rules")
    assert "Straight 120, Ladder +90, Horseshoe ×2" in player.text


def test_passing_the_target_is_an_event_and_any_press_cuts_the_tally_short(play):
    player, heard = play(), []
    run = Run(7, charms=STRONG, top=(12, 17, 22, 27, 28)).deal_grid()
    for cell in range(4):
        run = run.play(cell)
    put(player, run)
    player.application.speaker.play = heard.append
    player.choose_by_id("cell-4")
    assert f"{player.game['score']:,}" not in player.look()["text"]
    player.press("next")
    assert f"{player.game['score']:,}" in player.look()["text"] and Cue.BIG_WIN in heard


def test_a_power_is_a_button_until_it_is_used_up(play):
    player = play()
    put(player, Run(7, charms=(Held("wand"), Held("broom"))).deal_grid())
    card = player.game["card"]
    player.choose("power-discard", "power-wild")
    assert player.game["card"] != card and "power-wild" not in player.look()["targets"]
    player.press("undo")
    assert "no undo" in player.text


@pytest.mark.slow
def test_a_restart_finds_the_same_card_and_the_same_offer(play):
    player = play("--play run --deal 12")
    for step in range(31):
        game = player.game
        if step % 5 == 0 or game["phase"] != "play":
            player = play("--play run")
            assert player.game == game
        player.press("select")


def test_a_run_that_was_saved_in_format_3_goes_on(play, tmp_path):
    (tmp_path / "save.json").write_bytes((FIXTURES / "save-v3-run.json").read_bytes())
    game = play("--play run").game
    assert (game["room"], game["hearts"], game["card"], game["grid"][:3]) == (6, 2, "Qd", ["8s", "6s", "3s"])
    assert game["charms"] == ["scissors", "kite", "spyglass", "beanstalk", "jester", "gloves"]
    assert [line["cells"][0] for line in game["lines"]] == [20, 5, 4, 2, 0, 10]


def test_a_saved_run_opens_after_a_charm_has_changed_or_gone(play, tmp_path, catalogue):
    player = play()
    run = played(Run(3, room=3, charms=(Held("broom", 3), Held("kite"), Held("mop"))).deal_grid(), 4)
    put(player, run)
    grid = player.game["grid"]
    assert run.board.used
    catalogue["broom"] = catalogue["broom"]._replace(amounts=(0, 0, 0))
    del catalogue["kite"]
    rule_set.cache_clear()
    player = play("--play run")
    assert (player.game["grid"], player.game["charms"]) == (grid, ["broom", "mop"])
    player.do("select select select select")
    assert player.game["phase"] == "room-over" and not list(tmp_path.glob("*damaged*"))


@pytest.mark.parametrize(
    "change", [{"board": None}, {"hearts": 0}, {"room": 0}, {"board": {"grid": "As", "stock": ""}}]
)
def test_a_damaged_run_is_left_out_and_the_rest_of_the_save_opens(play, tmp_path, change):
    play("--play run --deal 7").do("select select")
    play().application.store.flush()
    save = json.loads((tmp_path / "save.json").read_text())
    save["run"]["games"]["level-1"] |= change
    (tmp_path / "save.json").write_text(json.dumps(save))
    player = play("--play run")
    assert player.game["phase"] == "pick" and record(player).statistics["level-1"].runs == 1


def test_an_unassisted_win_opens_the_next_level_once_and_the_run_may_go_on(play):
    player = play()
    last_card_of(player)
    assert (player.game["won"], player.game["phase"], record(player).levels_won) == (True, "room-over", 1)
    player.wait(60)
    assert "Level 2 is open" in player.text and not list(layout_faults(player))
    player = play("--play run")
    player.choose("go")
    assert (player.game["room"], player.game["phase"], player.game["won"]) == (7, "pick", True)
    assert record(player).statistics["level-1"].wins == 1 and set(record(player).won_with) == set(
        dict(STRONG)
    )
    assert player.context.profile.medals.progress["trail"] == 1


def test_an_assisted_win_opens_nothing(play):
    player = play()
    put(player, played(Run(3, room=6, charms=STRONG, scores=(1,) * 5).deal_grid(), 1))
    follow_hint(player)
    assert (
        player.game["won"]
        and record(player).levels_won == 0
        and record(player).statistics["level-1"].best.assisted
    )


def test_the_last_heart_ends_the_run_and_one_press_begins_another(play):
    player = play()
    last_card_of(player, hearts=1, charms=(Held("unicorn"),))
    assert (player.game["phase"], player.game["hearts"], player.game["won"]) == ("over", 0, False)
    player.press("go")
    assert (player.game["phase"], player.game["hearts"], player.game["room"]) == ("pick", 3, 1)


def test_the_verdict_can_be_taken_off_the_finished_grid(play):
    player = play()
    last_card_of(player, room=2, scores=(1,))
    player.wait(60)
    assert "Passed" in player.text
    player.choose("look")
    assert "Passed" not in player.text and player.focus == "go"
    player.press("select")
    assert player.game["room"] == 3


def test_a_level_that_is_not_open_is_practice(play):
    player = play("--play run --mode level-3 --deal 7")
    player.do("select select menu")
    assert "leave" in player.look()["targets"] and not record(player).games and not record(player).statistics


def test_a_deal_is_assisted_the_second_time_but_not_for_another_games_cards(play):
    play("--play solitaire --deal 7").do("select")
    player = play("--play run --deal 7")
    player.do("select")
    assert not player.game["assisted"] and play("--play run --deal 7").game["assisted"]
    play("--play run --deal 8").do("select")
    assert not play("--play solitaire --deal 8").game["assisted"]


def test_each_day_has_a_run_at_level_1_with_a_number_of_its_own(play):
    game = play("--play run --deal daily").game
    assert (game["mode"], game["deal"]) == ("level-1", 300_000_000 + int(f"{datetime.date.today():%Y%m%d}"))


def test_a_daily_run_neither_hides_nor_pushes_out_the_ordinary_one(play):
    player = play("--play run --deal 7")
    player.choose("offer-0", "cell-0")
    grid = player.game["grid"]
    for way_back in (("menu", "new"), ("menu", "mode", "level-1")):
        player = play("--play run --deal daily")
        player.press("select")
        player.choose(*way_back)
        assert (player.game["deal"], player.game["grid"]) == (7, grid)
        assert record(player).replaced is None


def test_an_open_level_goes_on_after_a_look_at_a_locked_one(play):
    player = play("--play run --deal 7")
    player.choose("offer-0", "menu", "mode", "level-2", "menu", "mode", "level-1")
    assert (player.game["deal"], player.game["phase"]) == (7, "play")


def test_in_practice_no_level_offers_to_continue(play):
    play("--play run --deal 7").choose("offer-0")
    player = play(STRAIGHT)
    player.choose("menu", "mode")
    assert "Practice only" in player.text and "Continue" not in player.text


def test_practice_in_another_game_shows_nothing_of_a_run(play):
    player = play("--play video --deal 1")
    player.press("go")
    player.context.go.play("run", Start(deal=1))
    assert not player.game["assisted"]
    player.context.go.play("run", Start("level-2", 5))
    player.context.go.play("solitaire", Start(deal=5))
    assert not player.game["assisted"]
    player.context.go.play("run", Start("level-1", 5))
    assert player.game["assisted"]


def test_the_best_run_has_the_total_of_its_results():
    kept, run, tries = RunRecord(), Run(3), []
    saved = SavedRun(mode="level-1", deal=3)
    while run.phase != "over":
        before = run
        if run.offer:
            run = run.choose(0)
        elif run.phase == "play":
            run = run.play(run.board.grid.index(None) if run.board.card is not None else DECLINE)
        else:
            run = run.go_on()
        kept.update(saved, before, run)
        tries.append(run.total)
    assert kept.statistics_of("level-1").best.total == run.total < max(tries)
