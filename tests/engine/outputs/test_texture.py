"""SDL's software renderer stands in for the GPU, and draws on a surface that can be read."""

import pygame
import pytest
from pygame._sdl2 import video

from game.engine.outputs import texture
from tests.engine.pictures import assert_shows_canvas, opened, scribble
from tests.engine.rig import Rig

SOFTWARE = [driver.name for driver in video.get_drivers()].index("software")


@pytest.fixture
def kmsdrm(linux, monkeypatch):
    linux.video_driver("KMSDRM")
    monkeypatch.setattr(texture, "renderers", lambda: [(SOFTWARE, "software")])
    return linux


def screen(display):
    return display._output._renderer.to_surface()


@pytest.mark.slow
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("size", [(321, 240), (641, 483)])
def test_each_pixel_is_square_and_in_its_place(kmsdrm, size, rotation):
    with opened(size, rotation) as display:
        assert "texture" in display.describe()
        scribble(display.canvas)
        display.present()
        assert_shows_canvas(display, screen(display))
        changed = pygame.Rect(0, 100, 130, 40)
        scribble(display.canvas.subsurface(changed), seed=2)
        display.present(changed)
        assert_shows_canvas(display, screen(display))


def test_only_the_changed_part_is_uploaded(kmsdrm):
    with opened((640, 480)) as display:
        display.present()
        display.canvas.fill("white")
        display.present(pygame.Rect(10, 20, 30, 40))
        white = pygame.mask.from_threshold(screen(display), "white", (1, 1, 1))
        assert white.get_bounding_rects() == [pygame.Rect(20, 40, 60, 80)]


def test_a_change_that_the_gpu_refused_comes_with_the_next_frame(kmsdrm, monkeypatch):
    def refuse(*_):
        raise pygame.error("lost")

    with opened((640, 480)) as display:
        display.present()
        scribble(display.canvas)
        with monkeypatch.context() as patch:
            patch.setattr(texture, "turned", refuse)
            display.present(display.canvas.get_rect())
        display.present(pygame.Rect())
        assert_shows_canvas(display, screen(display))


@pytest.mark.parametrize(("asked", "first"), [(None, "opengles2"), ("opengl", "opengl")])
def test_gles_comes_first_on_linux_and_software_not_at_all(monkeypatch, asked, first):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.environ", {"SDL_RENDER_DRIVER": asked} if asked else {})
    names = [name for _, name in texture.renderers()]
    assert names[0] == first and "software" not in names


@pytest.mark.parametrize("size", [None, (320, 320)])
def test_with_no_desktop_the_game_fills_the_screen_unless_given_a_size(kmsdrm, size):
    with opened(size, fullscreen=None) as display:
        assert (display.fullscreen, display.placement) == (size is None, None)
        assert display.window_size == (size or pygame.display.get_desktop_sizes()[0])


def frames_by_second(rig, *agenda):
    counts = []
    tallies = [(second, lambda: counts.append(rig.loop.frames)) for second in range(4, 17, 4)]
    rig.scene.changes = False
    rig.run(17, *sorted([*tallies, *agenda], key=lambda item: item[0]))
    return [after - before for before, after in zip([0, *counts], counts, strict=False)]


def test_the_picture_is_repeated_after_the_start_and_after_a_sleep_and_then_rests(kmsdrm):
    with Rig() as rig:
        assert frames_by_second(rig, (8.5, lambda: setattr(rig.clock, "asleep", 60))) == [5, 0, 5, 0]


def test_any_input_shows_the_picture_again(kmsdrm):
    with Rig() as rig:
        assert frames_by_second(rig, (6, lambda: rig.tap("G"))) == [5, 1, 0, 0]


def test_a_switch_of_console_pauses_and_the_picture_is_repeated_on_the_way_back(kmsdrm):
    with Rig() as rig:
        switches = [(5, lambda: kmsdrm.console.switch_to(2)), (8.5, lambda: kmsdrm.console.switch_to(1))]
        assert frames_by_second(rig, *switches, (6, lambda: rig.tap("G")))[2:] == [5, 0]
        assert rig.scene.calls == ["interrupt", "interrupt"]  # the key was for the other console
