import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from game.engine.display import Placement
from tests.engine.pictures import opened

SCREENS = [Rect(0, 0, 1920, 1080), Rect(-1280, 100, 1280, 720)]
PLACE = Placement(40, 50, 700, 500)


@pytest.mark.parametrize(
    ("stored", "now"),
    [
        ((40, 50, 700, 500), (40, 50, 700, 500)),
        ((-900, 150, 700, 500), (-900, 150, 700, 500)),
        ((-600, 0, 700, 500), (-700, 140, 700, 500)),
        ((2500, 300, 700, 500), (1220, 300, 700, 500)),  # on a screen that has gone
        ((0, 0, 3840, 2160), (0, 40, 1920, 1040)),
    ],
)
def test_a_place_changes_only_to_stay_on_a_screen(stored, now):
    assert Placement(*stored, True).within(SCREENS, 128) == (*now, True)


@given(st.tuples(*[st.integers()] * 4))
def test_any_stored_numbers_give_a_window_on_a_screen(numbers):
    rect = Placement(*numbers).within(SCREENS, 128).rect
    assert min(rect.size) >= 128 and any(screen.contains(rect) for screen in SCREENS)


@pytest.fixture
def desktop(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "x11")


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_place_comes_back_and_outlasts_full_screen(desktop, fullscreen):
    with opened(fullscreen=fullscreen, placement=PLACE) as display:
        for wanted in (True, False):
            assert display.placement == PLACE
            display.configure(large=False, rotation=0, fullscreen=wanted)
        assert (display.window.position, display.window_size) == ((40, 50), (700, 500))


def test_a_size_wins_and_is_not_kept(desktop):
    with opened((320, 320), placement=PLACE) as display:
        assert (display.window_size, display.placement) == ((320, 320), None)


def test_a_run_with_no_screen_neither_takes_nor_gives_a_place():
    with opened(placement=PLACE) as display:
        assert display.window_size != (700, 500) and display.placement is None


def test_a_maximised_window_remembers_where_it_was_even_if_its_size_is_told_first(desktop):
    with opened(placement=PLACE) as display:
        display.window.position = 60, 70
        display.follow([pygame.Event(pygame.WINDOWMOVED)], 1)
        display.follow([], 2)
        display.window.size = 1024, 700
        display.follow([pygame.Event(pygame.WINDOWSIZECHANGED)], 3)
        display.follow([pygame.Event(pygame.WINDOWMAXIMIZED)], 3.05)
        display.follow([], 4)
        assert display.placement == (60, 70, 700, 500, True)
