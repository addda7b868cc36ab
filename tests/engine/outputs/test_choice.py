import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.engine.display import DisplayError
from game.engine.outputs import surface, texture
from game.resources import ASSETS
from tests.engine.pictures import opened


@pytest.fixture
def tried(linux, monkeypatch):
    """The ways that were tried, of which none that needs a window works."""
    tried = []

    def failing(name):
        def fail(window, **_):
            tried.append(name)
            raise pygame.error(f"no {name} here")

        return fail

    monkeypatch.setattr(texture, "renderers", lambda: [(0, "gles")])
    monkeypatch.setattr(texture, "TextureOutput", failing("texture"))
    monkeypatch.setattr(surface, "SurfaceOutput", failing("surface"))
    return tried


@pytest.mark.parametrize(
    ("driver", "order"),
    [
        *((driver, ["texture", "surface"]) for driver in ("KMSDRM", "mali", "wayland", "cocoa")),
        *((driver, ["surface", "texture"]) for driver in ("x11", "windows")),
        ("offscreen", []),  # which SDL falls back on by itself, unseen
    ],
)
def test_the_ways_are_tried_best_first_and_the_log_tells(linux, tried, driver, order):
    linux.video_driver(driver)
    linux.framebuffer("fb0", depth=8)
    linux.framebuffer("fb1")
    with opened() as display:
        taken, *failures = display.describe().splitlines()
    assert tried == order and "fb1 at 32 bits" in taken and "fb0" in failures[-1]
    assert len(failures) == max(len(order), 1) + 1
    assert os.environ["SDL_VIDEODRIVER"] == "dummy"


def test_a_framebuffer_that_is_asked_for_is_the_only_way_tried(linux, tried):
    linux.framebuffer("fb0")
    with pytest.raises(DisplayError, match="fb1: No such file"):
        opened(framebuffer=linux.folder / "fb1")
    assert not tried


def test_where_nothing_works_the_message_says_what_was_tried_and_what_to_install(linux, tried):
    linux.video_driver("KMSDRM")
    with pytest.raises(DisplayError) as refusal:
        opened()
    for part in ("gles on kmsdrm: no texture here", "no surface here", "there is no", "fb0", "libgles2"):
        assert part in str(refusal.value)


@pytest.mark.parametrize(
    ("driver", "device"),
    [
        ("offscreen", "dri/card0"),
        ("offscreen", "fb0"),
        ("offscreen", "input/event0"),
        ("KMSDRM", "input/event0"),
    ],
)
def test_a_missing_permission_names_the_device_and_its_group(linux, monkeypatch, driver, device):
    monkeypatch.setattr("grp.getgrgid", lambda number: SimpleNamespace(gr_name="panels"))
    linux.video_driver(driver)
    linux.framebuffer().hidden = device == "dri/card0"
    (linux.folder / "dri").mkdir()
    linux.forbid(linux.folder / device)
    with pytest.raises(DisplayError, match=f"no permission for .*{device}: join the group panels"):
        opened()


def start(code, **environment):
    command = [sys.executable, "-c", f"from game.engine.display import Display; Display('', 'none'); {code}"]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, text=True)


@pytest.mark.slow
def test_a_driver_that_does_not_exist_is_named(tmp_path):
    errors = start("", SDL_VIDEODRIVER="nonesuch", FRAMEBUFFER=str(tmp_path / "fb")).stderr
    assert "nonesuch not available" in errors and f"framebuffer {tmp_path / 'fb'}" in errors


@pytest.mark.slow
def test_a_window_costs_no_import_of_the_other_ways():
    modules = start("import sys; print(*sys.modules)").stdout.split()
    assert "game.engine.outputs.surface" in modules
    assert not {"game.engine.outputs.texture", "game.engine.outputs.framebuffer", "ctypes"} & set(modules)


def test_the_consoles_own_framebuffer_comes_first(linux, tried):
    linux.framebuffer("fb0").consoles[1] = 1
    linux.framebuffer("fb1")
    with opened() as display:
        assert "fb1 at 32 bits" in display.describe()


@pytest.mark.parametrize(("hdmi", "windows_tried"), [("disconnected", False), ("connected", True)])
def test_an_spi_panel_alone_is_not_driven_through_mesa(linux, tried, monkeypatch, hdmi, windows_tried):
    linux.no_desktop()
    linux.video_driver("KMSDRM")
    for name, status in (
        ("card0-HDMI-A-1", hdmi),
        ("card0-Writeback-1", "unknown"),
        ("card1-SPI-1", "connected"),
    ):
        linux.connector(name, status)
    linux.framebuffer()
    with opened() as display:
        assert "fb0" in display.describe() and bool(tried) == windows_tried


@pytest.mark.parametrize(("mode", "canvas"), [("240x320", (320, 240)), ("320x240", (240, 320))])
def test_kmsdrm_follows_the_consoles_rotation_unless_sdl_has_turned_the_picture(
    linux, monkeypatch, mode, canvas
):
    monkeypatch.setattr(texture, "renderers", list)
    linux.video_driver("KMSDRM")
    linux.connector("card0-DSI-1", modes=mode)
    (linux.folder / "rotate").write_text("3\n")
    with opened(size=(240, 320)) as display:
        assert display.canvas.size == canvas


def test_a_window_takes_no_text_and_has_the_desktop_entrys_class(monkeypatch):
    stopped = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stopped.append(True))
    monkeypatch.delenv("SDL_VIDEO_X11_WMCLASS", raising=False)
    with opened():
        entry = (ASSETS / "pocket-aces.desktop").read_text()
        assert stopped and f"StartupWMClass={os.environ['SDL_VIDEO_X11_WMCLASS']}\n" in entry
