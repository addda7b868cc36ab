"""Poker Attack does what the player meant: drags, swipes, the wheel, undo, and honest records."""

import pytest
from pygame import Rect

from build.protocol import middle_of, targets_of
from build.screenshots.moves import best_attack_moves
from game.engine.actions import Action, Click, Device, Drag, Press, Stage
from game.rules.attack import CELLS
from game.storage.attack import AttackRecord


def started(play, mode="any", size="240x240"):
    player = play(f"--play attack --mode {mode} --deal 5", size)
    player.press("go")
    player.wait(1)
    return player


def cell(player, index):
    """Its middle, in the window. Slider's cards are no targets."""
    application = player.application
    return Rect(application.display.to_window(application.stack.top.layout.board.cells[index])).center


def drag(player, start, end):
    player.drag(*cell(player, start), *cell(player, end))


def moves(player):
    return player.context.profile.record(AttackRecord).game.rounds[-1].moves


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_each_drag_is_its_own_switch(play, size):
    player = started(play, size=size)
    drag(player, 0, 7)
    drag(player, 10, 14)
    assert moves(player) == ["switch 0 7", "switch 10 14"] and player.game["selected"] is None


def test_a_drag_moves_the_dragged_card_and_not_one_picked_up_before(play):
    player = started(play)
    player.tap("cell-3")
    drag(player, 0, 7)
    assert moves(player) == ["switch 0 7"] and player.game["selected"] is None


@pytest.mark.parametrize("mode", ["any", "slider"])
def test_a_click_between_cards_tells_how_to_slide_only_in_slider(play, mode):
    player = started(play, mode)
    player.send(Click(player.application.stack.top.layout.board.cells[0].midright))
    assert ("Swipe a row" in player.text) == (mode == "slider")


def test_the_card_follows_the_pointer(play):
    player = started(play)
    start, before = cell(player, 6), player.picture()
    card = Rect(0, 0, 16, 16)
    card.center = start
    player.send(Drag(start, (start[0] - 60, start[1] + 43), Stage.BEGUN))
    held = player.picture().subsurface(card.move(-60, 40))
    assert held.copy().get_buffer().raw == before.subsurface(card).copy().get_buffer().raw


@pytest.mark.slow
@pytest.mark.parametrize("where", ["go", "undo", "menu"])
def test_a_drag_that_ends_off_the_board_changes_nothing(play, where):
    player = started(play)
    drag(player, 0, 1)
    player.drag(*cell(player, 2), *middle_of(player.look(), where))
    game = player.game
    assert (player.scene, game["phase"], game["switches"], game["selected"]) == ("attack", "playing", 1, None)


def test_a_click_that_slips_still_picks_the_card_up(play):
    player = started(play)
    x, y = cell(player, 8)
    player.drag(x, y, x + 8, y)
    assert player.game["selected"] == 8


def test_a_drag_past_the_neighbours_says_why_not(play):
    player = started(play, "adjacent")
    drag(player, 0, 2)
    assert "only with a neighbour" in player.text
    drag(player, 0, 5)
    assert moves(player) == ["switch 0 5"]


def test_a_swipe_slides_right_or_down_and_the_other_way_says_why_not(play):
    player = started(play, "slider")
    drag(player, 8, 6)
    assert "only to the right" in player.text
    drag(player, 12, 2)
    assert "only down" in player.text
    drag(player, 5, 8)
    drag(player, 3, 8)
    assert moves(player) == ["row 1", "column 3"]


@pytest.mark.slow
def test_a_drag_is_lost_to_a_pause_or_to_the_end_of_the_time(play):
    player = started(play)
    start, end = cell(player, 0), cell(player, 7)
    player.send(Drag(start, end, Stage.BEGUN))
    player.application.stack.top.interrupt()
    player.send(Drag(start, end, Stage.DROPPED))
    player.press("go")
    player.send(Drag(start, end, Stage.BEGUN))
    player.wait(100)
    player.send(Drag(start, end, Stage.DROPPED))
    assert (player.game["phase"], moves(player)) == ("round-over", [])


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "640x480", "1280x720"])
def test_a_double_click_takes_a_round_one_stage_on(play, size):
    player, phases = play("--play attack --deal 5", size), []
    for _ in range(3):
        at = player.application.stack.top.focus.find("go").rect.center
        player.send(Click(at))
        player.send(Click(at, gap=0.4))
        phases.append(player.game["phase"])
    assert phases == ["playing", "round-over", "ready"]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "cells"), [("any", range(CELLS)), ("adjacent", [0, 1, 5])])
