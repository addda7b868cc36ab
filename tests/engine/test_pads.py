import os

import pygame
import pytest

from game.engine.actions import Action, Captured, Device, Listening, Press
from game.engine.pads import Pads
from tests.engine.rig import Rig, key_event, post

both_kinds = pytest.mark.parametrize("mapped", [True, False])


def lean(rig, pad, *shares, axis="x"):
    for share in shares:
        pad.axis(axis, share)
        rig.wait(0.04)


@pytest.mark.parametrize(
    ("button", "actions"),
    [
        ("a", (Action.SELECT,)),
        ("b", (Action.UNDO, Action.BACK)),
        ("x", (Action.GO,)),
        ("y", (Action.HINT,)),
        ("l1", (Action.PREV,)),
        ("r1", (Action.NEXT,)),
        ("start", (Action.MENU,)),
        ("left", (Action.LEFT,)),
    ],
)
def test_a_press_is_one_action_though_sdl_reports_it_twice(rig, button, actions):
    rig.pad().tap(button)
    rig.wait(1)
    assert rig.inputs() == [Press(actions, Device.PAD)]
    assert rig.log == ["pad Virtual Controller"]


def test_a_held_button_or_trigger_acts_once(rig):
    pad = rig.pad()
    pad.press("x")
    rig.wait(2)
    lean(rig, pad, 0.2, 0.05, 0.2, 1, -1, axis="r2")
    lean(rig, pad, 1, axis="l2")
    rig.wait(2)
    assert rig.actions() == [Action.GO, Action.MORE, Action.LESS]


def test_a_bouncing_button_acts_once(rig):
    pad = rig.pad()
    for _ in range(5):
        pad.tap("x")
        rig.wait(0.01)
    assert rig.actions() == [Action.GO]


@pytest.mark.parametrize(("mapped", "chord"), [(True, ("select", "start")), (False, (6, 7)), (False, (9, 8))])
def test_select_with_start_quits(rig, mapped, chord):
    pad = rig.pad(mapped)
    for button in chord:
        assert not rig.loop.quitting
        pad.press(button)
        rig.wait(0.01)
    assert rig.loop.quitting


def test_a_and_b_can_be_swapped():
    with Rig(swap_ab=True) as rig:
        pad = rig.pad()
        pad.tap("b")
        pad.tap("a")
        assert rig.actions() == [Action.SELECT, Action.UNDO]


@both_kinds
def test_a_stick_resting_at_a_quarter_does_nothing_but_still_works(rig, mapped):
    pad = rig.pad(mapped)
    lean(rig, pad, *[0.25, 0.28, 0.22] * 10)
    assert rig.actions() == []
    lean(rig, pad, 1, 0.25, 1, 0.25, -1, 0.25)
    rig.wait(1)
    assert rig.actions() == [Action.RIGHT, Action.RIGHT, Action.LEFT]


@both_kinds
def test_jitter_at_the_threshold_moves_once(rig, mapped):
    lean(rig, rig.pad(mapped), 0.45, 0.6, 0.45, 0.6, 0.45, 0.6, 0, axis="y")
    assert rig.actions() == [Action.DOWN]


def test_a_diagonal_is_one_move_out_and_none_back(rig):
    pad = rig.pad()
    for axis, share in (("x", 0.8), ("y", 0.7), ("x", 0.1), ("y", 0.6), ("y", 0)):
        lean(rig, pad, share, axis=axis)
    assert rig.actions() == [Action.RIGHT]


def test_a_d_pad_that_also_moves_the_stick_moves_once(rig):
    pad = rig.pad()
    pad.press("left")
    pad.axis("x", -1)
    assert rig.actions() == [Action.LEFT]


