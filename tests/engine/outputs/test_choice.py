import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.engine.display import DisplayError
from game.engine.outputs import surface, texture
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
