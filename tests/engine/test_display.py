import os
import random
import subprocess
import sys
from contextlib import closing

import pygame
import pytest

from game.engine.display import Display, DisplayError
from tests.engine.rig import NO_ICON


def opened(size, rotation=0, fullscreen=False):
    return closing(Display("Test", NO_ICON, size, fullscreen, False, rotation))


def scribble(canvas):
    noise = random.Random(1).randbytes(canvas.width * canvas.height * 3)
    canvas.blit(pygame.image.frombytes(noise, canvas.size, "RGB"))


def assert_shows_canvas(display, picture):
    """Along every edge of the window, remainder included, and through its middle."""
    width, height = display.window_size
    across = [(x, y) for y in (0, height // 2, height - 1) for x in range(width)]
    down = [(x, y) for x in (0, width // 2, width - 1) for y in range(height)]
    for pixel in across + down:
        assert picture.get_at(pixel) == display.canvas.get_at(display.to_canvas(pixel)), pixel


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("size", [(321, 240), (641, 483), (1283, 1082)])
def test_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_gets(size, rotation):
    with opened(size, rotation) as display:
        scribble(display.canvas)
        display.present(None)
        assert_shows_canvas(display, display.window.get_surface())


def test_pixels_stay_on_the_grid_in_a_very_large_window():
    with opened((8192, 2900)) as display:
        scribble(display.canvas)
        display.present(None)
        assert_shows_canvas(display, display.window.get_surface())


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_only_the_changed_part_is_scaled(rotation):
    with opened((640, 480), rotation) as display:
        display.present(None)
        display.canvas.fill("white")
        changed = pygame.Rect(10, 20, 30, 40)
        display.present(changed)
        white = pygame.mask.from_threshold(display.window.get_surface(), "white", (1, 1, 1))
        assert white.get_bounding_rects() == [display.to_window(changed)]


def test_a_16_bit_panel_gets_the_same_picture():
    class Panel:
        surface = pygame.Surface((640, 480), 0, 16)

        def get_surface(self):
            return self.surface

        def flip(self):
            pass

    with opened((640, 480)) as display:
        window, display.window = display.window, Panel()
        display.canvas.fill("red", (0, 0, 1, 1))
        display.present(None)
        display.window = window
    assert [Panel.surface.get_at((x, 1))[:3] for x in (1, 2)] == [(255, 0, 0), (0, 0, 0)]


def test_a_tiny_display_gets_the_whole_picture_scaled_down():
    with opened((160, 128)) as display:
        display.canvas.fill("white", (270, 210, 30, 30))
        display.present(pygame.Rect(270, 210, 30, 30))
        assert display.canvas.size == (300, 240)
        assert display.window.get_surface().get_at((159, 127)).r > 240


def test_a_screenshot_is_a_png_of_the_window_whatever_its_name(tmp_path):
    with opened((641, 481)) as display:
        scribble(display.canvas)
        display.screenshot(tmp_path / "shot.jpg")
        assert (tmp_path / "shot.jpg").read_bytes().startswith(b"\x89PNG")
        assert_shows_canvas(display, pygame.image.load(tmp_path / "shot.jpg"))
        with pytest.raises(OSError, match="missing"):
            display.screenshot(tmp_path / "missing" / "shot.png")


def test_full_screen_and_back():
    with opened((700, 500)) as display:
        display.configure(large=False, rotation=0, fullscreen=True)
        assert (display.fullscreen, display.window_size) == (True, pygame.display.get_desktop_sizes()[0])
        display.configure(large=False, rotation=0, fullscreen=False)
        assert (display.fullscreen, display.window_size) == (False, (700, 500))


@pytest.mark.parametrize(
    ("driver", "size", "fills"), [("KMSDRM", None, True), ("mali", None, True), ("mali", (320, 320), False)]
)
def test_with_no_desktop_the_game_fills_the_screen_unless_given_a_size(monkeypatch, driver, size, fills):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    with opened(size, fullscreen=None) as display:
        assert display.fullscreen == fills
        assert display.window_size == (size or pygame.display.get_desktop_sizes()[0])
        assert driver in display.describe()


def test_a_desktop_gets_a_window():
    with opened(None, fullscreen=None) as display:
        assert not display.fullscreen
        assert display.window_size[1] < pygame.display.get_desktop_sizes()[0][1]


def test_high_dpi_points_become_pixels():
    class Retina:
        size = (640, 360)

    with opened((1280, 720)) as display:
        window, display.window = display.window, Retina()
        assert display.to_pixels((639, 359)) == (1278, 718)
        display.window = window


def test_a_silent_fall_back_to_an_unseen_driver_is_refused(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    monkeypatch.setattr(pygame.display, "quit", lambda: None)
    with pytest.raises(DisplayError, match="none was found"):
        opened((640, 480))


def test_a_driver_that_does_not_exist_is_named():
    code = "from game.engine.display import Display; Display('Test', 'none')"
    environment = {**os.environ, "SDL_VIDEODRIVER": "nonesuch"}
    result = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)
    assert "DisplayError: cannot open a display: nonesuch" in result.stderr
