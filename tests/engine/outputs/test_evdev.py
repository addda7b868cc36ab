import os
import struct

import pytest

from game.engine.actions import Device, Listening
from game.engine.controls import KEYS
from tests.engine.rig import Rig

fake = pytest.importorskip("tests.engine.outputs.fake_linux")
evdev = pytest.importorskip("game.engine.outputs.evdev")

ENTER, CTRL, SHIFT, TAB, Z, UP, POWER, VOLUME_UP, MIDDLE, SOUTH = 28, 29, 42, 15, 44, 103, 116, 115, 274, 304
KEYBOARD = range(1, 128)


@pytest.fixture
def rig(linux, monkeypatch):
    monkeypatch.setattr(evdev, "_SEARCH_SECONDS", 0)
    with Rig(framebuffer=linux.framebuffer().path) as rig:
        yield rig


def test_every_named_key_is_known():
    assert set(evdev.NAMES.values()) == set(KEYS.values())


@pytest.mark.parametrize(
    ("code", "name"),
    [(1, "escape"), (11, "0"), (28, "return"), (43, "backslash"), (53, "slash"), (68, "f10"), (82, "kp0"),
     (88, "f12"), (108, "down"), (111, "delete"), (114, "volumedown"), (183, "code439")],
)  # fmt: skip
def test_a_key_has_the_name_that_it_has_in_a_window(linux, rig, code, name):
    rig.scene.listening = Listening.CONTROL
    linux.event_device(keys=KEYBOARD).send(fake.KEY, code, 1, 0)
    assert [captured.control for captured in rig.inputs()] == [f"key:{name}"]


def test_modifiers_count_and_the_kernels_repeats_do_not(linux, rig):
    keyboard = linux.event_device(keys=KEYBOARD)
    for modifier, key in ((CTRL, Z), (SHIFT, TAB)):
        keyboard.send(fake.KEY, modifier, 1)
        keyboard.send(fake.KEY, key, 1, 2, 2, 0)
        keyboard.send(fake.KEY, modifier, 0)
    assert rig.actions() == ["undo", "prev"]


@pytest.mark.parametrize(("axis", "forward"), [(8, -1), (7, 1), (6, 1)], ids=["wheel", "dial", "sideways"])
def test_a_knob_with_no_keys_turns_and_its_separate_button_selects(linux, rig, axis, forward):
    knob, button = linux.event_device(axes=[axis]), linux.event_device(keys=[ENTER])
    knob.send(fake.REL, axis, 2 * forward, -forward)
    assert rig.actions() == ["next", "next", "prev"]
    button.send(fake.KEY, ENTER, 1, 0)
    assert rig.actions() == ["select"]


@pytest.mark.parametrize(("button", "axes"), [(MIDDLE, [8]), (MIDDLE, []), (ENTER, [])])
def test_a_held_wheel_button_goes_back(linux, rig, button, axes):
    linux.event_device(keys=[button], axes=axes).send(fake.KEY, button, 1)
    rig.wait(1)
    assert rig.actions() == ["back"]


def test_only_what_types_is_kept_from_the_system(linux, rig):
    keyboard, system = (linux.event_device(keys=keys) for keys in ([ENTER], [POWER, VOLUME_UP]))
    pad = linux.event_device(keys=[UP, SOUTH], sticks=[0, 1])
    rig.wait()
    assert (keyboard.grabbed, system.grabbed, pad.readers()) == (True, False, 0)


def test_a_keyboard_is_taken_only_once_the_key_that_started_the_game_is_up(linux, rig):
    keyboard = linux.event_device(keys=KEYBOARD)
    keyboard.down.add(ENTER)
    keyboard.send(fake.KEY, ENTER, 2)
    rig.wait()
    assert not keyboard.grabbed
    keyboard.down.clear()
    keyboard.send(fake.KEY, ENTER, 0)
    rig.wait()
    assert (rig.actions(), keyboard.grabbed) == ([], True)


