"""Keys, layouts, the wheel and signals from a real X server, where its tools are installed."""

import os
import signal
import subprocess
import time

import pytest

from tests.engine.x11 import PATIENCE, echo, needing, next_line, server

pytestmark = needing("Xvfb", "xdotool", "setxkbmap")


class Player:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        assert next_line(process) == "canvas 320 240"
        self.window = next_line(process).removeprefix("window ")
        self.do(f"windowfocus --sync {self.window}")

    def do(self, command, tool="xdotool"):
        subprocess.run([tool, *command.split()], env=self.environment, check=True, timeout=PATIENCE)

    def sees(self, count):
        """The next lines, but for pointer moves and what a busy machine's stalls may add."""
        lines = []
        while len(lines) < count:
            line = next_line(self.process)
            if not line.startswith(("point", "interrupt")):
                lines.append(line)
        return lines


@pytest.fixture(scope="module")
def player():
    with server() as environment, echo(environment, size=(640, 480), fullscreen=False) as process:
        yield Player(process, environment)


# X11's codes for keys by their place on a US keyboard.
ONE, SIX, MINUS, EQUALS, W, G, H, Z, CONTROL, SHIFT, CAPS = 10, 15, 20, 21, 25, 42, 43, 52, 37, 50, 66


@pytest.mark.parametrize(("layout", "z", "minus"), [("us", Z, MINUS), ("fr", W, SIX), ("ru", Z, MINUS)])
@pytest.mark.parametrize("caps_lock", [False, True])
def test_keys_under_a_layout(player, layout, z, minus, caps_lock):
    player.do("key 62")  # the server takes on the test keyboard's layout at its first key
    player.do(layout, tool="setxkbmap")
    time.sleep(0.1)  # or this test's first key could pass for a bounce of the last one's
    caps = f"key {CAPS}" if caps_lock else ""
    player.do(f"{caps} key {ONE} {G} {H} {CONTROL}+{z} {SHIFT}+{EQUALS} {minus} {caps}")
    assert player.sees(6) == [
        f"{action} keyboard" for action in ("pick-1", "go", "hint", "undo", "more", "less")
    ]


def test_the_wheel(player):
    player.do(
        f"mousemove --window {player.window} 9 9 click 5 click 5 click 4 click 7 click 6 click 2 click 3"
    )
    turns = [f"{action} wheel" for action in ("next", "next", "prev", "next", "prev")]
    assert player.sees(7) == [*turns, "select wheel", "back mouse"]


def test_a_held_key_is_not_repeated_by_the_server(player):
    player.do(f"keydown Return sleep 1 keyup Return key {G}")
    assert player.sees(2) == ["select keyboard", "go keyboard"]


def test_a_click_on_the_last_pixel_after_a_resize(player):
    player.do(f"windowmove {player.window} 0 0 windowsize {player.window} 1283 721")
    assert player.sees(1) == ["canvas 641 360"]
    player.do("mousemove 1282 720 click 1")
    assert player.sees(1) == ["click 640 359"]


def test_full_screen_needs_no_window_manager(player):
    player.do("key F11")
    assert player.sees(1) == ["canvas 640 400"]
    player.do("mousemove 1919 1199 click 1")
    assert player.sees(1) == ["click 639 399"]


def test_a_stopped_process_is_interrupted(player):
    player.process.send_signal(signal.SIGSTOP)
    os.waitpid(player.process.pid, os.WUNTRACED)
    player.process.send_signal(signal.SIGCONT)
    assert next_line(player.process) == "interrupt"