def test_a_pad_with_no_mapping_is_playable_and_prompted_by_number(rig):
    pad = rig.pad(mapped=False)
    for direction in ("up", "right", "centre"):
        pad.hat(direction)
    for button in (0, 1, 5, 7):
        pad.tap(button)
    pad.axis(2, -1)
    assert rig.actions() == ["up", "right", "select", "undo", "next", "menu"]
    assert rig.log == ["pad Virtual Joystick (no mapping)"]
    assert rig.devices.bindings.label(Action.SELECT, Device.PAD) == "B1"


@pytest.mark.parametrize("delay", [0, 0.02, 0.15])
@both_kinds
def test_a_pad_that_shows_up_as_two_gives_one_action(rig, mapped, delay):
    first, second = rig.pad(), rig.pad(mapped)
    first.press(0)
    rig.wait(delay)
    second.press(0)
    assert rig.actions() == [Action.SELECT]


def test_a_pad_announced_again_is_opened_once(rig):
    pad = rig.pad()
    post(pygame.JOYDEVICEADDED, device_index=0)
    post(pygame.JOYDEVICEADDED, device_index=7)
    pad.tap("a")
    assert (rig.actions(), len(rig.log)) == ([Action.SELECT], 1)


@pytest.mark.parametrize(("button", "key"), [("a", "RETURN"), ("start", "RETURN"), ("down", "DOWN")])
def test_a_key_that_comes_with_a_pads_press_is_its_echo(rig, button, key):
    pad = rig.pad()
    key_event(pygame.KEYDOWN, key)
    pad.press(button)
    rig.wait(0.1)
    key_event(pygame.KEYUP, key)
    pad.release(button)
    assert [press.device for press in rig.inputs()] == [Device.PAD]
    rig.wait()
    rig.tap(key)
    assert [press.device for press in rig.inputs()] == [Device.KEYBOARD]


def test_an_echo_may_come_early_or_late_or_again_and_again(rig):
    pad = rig.pad()
    key_event(pygame.KEYDOWN, "RETURN")
    rig.wait(0.02)
    pad.press("a")
    key_event(pygame.KEYUP, "RETURN")
    rig.wait()
    for _ in range(3):
        rig.tap("RETURN")
    assert rig.actions() == [Action.SELECT]


@both_kinds
def test_a_pad_unplugged_while_held_stops_and_interrupts_and_can_come_back(rig, mapped):
    pad = rig.pad(mapped)
    pad.press(0)
    pad.axis("x", 1)
    assert rig.actions() == [Action.SELECT, Action.RIGHT]
    pad.unplug()
    rig.wait(2)
    assert (rig.actions(), rig.scene.interruptions) == ([], 1)
    rig.pad(mapped).tap(0)
    assert rig.actions() == [Action.SELECT]


def test_a_pad_that_nobody_played_leaves_unnoticed(rig):
    rig.pad().unplug()
    rig.wait()
    assert rig.scene.interruptions == 0


def test_a_pad_plays_no_hands_while_another_program_has_the_focus(rig):
    pad = rig.pad()
    for change in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        post(change)
        pad.tap("x")
        rig.wait()
    assert rig.scene.calls == ["interrupt", "handle"]


def test_any_button_can_be_captured(rig):
    rig.scene.listening = Listening.CONTROL
    rig.pad().tap("l3")
    rig.wait()
    rig.pad(mapped=False).tap(11)
    assert rig.inputs() == [Captured("pad:l3", Device.PAD), Captured("joy:11", Device.PAD)]


def test_pads_are_looked_for_without_udev_if_sdl_cannot_load_it(monkeypatch):
    def start():
        if "SDL_JOYSTICK_DISABLE_UDEV" not in os.environ:
            raise pygame.error("Could not initialize UDEV")

    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pygame.joystick, "init", start)
    log = []
    Pads(log.append).start()
    assert log == []


@both_kinds
def test_two_players_take_turns_with_a_pad_each(rig, mapped):
    pads = rig.pad(), rig.pad(mapped)
    for pad in pads * 2:
        pad.tap(0)
        rig.wait(0.1)
    assert rig.actions() == [Action.SELECT] * 4