def test_an_unplugged_keyboard_lets_go_of_its_keys(linux, rig):
    keyboard = linux.event_device(keys=KEYBOARD)
    keyboard.send(fake.KEY, UP, 1)
    assert rig.actions() == ["up"]
    keyboard.unplugged = True
    rig.wait(1)
    assert rig.actions() == []


def test_return_is_the_wheels_button_for_as_long_as_the_wheel_is_in_use(linux, rig):
    knob, keyboard = linux.event_device(axes=[8]), linux.event_device(keys=KEYBOARD)

    def hold_return():
        keyboard.send(fake.KEY, ENTER, 1)
        rig.wait(1)
        keyboard.send(fake.KEY, ENTER, 0)
        rig.wait(0.1)

    knob.send(fake.REL, 8, -1)
    rig.wait()
    hold_return()
    keyboard.send(fake.KEY, UP, 1, 0)
    rig.wait(0.1)
    hold_return()
    assert rig.actions() == ["next", "back", "up", "select"]


@pytest.mark.parametrize(("has_udev", "expected"), [(False, ["up", "select"]), (True, [])])
def test_a_pad_with_no_axes_is_read_where_sdl_would_not_find_it(linux, rig, has_udev, expected):
    if has_udev:
        evdev.UDEV.touch()
    pad = linux.event_device(keys=[0x220, SOUTH])
    for code in (0x220, SOUTH):
        pad.send(fake.KEY, code, 1, 0)
    assert rig.actions() == expected


def test_a_key_whose_release_was_lost_comes_up(linux, rig):
    keyboard = linux.event_device(keys=KEYBOARD)
    keyboard.send(fake.KEY, UP, 1)
    for event in ((fake.SYN, 3, 0), (fake.KEY, ENTER, 1), (fake.SYN, 0, 0)):  # the press is half a report
        os.write(keyboard.descriptor, struct.pack("llHHi", 0, 0, *event))
    rig.wait(1)
    assert rig.actions() == ["up"]


@pytest.mark.parametrize(("still_down", "values"), [({POWER}, [0, 1]), (set(), [1, 0])])
def test_the_power_key_of_a_keyboard_that_is_taken_reaches_the_system(linux, rig, still_down, values):
    keyboard = linux.event_device(keys=KEYBOARD)
    rig.wait()
    assert keyboard.grabbed
    keyboard.down = still_down
    keyboard.send(fake.KEY, POWER, 1)
    rig.display.poll()
    written = struct.iter_unpack("llHHi", os.read(keyboard.descriptor, 999))
    assert [value for _, _, kind, code, value in written if (kind, code) == (fake.KEY, POWER)] == values
    assert not keyboard.grabbed
    keyboard.down.clear()
    rig.wait()
    assert keyboard.grabbed


@pytest.mark.parametrize(("kind", "code"), [(fake.KEY, POWER), (fake.SWITCH, 0)], ids=["power", "lid"])
def test_the_power_key_and_the_lid_interrupt_the_game(linux, rig, monkeypatch, kind, code):
    interrupted = []
    monkeypatch.setattr(rig.scene, "interrupt", lambda: interrupted.append(True))
    linux.event_device(**{"keys" if kind == fake.KEY else "switches": [code]}).send(kind, code, 1, 0)
    rig.wait()
    assert interrupted == [True]


@pytest.mark.parametrize(
    ("device", "codes"), [("miyoo", (103, 57, 29, 42, 56, 20, 1)), ("funkey", (22, 30, 48, 45, 21, 49, 16))]
)
def test_a_handhelds_keys_are_a_pad_and_stay_its_firmwares_too(linux, rig, monkeypatch, device, codes):
    monkeypatch.setenv("POCKET_ACES_DEVICE", device)
    keys = linux.event_device(keys=KEYBOARD)
    for code in codes:
        keys.send(fake.KEY, code, 1, 0)
    presses = rig.inputs()
    assert [press.actions[0] for press in presses] == ["up", "select", "undo", "go", "hint", "next", "menu"]
    assert {press.device for press in presses} == {Device.PAD} and not keys.grabbed
