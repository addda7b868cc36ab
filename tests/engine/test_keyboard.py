import math

import pygame
import pytest

from game.engine.actions import Action, Captured, Device, Listening, Press, Typed
from tests.engine.rig import Rig, key_event


@pytest.mark.parametrize(
    ("name", "details", "actions"),
    [
        ("RETURN", {}, (Action.SELECT,)),
        ("KP_ENTER", {}, (Action.SELECT,)),
        ("ESCAPE", {}, (Action.MENU, Action.BACK)),
        ("BACKSPACE", {}, (Action.BACK,)),
        ("LEFT", {}, (Action.LEFT,)),
        ("PAGEDOWN", {}, (Action.NEXT,)),
        ("TAB", {"mod": pygame.KMOD_LSHIFT}, (Action.PREV,)),
        ("SPACE", {}, (Action.QUICK,)),
        ("P", {}, (Action.PAUSE,)),
        ("Z", {"mod": pygame.KMOD_LCTRL}, (Action.UNDO,)),
        ("KP_5", {}, (Action.PICK_5,)),
        ("KP_MINUS", {"text": "-"}, (Action.LESS,)),
        ("EQUALS", {"text": "="}, (Action.MORE,)),
        pytest.param("G", {"mod": pygame.KMOD_CAPS | pygame.KMOD_NUM, "text": "G"}, (Action.GO,), id="caps"),
        pytest.param("H", {"key": 0x440}, (Action.HINT,), id="russian-h"),
        pytest.param("Z", {"key": 0x44F, "mod": pygame.KMOD_RCTRL}, (Action.UNDO,), id="russian-ctrl-z"),
        pytest.param("1", {"key": ord("&"), "text": "&"}, (Action.PICK_1,), id="french-1"),
        pytest.param("6", {"text": "-"}, (Action.LESS,), id="french-minus"),
        pytest.param("W", {"key": ord("z"), "mod": pygame.KMOD_LCTRL}, (Action.UNDO,), id="french-ctrl-z"),
        pytest.param("RIGHTBRACKET", {"key": ord("+")}, (Action.MORE,), id="german-plus"),
        pytest.param("J", {"key": ord("h")}, (Action.HINT,), id="dvorak-h"),
    ],
)
def test_keys(rig, name, details, actions):
    rig.tap(name, **details)
    assert rig.inputs() == [Press(actions, Device.KEYBOARD)]


def test_the_desktops_own_shortcuts_mean_nothing(rig):
    rig.tap("TAB", mod=pygame.KMOD_LALT)
    rig.tap("G", mod=pygame.KMOD_LCTRL)
    assert rig.inputs() == []


def test_quit_and_full_screen_never_reach_the_scene(rig):
    rig.tap("F11")
    rig.tap("RETURN", mod=pygame.KMOD_LALT)
    rig.tap("Q", mod=pygame.KMOD_LCTRL)
    assert (rig.host.toggles, rig.loop.quitting, rig.inputs()) == (2, True, [])


@pytest.mark.parametrize("name", ["RETURN", "SPACE", "G", "U", "1", "EQUALS"])
def test_a_held_key_acts_once(rig, name):
    for _ in range(10):
        key_event(pygame.KEYDOWN, name)
        rig.wait(0.2)
    assert len(rig.inputs()) == 1


def test_movement_repeats_after_a_delay_until_released(rig):
    key_event(pygame.KEYDOWN, "DOWN")
    rig.wait(0.3)
    assert rig.actions() == [Action.DOWN]
    rig.wait(0.45)
    assert rig.actions() == [Action.DOWN] * 5
    key_event(pygame.KEYUP, "DOWN")
    rig.wait(1)
    assert rig.actions() == []


def test_a_key_stops_repeating_although_its_modifier_came_up_first(rig):
    key_event(pygame.KEYDOWN, "TAB", mod=pygame.KMOD_LSHIFT)
    key_event(pygame.KEYUP, "TAB")
    rig.wait(1)
    assert rig.actions() == [Action.PREV]


def test_another_press_ends_the_repeat(rig):
    key_event(pygame.KEYDOWN, "DOWN")
    rig.tap("RETURN")
    rig.wait(1)
    assert rig.actions() == [Action.DOWN, Action.SELECT]


@pytest.mark.parametrize("name", ["RETURN", "RIGHT"])
def test_a_contact_that_bounces_on_the_way_down_and_up_is_one_press(rig, name):
    for closed, opened in ((0, 0.005), (0.005, 0.02), (0.15, 0.01), (0.005, 0.5)):
        key_event(pygame.KEYDOWN, name)
        rig.wait(closed)
        key_event(pygame.KEYUP, name)
        rig.wait(opened)
    assert len(rig.inputs()) == 1


def test_a_second_press_tells_how_soon_it_came(rig):
    rig.tap("RETURN")
    rig.tap("RETURN")
    assert [press.gap for press in rig.inputs()] == [math.inf, pytest.approx(0.1)]


def test_moves_that_queued_behind_a_slow_frame_all_count(rig):
    rig.clock.time += 0.5
    for kind in (pygame.KEYDOWN, pygame.KEYUP) * 3:
        key_event(kind, "RIGHT")
    assert rig.actions() == [Action.RIGHT] * 3


def test_jog_keys_are_the_wheel():
    with Rig(jog=True) as rig:
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * 3:
            key_event(kind, "DOWN")
        rig.tap("UP")
        rig.tap("RETURN")
        key_event(pygame.KEYDOWN, "RETURN")
        rig.wait(2)
        key_event(pygame.KEYUP, "RETURN")
        presses = rig.inputs()
    assert [press.actions[0] for press in presses] == ["next", "next", "next", "prev", "select", "back"]
    assert {press.device for press in presses} == {Device.WHEEL}


def test_a_knob_that_sends_volume_keys_loses_no_notch():
    with Rig(overrides={"key:volumeup": "next"}) as rig:
        for kind in (pygame.KEYDOWN, pygame.KEYUP) * 4:
            pygame.event.post(pygame.Event(kind, key=128 | 1 << 30, scancode=128, mod=0))
        assert rig.actions() == [Action.NEXT] * 4


def test_a_text_field_gets_letters_and_the_rest_as_actions(rig):
    rig.scene.listening = Listening.TEXT
    for name in ("G", "1", "KP_7", "BACKSPACE", "RETURN"):
        rig.tap(name)
    rig.tap("F", key=0x430)
    assert rig.actions() == [Typed("G"), Typed("1"), Typed("7"), Typed("\b"), Action.SELECT, Typed("F")]


def test_a_text_field_keeps_the_players_only_way_to_select():
    with Rig(overrides={"key:x": "select", "key:return": "menu", "key:w": "up"}) as rig:
        rig.scene.listening = Listening.TEXT
        rig.tap("W")
        rig.tap("X")
        assert rig.actions() == [Typed("W"), Action.SELECT]


def test_each_key_of_a_batch_is_read_as_the_scene_then_listens(rig):
    def handle(event):
        rig.scene.inputs.append(event)
        rig.scene.listening = Listening.CONTROL if isinstance(event, Press) else Listening.ACTIONS

    rig.scene.handle = handle
    for name in ("RETURN", "DOWN"):
        key_event(pygame.KEYDOWN, name)
    rig.wait(1)
    assert rig.actions() == [Action.SELECT, Captured("key:down", Device.KEYBOARD)]
    assert rig.host.batches == 1
