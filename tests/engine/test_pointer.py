import pygame
import pytest

from game.engine.actions import Action, Click, Device, Drag, Listening, Point, Press, Stage
from tests.engine.rig import Rig, post

NEXT, PREV = Action.NEXT, Action.PREV


def turn(x=0.0, y=0.0):
    post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y, flipped=False, touch=False)


def button(number, *kinds, pos=(100, 100), touch=False):
    for kind in kinds or (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, button=number, pos=pos, touch=touch)


def move(x, y):
    post(pygame.MOUSEMOTION, pos=(x, y), rel=(1, 1), buttons=(0, 0, 0), touch=False)


def finger(kind, x, y, touch_id=1):
    post(kind, touch_id=touch_id, finger_id=0, x=x / 639, y=y / 479)


def test_a_notch_is_one_step_and_no_click(rig):
    button(5)
    turn(y=-1)
    button(4)
    turn(y=1)
    assert rig.inputs() == [Press((NEXT,), Device.WHEEL), Press((PREV,), Device.WHEEL)]


@pytest.mark.parametrize(
    ("deltas", "steps"),
    [
        ([-0.1] * 9, []),
        ([-0.1] * 10, [NEXT]),
        ([0.1] * 100, [PREV] * 10),
        ([-1 / 120] * 120, [NEXT]),
        ([-3], [NEXT] * 3),
        ([-1.5, -1.5], [NEXT] * 3),
        ([-0.9, 1], [PREV]),
        ([-0.9, 0, -0.1], [NEXT]),
    ],
)
def test_deltas_add_up_to_steps(rig, deltas, steps):
    for delta in deltas:
        turn(y=delta)
    assert rig.actions() == steps


def test_a_horizontal_wheel_works_and_can_be_inverted(rig):
    turn(x=1)
    assert rig.actions() == [NEXT]
    rig.devices.invert_wheel = True
    turn(x=1)
    turn(y=1)
    assert rig.actions() == [PREV, NEXT]


@pytest.mark.parametrize("listening", Listening)
def test_the_wheels_press_selects_and_is_no_click(rig, listening):
    rig.scene.listening = listening
    button(2)
    turn(y=-1)
    assert rig.inputs() == [Press((Action.SELECT,), Device.WHEEL), Press((NEXT,), Device.WHEEL)]


def test_a_long_press_goes_back_once_even_if_it_bounced(rig):
    button(2)
    button(2, pygame.MOUSEBUTTONDOWN)
    rig.wait(3)
    button(2, pygame.MOUSEBUTTONUP)
    button(2)
    assert rig.inputs() == [Press((Action.BACK, Action.SPEECH_MENU), Device.WHEEL)]


def test_a_wheel_that_slips_while_pressed_selects_the_old_focus(rig):
    button(2, pygame.MOUSEBUTTONDOWN)
    turn(y=-1)
    move(300, 300)
    rig.wait()
    button(2, pygame.MOUSEBUTTONUP)
    assert rig.actions() == [Action.SELECT]


def test_right_click_goes_back(rig):
    button(3)
    assert rig.inputs() == [Press((Action.BACK,), Device.MOUSE)]


def test_a_nudged_mouse_does_not_take_the_focus_from_the_wheel(rig):
    move(100, 100)
    move(102, 100)
    turn(y=-1)
    move(104, 102)
    assert rig.actions() == [Point((50, 50)), Point((51, 50)), NEXT]
    move(120, 100)
    assert rig.actions() == [Point((60, 50))]


@pytest.mark.parametrize("change", [pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED])
def test_a_window_that_opens_or_grows_under_the_pointer_keeps_its_focus(rig, change):
    post(change)
    move(320, 240)
    rig.wait(0.5)
    move(340, 240)
    assert rig.inputs() == [Point((170, 120))]


@pytest.mark.parametrize(
    ("size", "rotation", "last"),
    [
        ((128, 128), 0, (239, 239)),
        ((641, 481), 0, (319, 239)),
        ((1920, 1080), 0, (639, 359)),
        ((480, 640), 90, (319, 0)),
    ],
)
def test_a_click_on_the_last_pixel_lands(size, rotation, last):
    with Rig(size, rotation=rotation) as rig:
        button(1, pos=(size[0] - 1, size[1] - 1))
        assert rig.inputs() == [Click(last)]


def test_a_click_lands_after_a_resize(rig):
    rig.display.window.size = 1920, 1080
    button(1, pos=(1919, 3))
    assert rig.inputs() == [Click((639, 1))]
    assert rig.scene.sizes == [(320, 240), (640, 360)]


def test_a_bouncing_click_is_one_but_quick_clicks_on_two_places_are_two(rig):
    button(1)
    button(1)
    button(1, pos=(200, 100))
    rig.wait()
    button(1, pos=(200, 100))
    clicks = rig.inputs()
    assert [click.position for click in clicks] == [(50, 50), (100, 50), (100, 50)]
    assert clicks[-1].gap == pytest.approx(0.1)


