import subprocess
import sys

import pygame
import pytest

from build.art.logo import logo
from game.engine.outputs.splash import show_splash
from game.ui.theme import INK

fake = pytest.importorskip("tests.engine.outputs.fake_linux")


@pytest.mark.parametrize(
    ("turns", "size", "scale"), [(0, (240, 240), 1), (1, (240, 320), 1), (2, (640, 480), 2)]
)
def test_the_logo_is_in_the_middle_and_turned_as_the_panel_is(linux, turns, size, scale):
    linux.no_desktop()
    panel = linux.framebuffer(size=size)
    (linux.folder / "rotate").write_text(str(turns))
    show_splash()
    picture = pygame.transform.rotate(pygame.transform.scale_by(logo(large=False), scale), -90 * turns)
    expected = pygame.Surface(size)
    expected.fill(INK)
    expected.blit(picture, ((size[0] - picture.width) // 2, (size[1] - picture.height) // 2))
    seen = pygame.image.frombytes(panel.path.read_bytes(), size, "BGRA")
    assert pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_a_16_bit_panel_gets_its_own_kind_of_pixel_and_its_padding_is_left(linux):
    linux.no_desktop()
    panel = linux.framebuffer(size=(128, 128), depth=16, colours=fake.RGB565, padding=4)
    show_splash()
    red, green, blue, _ = pygame.Color(INK)
    assert panel.pixels([(0, 0), (128, 0)]) == [red >> 3 << 11 | green >> 2 << 5 | blue >> 3, 0xA5A5]


def test_a_screen_that_a_gpu_drives_gets_no_splash(linux):
    linux.no_desktop()
    linux.connector("card0-HDMI-A-1")
    panel = linux.framebuffer()
    show_splash()
    assert not panel.written_rows()


@pytest.mark.slow
def test_the_splash_needs_none_of_the_slow_imports():
    code = "import sys, game.cli.play, game.engine.outputs.splash; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"pygame", "msgspec", "argparse", "game.words"} & set(modules)
