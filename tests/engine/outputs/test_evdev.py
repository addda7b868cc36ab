import pytest

from game.engine.actions import Listening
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


def test_a_held_wheel_button_goes_back(linux, rig):
    linux.event_device(keys=[MIDDLE], axes=[8]).send(fake.KEY, MIDDLE, 1)
    rig.wait(1)
    assert rig.actions() == ["back"]


def test_only_what_types_is_kept_from_the_system(linux, rig):
    keyboard, system, pad = (
        linux.event_device(keys=keys) for keys in ([ENTER], [POWER, VOLUME_UP], [UP, SOUTH])
    )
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
    assert (rig.actions(), keyboard.grabbed) == ([], True)


def test_an_unplugged_keyboard_lets_go_of_its_keys(linux, rig):
    keyboard = linux.event_device(keys=KEYBOARD)
    keyboard.send(fake.KEY, UP, 1)
    assert rig.actions() == ["up"]
    keyboard.unplugged = True
    rig.wait(1)
    assert rig.actions() == []
