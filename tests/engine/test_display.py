import pygame
import pytest

from game.engine.outputs.surface import SurfaceOutput
from tests.engine.pictures import assert_shows_canvas, opened, scribble


@pytest.mark.slow
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("size", [(321, 240), (641, 483), (1283, 1082)])
def test_each_window_pixel_shows_the_canvas_pixel_that_a_click_there_gets(size, rotation):
    with opened(size, rotation) as display:
        scribble(display.canvas)
        display.present(None)
        assert_shows_canvas(display, display.window.get_surface())


@pytest.mark.slow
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
    with opened((1700, 500)) as display:
        display.configure(large=False, rotation=0, fullscreen=True)
        assert (display.fullscreen, display.window_size) == (True, pygame.display.get_desktop_sizes()[0])
        display.configure(large=False, rotation=0, fullscreen=False)
        assert (display.fullscreen, display.window_size) == (False, (1700, 500))


def test_a_desktop_gets_a_window():
    with opened(None, fullscreen=None) as display:
        assert not display.fullscreen
        assert display.window_size[1] < pygame.display.get_desktop_sizes()[0][1]


def test_high_dpi_points_become_pixels(monkeypatch):
    with opened((640, 360)) as display:
        monkeypatch.setattr(SurfaceOutput, "size", (1280, 720))
        display.refresh()
        assert display.to_pixels((639, 359)) == (1278, 718)