@pytest.mark.parametrize("way", ["prev", "next"])
def test_with_a_card_picked_up_the_wheel_stays_on_the_board(play, mode, cells, way):
    player, stops = started(play, mode), set()
    player.press("select")
    for _ in range(2 * CELLS):
        player.press(way)
        stops.add(player.focus)
    assert stops == {f"cell-{index}" for index in cells}


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "choices"), [("any", ("cell-0", "cell-7")), ("slider", ("column-1",))])
def test_undo_takes_back_a_move_and_its_count_but_no_time(play, mode, choices):
    player = started(play, mode)
    before = player.game
    player.choose(*choices)
    player.wait(5)
    player.choose("undo")
    after = player.game
    assert after["seconds_left"] < before["seconds_left"] - 5
    assert after | {"seconds_left": 0} == before | {"seconds_left": 0}
    player.press("undo")
    assert "Nothing to undo" in player.text
    player.choose(*choices, *choices)
    player.press("undo")
    grid = player.game["grid"]
    player = play("--play attack")
    player.press("go")
    assert (player.game["grid"], player.game["switches"]) == (grid, 1)


def test_the_rows_total_is_on_screen_and_the_points_are_while_the_cards_are_hidden(play):
    player = play("--play attack --deal 77")
    assert player.game["round_score"] is None and {"Straight flush", "250"} <= set(player.look()["text"])
    player.press("go")
    player.choose(*targets_of(best_attack_moves(player)))
    assert (player.game["round_score"], player.game["score"]) == (230, 0)
    player.wait(2)
    assert "230" in player.look()["text"] and "250" not in player.text
    player.choose("pause")
    assert player.game["round_score"] is None and "230" not in player.text and "250" in player.text


@pytest.mark.slow
def test_a_replayed_deal_is_marked_wherever_its_score_shows_and_earns_no_stars(play):
    player = play("--play attack --deal 77")
    player.do("go go")
    assert not player.game["assisted"]
    player.choose("menu", "replay")
    assert player.game["assisted"]
    for _ in range(3):
        player.press("go")
        assert "ASSISTED" in player.text
        player.choose(*targets_of(best_attack_moves(player)), "go")
        player.wait(10)
        assert "Assisted" in player.text
        player.press("go")
    assert "Your assisted 680" in player.text
    player.choose("go")
    assert "AAA*" in player.text and "680 (assisted)" in player.text
    player = play()
    player.turn_to("attack")
    assert "Best 680, assisted" in player.text
    tally = player.context.profile.record(AttackRecord).statistics["any"]
    assert (tally.stars, len(tally.recent), tally.best[0].assisted) == (0, 1, True)
    player.context.go.statistics("attack", "any")
    assert "AAA*" in player.text and "* ASSISTED" in player.text


def test_the_saved_clock_is_ahead_by_a_quarter_second_to_two_and_a_quarter(play):
    player = started(play)
    saved = player.context.profile.record(AttackRecord).game.rounds[-1]
    behind = [90 - player.game["seconds_left"] - saved.steps / 60 for _ in range(300)]
    assert (max(behind), min(behind)) == pytest.approx((-0.25, -2.25), abs=0.02)


def test_presses_meant_for_the_cards_do_not_cut_the_end_of_the_time_short(play):
    player = started(play)
    player.wait(player.game["seconds_left"] + 0.2)
    for action in (Action.RIGHT, Action.SELECT):
        player.send(Press((action,), Device.PAD, gap=0.5))
    assert (player.game["phase"], player.focus) == ("round-over", "go") and "Time's up" in player.text


def test_a_slow_switch_that_ends_after_the_clock_does_not_skip_the_results(play):
    player = started(play)
    player.wait(player.game["seconds_left"] - 1)
    player.send(Press((Action.NEXT,), Device.WHEEL, gap=0.5))
    player.wait(1.2)
    player.send(Press((Action.SELECT,), Device.WHEEL, gap=5))
    assert player.game["phase"] == "round-over"
