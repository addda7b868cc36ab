import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.actions import Action, Device
from game.engine.bindings import REBINDABLE, STANDARD, BindingError, Bindings, rebind
from game.engine.control_labels import control_label
from game.engine.controls import KEYS, PAD_BUTTONS, is_control
from game.scenes.shell.action_names import speech_action_names

ARROWS = {Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT}
DPAD = ["pad:up", "pad:down", "pad:left", "pad:right"]
DEVICES = [
    ["key:return", "key:up", "key:down", "key:left", "key:right", "key:tab", "key:shift-tab", "key:j"],
    ["pad:a", "pad:b", "pad:l1", "pad:r1", *DPAD],
    ["joy:0", "joy:1", "joy:4", "joy:5", *DPAD],
]
controls = st.sampled_from(sorted({control for device in DEVICES for control in device}))
actions = st.sampled_from([*sorted(ARROWS), Action.NEXT, Action.PREV, Action.SELECT, Action.HINT])


def assert_playable(bindings):
    for device in DEVICES:
        able = {press.actions[0] for control in device if (press := bindings.press(control))}
        assert Action.SELECT in able
        assert able >= ARROWS or able >= {Action.NEXT, Action.PREV}


@pytest.mark.parametrize(
    ("action", "device", "label"),
    [
        (Action.SELECT, Device.PAD, "A"),
        (Action.BACK, Device.PAD, "B"),
        (Action.MENU, Device.PAD, "START"),
        (Action.MORE, Device.PAD, "R2"),
        (Action.QUICK, Device.PAD, None),
        (Action.SELECT, Device.KEYBOARD, "Enter"),
        (Action.BACK, Device.KEYBOARD, "Esc"),
        (Action.QUICK, Device.KEYBOARD, "Space"),
        (Action.MORE, Device.KEYBOARD, "+"),
        (Action.SELECT, Device.WHEEL, "Press"),
        (Action.NEXT, Device.WHEEL, "Turn"),
        (Action.BACK, Device.WHEEL, "Hold"),
        (Action.HINT, Device.WHEEL, None),
    ],
)
def test_standard_labels(action, device, label):
    assert Bindings({}).label(action, device) == label


def test_labels_follow_the_swap_and_overrides():
    bindings = Bindings({"key:volumeup": "hint", "pad:x": "hint", "key:u": "go"}, True, False)
    assert [bindings.label(action, Device.PAD) for action in (Action.SELECT, Action.BACK)] == ["B", "A"]
    assert [bindings.label(action, Device.PAD) for action in (Action.HINT, Action.GO)] == ["X", None]
    assert bindings.label(Action.HINT, Device.KEYBOARD) == "Vol+"
    assert bindings.label(Action.UNDO, Device.KEYBOARD) == "Ctrl-Z"


def test_every_key_and_button_has_a_short_label():
    for control in [*(f"key:{name}" for name in KEYS.values()), *(f"pad:{name}" for name in PAD_BUTTONS)]:
        assert is_control(control)
        assert 1 <= len(control_label(control)) <= 9


def test_every_action_but_those_of_speech_can_be_rebound():
    assert set(REBINDABLE) == set(Action) - set(speech_action_names())
    for action in REBINDABLE:
        assert Bindings(rebind({}, "key:j", action)).press("key:j").actions == (action,)


def test_a_new_choice_replaces_the_old_one_on_that_device_only():
    overrides = {"key:j": "hint", "pad:l3": "hint"}
    assert rebind(overrides, "key:k", Action.HINT) == {"pad:l3": "hint", "key:k": "hint"}
    assert "key:k" not in overrides


@pytest.mark.parametrize("control", ["key:return", "key:left", "pad:a", "pad:up", "joy:0", "nonsense"])
def test_a_lockout_is_refused_briefly(control):
    with pytest.raises(BindingError, match=r"^.{10,43}$"):
        rebind({}, control, Action.HINT)


def test_a_control_is_free_once_another_does_its_work():
    overrides = rebind(rebind({}, "pad:x", Action.SELECT), "pad:a", Action.GO)
    assert Bindings(overrides).label(Action.SELECT, Device.PAD) == "X"


def test_arrows_can_become_a_knob():
    overrides = rebind(rebind({}, "key:down", Action.NEXT), "key:up", Action.PREV)
    assert overrides == {"key:down": "next", "key:up": "prev"}


@given(st.lists(st.tuples(controls, actions), max_size=30))
def test_no_run_of_rebinding_locks_the_player_out(changes):
    overrides = {}
    for control, action in changes:
        with contextlib.suppress(BindingError):
            overrides = rebind(overrides, control, action)
            assert Bindings(overrides).press(control).actions[0] == action
        assert_playable(Bindings(overrides))


@given(st.dictionaries(controls | st.text(max_size=8), actions.map(str) | st.text(max_size=8), max_size=20))
def test_no_stored_overrides_lock_the_player_out(overrides):
    assert_playable(Bindings(overrides))


def test_a_damaged_entry_costs_only_itself():
    damaged = {
        "joy:x": "go",
        "joy:²": "go",
        "key:": "go",
        "key:g": "fly",
        "pad:a": "go",
        "mouse:middle": "go",
    }
    bindings = Bindings({**damaged, "key:j": "hint"})
    assert all(bindings.press(control).actions == meant for control, meant in STANDARD.items())
    assert bindings.press("key:j").actions == (Action.HINT,)
    assert bindings.press("mouse:middle").actions == (Action.SELECT,)
