import signal
import subprocess
import sys

import pygame
import pytest

from game.engine.display import DisplayError
from tests.engine.pictures import edges_and_middle, opened, scribble
from tests.engine.rig import Rig

fake = pytest.importorskip("tests.engine.outputs.fake_linux")


def assert_holds_canvas(panel, display):
    places = edges_and_middle(panel.size)
    for place, pixel in zip(places, panel.pixels(places), strict=True):
        colour = display.canvas.get_at(display.to_canvas(place))
        for value, (first, bits) in zip(colour[:3], panel.colours, strict=True):
            assert pixel >> first & (1 << bits) - 1 == value >> 8 - bits, place


@pytest.mark.slow
@pytest.mark.parametrize(
    ("depth", "colours"),
    [
        *((16, colours) for colours in (fake.RGB565, fake.BGR565, fake.RGB555)),
        *((32, colours) for colours in (fake.XRGB, fake.XBGR, fake.BGRX)),
        (24, fake.XRGB),
    ],
)
@pytest.mark.parametrize(("size", "padding", "offset"), [((320, 320), 0, (0, 0)), ((641, 483), 10, (3, 7))])
def test_every_layout_gets_the_canvas(linux, depth, colours, size, padding, offset):
    panel = linux.framebuffer(size=size, depth=depth, colours=colours, padding=padding, offset=offset)
    with opened(framebuffer=panel.path) as display:
        scribble(display.canvas)
        display.present()
        assert_holds_canvas(panel, display)
        assert panel.written_rows() == list(range(offset[1], offset[1] + size[1]))
        assert panel.path.read_bytes().endswith(fake.UNTOUCHED * padding)
        assert f"{size[0]}x{size[1]}, framebuffer {panel.path} at {depth} bits" in display.describe()


def test_spare_bits_are_opaque(linux):
    panel = linux.framebuffer(size=(641, 483))
    with opened(framebuffer=panel.path) as display:
        display.present()
        assert set(panel.pixels(edges_and_middle(panel.size))) == {0xFF000000}


@pytest.mark.slow
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_change_reaches_the_edges_of_a_turned_panel(linux, rotation):
    panel = linux.framebuffer(size=(641, 483), depth=16, colours=fake.RGB565)
    with opened(rotation=rotation, framebuffer=panel.path) as display:
        display.present()
        half = pygame.Rect(0, 0, display.canvas.width, 100)
        for part in (half, pygame.Rect(half.bottomleft, display.canvas.size)):
            scribble(display.canvas.subsurface(part.clip(display.canvas.get_rect())))
            display.present(part)
            assert_holds_canvas(panel, display)


def test_the_picture_is_turned_as_the_console_is_and_the_setting_adds_to_that(linux):
    (linux.folder / "rotate").write_text("1\n")
    with opened(framebuffer=linux.framebuffer(size=(240, 320)).path) as display:
        assert (display.canvas.size, display.to_canvas((239, 0))) == ((320, 240), (0, 0))
        display.configure(large=False, rotation=270, fullscreen=False)
        assert (display.to_canvas((0, 0)), display.fullscreen, display.placement) == ((0, 0), True, None)


@pytest.mark.parametrize(("size", "rows"), [((320, 320), [10, 200]), ((640, 480), [20, 21, 400, 401])])
def test_only_the_rows_that_changed_are_written(linux, size, rows):
    panel = linux.framebuffer(size=size)
    with opened(framebuffer=panel.path) as display:
        display.present()
        panel.spoil()
        display.canvas.set_at((5, 10), "white")
        display.canvas.set_at((300, 200), "white")
        display.present(display.canvas.get_rect())
        assert panel.written_rows() == rows


def test_a_tiny_panel_gets_the_whole_picture(linux):
    panel = linux.framebuffer(size=(160, 128))
    with opened(framebuffer=panel.path) as display:
        display.present()
        display.present(display.canvas.fill("white", (270, 210, 30, 30)))
        assert panel.pixels([(159, 127)])[0] & 0xFF > 240


def test_the_console_is_off_while_the_game_runs_and_the_picture_goes_with_the_game(linux):
    panel = linux.framebuffer()
    with opened(framebuffer=panel.path) as display:
        assert linux.console.graphics
        display.present(display.canvas.fill("white"))
    assert (linux.console.graphics, linux.console.signal, panel.pixels([(9, 9)])) == (0, None, [0])
    assert signal.getsignal(signal.SIGRTMIN) == signal.SIG_DFL


@pytest.mark.parametrize("killed", [False, True])
def test_graphics_mode_is_kept_for_a_launcher_but_not_for_a_killed_game(linux, killed):
    linux.console.graphics, linux.console.signal = 1, signal.SIGRTMIN if killed else None
    with opened(framebuffer=linux.framebuffer().path):
        pass
    assert linux.console.graphics == (not killed)


def test_a_desktops_console_is_left_alone_and_the_log_says_so(linux):
    linux.console.keyboard_mode = 4
    with opened(framebuffer=linux.framebuffer("fb1").path) as display:
        assert not linux.console.graphics
        assert "the console stays on" in display.describe()


DYING = """
import ctypes, os, pathlib, resource, sys, pytest
from tests.engine.outputs.fake_linux import FakeLinux
from tests.engine.pictures import opened
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
linux = FakeLinux(pathlib.Path(sys.argv[1]), pytest.MonkeyPatch())
display = opened(framebuffer=linux.framebuffer().path)
assert linux.console.graphics
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ending", "name"),
    [("ctypes.string_at(0)", "SIGSEGV"), ("os.abort()", "SIGABRT"), ("os.kill(os.getpid(), 14)", "SIGALRM")],
)
def test_a_fatal_signal_brings_the_console_back_and_is_still_fatal(tmp_path, ending, name):
    done = subprocess.run([sys.executable, "-c", DYING + ending, tmp_path], timeout=60)
    assert (done.returncode, (tmp_path / "tty0").read_text()) == (-signal.Signals[name], "text")


def test_another_console_gets_the_screen_and_the_keys_and_the_picture_comes_back(linux):
    panel, keyboard = linux.framebuffer(), linux.event_device(keys=range(1, 100))
    with Rig(framebuffer=panel.path) as rig:
        scribble(rig.display.canvas)
        rig.loop.draw()
        for key in (29, 56, 60):  # Ctrl, Alt, F2
            keyboard.send(fake.KEY, key, 1)
        rig.wait()
        assert (linux.console.front.read_text(), rig.scene.interruptions) == ("tty2\n", 1)
        panel.spoil()
        rig.loop.draw()
        assert (panel.written_rows(), keyboard.readers()) == ([], 0)
        linux.console.switch_to(1)
        rig.wait()
        rig.loop.draw()
        assert_holds_canvas(panel, rig.display)
        keyboard.send(fake.KEY, 34, 1, 0)
        assert rig.actions() == ["go"]


def test_what_cannot_be_drawn_on_is_refused_with_the_cause(linux):
    (linux.folder / "notes").write_text("mine")
    linux.framebuffer("fb0", depth=8)
    linux.framebuffer("fb1").hidden = True
    linux.framebuffer("fb2", colours=((0, 8),) * 3)
    causes = {
        "notes": "not a framebuffer",
        "fb0": "8 bits",
        "fb1": "another program has this screen",
        "fb2": "unknown way",
        "fb3": "No such file",
        "input": "directory",
    }
    for name, cause in causes.items():
        with pytest.raises(DisplayError, match=f"{name}: .*{cause}"):
            opened(framebuffer=linux.folder / name)
    assert ((linux.folder / "notes").read_text(), linux.console.graphics) == ("mine", 0)