@pytest.mark.parametrize("marked", [True, False])
def test_a_tap_that_also_comes_as_the_mouse_is_one_click(rig, marked):
    for _ in range(2):
        finger(pygame.FINGERDOWN, 100, 100)
        rig.wait(0.01)
        button(1, pygame.MOUSEBUTTONDOWN, touch=marked)
        rig.wait()
        finger(pygame.FINGERUP, 100, 100)
        button(1, pygame.MOUSEBUTTONUP, touch=marked)
        rig.wait()
    assert [(click.position, click.device) for click in rig.inputs()] == [((50, 50), Device.TOUCH)] * 2


def test_sdls_own_order_of_mouse_then_finger_is_one_tap(rig):
    button(1, pygame.MOUSEBUTTONDOWN, touch=True)
    finger(pygame.FINGERDOWN, 100, 100)
    button(1, pygame.MOUSEBUTTONUP, touch=True)
    finger(pygame.FINGERUP, 100, 100)
    assert rig.inputs() == [Click((50, 50), Device.TOUCH)]


def test_a_click_comes_at_the_release_and_may_slip(rig):
    button(1, pygame.MOUSEBUTTONDOWN)
    move(108, 104)
    assert rig.inputs() == []
    button(1, pygame.MOUSEBUTTONUP, pos=(108, 104))
    assert rig.inputs() == [Click((50, 50))]


def test_a_drag_by_mouse_begins_moves_and_is_dropped_with_no_click(rig):
    button(1, pygame.MOUSEBUTTONDOWN)
    move(140, 100)
    move(100, 100)
    assert rig.inputs() == [Drag((50, 50), (70, 50), Stage.BEGUN), Drag((50, 50), (50, 50), Stage.MOVED)]
    button(1, pygame.MOUSEBUTTONUP)
    assert rig.inputs()[-1] == Drag((50, 50), (50, 50), Stage.DROPPED)


@pytest.mark.parametrize("marked", [True, False])
def test_a_swipe_that_also_comes_as_the_mouse_is_one_drag(rig, marked):
    finger(pygame.FINGERDOWN, 100, 100)
    button(1, pygame.MOUSEBUTTONDOWN, touch=marked)
    finger(pygame.FINGERMOTION, 100, 200)
    post(pygame.MOUSEMOTION, pos=(100, 200), rel=(0, 100), buttons=(1, 0, 0), touch=marked)
    finger(pygame.FINGERUP, 100, 200)
    button(1, pygame.MOUSEBUTTONUP, pos=(100, 200), touch=marked)
    assert rig.inputs() == [Drag((50, 50), (50, 100), stage, Device.TOUCH) for stage in Stage]


def test_two_thumbs_that_overlap_are_two_taps(rig):
    for kind, number in (
        (pygame.FINGERDOWN, 0),
        (pygame.FINGERDOWN, 1),
        (pygame.FINGERUP, 0),
        (pygame.FINGERUP, 1),
    ):
        post(kind, touch_id=1, finger_id=number, x=(100 + 300 * number) / 639, y=100 / 479)
    assert [click.position for click in rig.inputs()] == [(50, 50), (200, 50)]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("slides", "taps"), [((-80, 80), 0), ((0, 80), 0), ((-80, 0), 0), ((0, 0, 0), 0), ((18, 0), 2)]
)
def test_a_pinch_does_nothing_but_two_thumbs_may_roll(rig, slides, taps, order):
    fingers = list(enumerate(slides))
    for kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
        for number, slide in fingers if kind == pygame.FINGERDOWN else fingers[::order]:
            x = 150 + 150 * number + slide * (kind != pygame.FINGERDOWN)
            post(kind, touch_id=1, finger_id=number, x=x / 639, y=100 / 479)
    assert [type(event) for event in rig.inputs()] == [Click] * taps


def test_a_drag_is_abandoned_when_the_window_loses_the_focus(rig):
    button(1, pygame.MOUSEBUTTONDOWN)
    move(140, 100)
    rig.inputs()
    post(pygame.WINDOWFOCUSLOST)
    rig.wait()
    button(1, pygame.MOUSEBUTTONUP, pos=(140, 100))
    assert rig.inputs() == []


def test_a_finger_on_a_trackpad_is_no_tap(rig):
    finger(pygame.FINGERDOWN, 100, 100, touch_id=-1)
    assert rig.inputs() == []


def test_a_scene_can_hide_the_pointer(rig):
    for hides in (True, False):
        rig.scene.hides_pointer, rig.scene.stale = hides, True
        rig.loop.draw()
        assert pygame.mouse.get_visible() != hides
