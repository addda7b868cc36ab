import signal
import time

import pygame
import pytest

from game.engine.actions import Action, Device, Press
from game.engine.clock import STEP, Clock
from game.engine.scene import Pace
from tests.engine.rig import key_event, post

SELECT = Press((Action.SELECT,), Device.KEYBOARD)


def press_return():
    key_event(pygame.KEYDOWN, "RETURN")
    key_event(pygame.KEYUP, "RETURN")


@pytest.mark.slow
@pytest.mark.parametrize("pace", [Pace.TIMED, Pace.MOVING])
@pytest.mark.parametrize("frame_cost", [0, 0.01, 0.1])
def test_a_second_is_sixty_steps_at_any_frame_rate(rig, pace, frame_cost):
    def slow_frame():
        rig.clock.time += frame_cost

    rig.scene.pace, rig.host.after_frame = pace, slow_frame
    rig.run(10)
    assert rig.scene.steps == rig.host.steps == pytest.approx(600, abs=7)


def test_a_moving_scene_gets_a_frame_for_each_step(rig):
    rig.scene.pace = Pace.MOVING
    rig.run(1)
    assert rig.loop.frames == rig.scene.steps + 1


def test_a_still_scene_costs_no_steps_or_frames_and_few_wake_ups(rig):
    rig.run(10)
    assert (rig.scene.steps, rig.scene.draws, rig.loop.frames) == (0, 1, 1)
    assert 200 <= len(rig.clock.waits) <= 300
    assert 15 <= rig.host.passes <= 25


@pytest.mark.parametrize("moment", [5 + 0.03 * n for n in range(9)])
@pytest.mark.parametrize(("pace", "look"), [(Pace.STILL, 0.034), (Pace.TIMED, 0.022)])
def test_a_press_ends_a_doze_at_the_next_look(rig, moment, pace, look):
    heard, rig.scene.pace = [], pace
    rig.scene.handle = lambda event: heard.append(rig.clock.time - began)
    began = rig.clock.time
    rig.run(6, (moment, press_return))
    assert heard == [pytest.approx(moment + look / 2, abs=look / 2 + 0.001)]


@pytest.mark.parametrize(("pace", "longest"), [(Pace.STILL, 0.045), (Pace.TIMED, 0.03)])
def test_the_loop_looks_up_often_enough_and_more_so_after_input(rig, pace, longest):
    rig.scene.pace = pace
    rig.run(2, (1, press_return))
    assert STEP < max(rig.clock.waits) <= longest
    assert max(rig.clock.waits[-50:]) == pytest.approx(STEP)


@pytest.mark.parametrize(("spare", "passes"), [(0, 227), (4, 114), (59, 65)])
def test_steps_that_show_nothing_come_in_fewer_passes_and_none_is_lost(rig, spare, passes):
    rig.scene.pace, rig.scene.steps_to_spare = Pace.TIMED, spare
    rig.run(10)
    assert rig.host.passes == pytest.approx(passes, rel=0.3)
    assert rig.scene.steps == pytest.approx(600, abs=10)


def test_background_work_keeps_a_still_scene_stepping(rig):
    rig.host.busy = True
    rig.run(2, (1, lambda: setattr(rig.host, "busy", False)))
    assert rig.host.steps == pytest.approx(60, abs=2)


def test_slow_steps_do_not_hold_input_back(rig):
    def slow_step():
        rig.clock.time += 0.06

    rig.scene.pace, rig.host.step = Pace.MOVING, slow_step
    rig.run(3)
    assert rig.host.passes >= rig.scene.steps > 40


def test_an_input_that_changes_nothing_shows_no_frame_but_an_exposed_window_does(rig):
    rig.loop.draw()
    rig.scene.changes = False
    rig.loop.dispatch(SELECT)
    rig.loop.draw()
    assert (rig.scene.draws, rig.loop.frames) == (2, 1)
    post(pygame.WINDOWEXPOSED)
    rig.loop.pump()
    rig.loop.draw()
    assert (rig.scene.draws, rig.loop.frames) == (2, 2)


def stall(rig):
    rig.clock.time += 5


def suspend(rig):
    rig.clock.asleep += 0.5  # the monotonic clock stands still


def stop_briefly(rig):
    rig.clock.time += 0.2
    signal.raise_signal(signal.SIGCONT)


def lose_focus(rig):
    post(pygame.WINDOWFOCUSLOST)


def minimise(rig):
    post(pygame.WINDOWMINIMIZED)


@pytest.mark.parametrize("leave", [stall, suspend, stop_briefly, lose_focus, minimise])
def test_being_away_interrupts_at_no_cost_in_time(rig, leave):
    steps_at_interruption = []
    rig.scene.pace = Pace.TIMED
    rig.scene.interrupt = lambda: steps_at_interruption.append(rig.scene.steps)
    rig.run(10, (1, lambda: leave(rig)))
    assert len(steps_at_interruption) == 2  # the other is the closing
    assert steps_at_interruption[0] == pytest.approx(60, abs=2)


def test_the_time_of_a_stall_is_not_made_up_later(rig):
    rig.scene.pace = Pace.TIMED
    rig.run(10, (1, lambda: stall(rig)))
    assert rig.scene.steps == pytest.approx(300, abs=4)


def test_a_short_hitch_costs_a_quarter_of_a_second_at_most(rig):
    rig.scene.pace = Pace.TIMED
    rig.run(2, (0.5, lambda: setattr(rig.clock, "time", rig.clock.time + 0.75)))
    assert rig.scene.steps == pytest.approx(90, abs=3)


def test_a_press_from_before_focus_was_lost_cannot_undo_the_pause(rig):
    press_return()
    lose_focus(rig)
    rig.loop.pump()
    assert rig.scene.calls == ["handle", "interrupt"]


def test_the_date_moves_no_clock(monkeypatch):
    clock = Clock()
    before = clock.now(), clock.with_sleep()
    monkeypatch.setattr(time, "time", lambda: 4e9)
    assert (clock.now(), clock.with_sleep()) == pytest.approx(before, abs=3600)


@pytest.mark.skipif(not hasattr(time, "CLOCK_BOOTTIME"), reason="Linux only")
def test_sleep_is_read_from_the_boot_clock(monkeypatch):
    monkeypatch.setattr(time, "clock_gettime", {time.CLOCK_BOOTTIME: 123.0}.get)
    assert Clock().with_sleep() == 123.0


@pytest.mark.parametrize(
    "leave",
    [
        lambda: signal.raise_signal(signal.SIGTERM),
        lambda: signal.raise_signal(signal.SIGHUP),
        lambda: signal.raise_signal(signal.SIGINT),
        lambda: signal.raise_signal(signal.SIGUSR1),
        lambda: post(pygame.WINDOWCLOSE),
    ],
    ids=["SIGTERM", "SIGHUP", "SIGINT", "SIGUSR1", "close"],
)
def test_a_request_to_quit_leaves_at_once_and_tells_the_scene(rig, leave):
    start = rig.clock.time
    rig.run(60, (1, leave))
    assert rig.clock.time - start < 1.1
    assert (rig.scene.calls, bool(rig.stack)) == (["interrupt"], False)


def test_the_loop_ends_with_its_last_scene_and_drops_later_input(rig):
    rig.scene.handle = lambda event: rig.stack.pop()
    start = rig.clock.time
    rig.run(60, (1, lambda: (press_return(), key_event(pygame.KEYDOWN, "G"))))
    assert rig.clock.time - start < 1.1


def test_a_changed_setting_lays_the_scene_out_within_the_same_input(rig):
    rig.scene.handle = lambda event: rig.display.configure(large=False, rotation=90, fullscreen=False)
    rig.loop.dispatch(SELECT)
    assert rig.scene.sizes == [(320, 240), (240, 320)]


def test_a_scripts_pump_passes_no_game_time(rig):
    rig.scene.pace = Pace.TIMED
    rig.clock.time += 60
    rig.loop.pump()
    assert (rig.scene.steps, rig.scene.interruptions) == (0, 0)


def test_the_screen_saver_is_held_off_only_while_someone_plays(rig):
    allowed = []

    def look():
        allowed.append(pygame.display.get_allow_screensaver())

    away = lambda: lose_focus(rig)  # noqa: E731
    rig.run(
        80, (1, look), (2, press_return), (50, look), (70, look), (71, press_return), (72, away), (73, look)
    )
    assert allowed == [True, False, True, True]


def test_a_frames_time_is_its_drawing_and_showing(rig):
    def slow_draw(canvas):
        rig.clock.time += 0.02
        return canvas.get_rect()

    rig.scene.draw = slow_draw
    rig.run(1)
    assert rig.loop.frame_seconds == pytest.approx(0.02)
