"""A window's place, with a real window manager's frames and its own idea of maximised."""

import re
import subprocess
import time
from contextlib import contextmanager

import pytest

from game.engine.display import Placement
from tests.engine.x11 import PATIENCE, echo, needing, next_line, running, server

pytestmark = needing("Xvfb", "xdotool", "xwininfo", "openbox", "wmctrl")
PLACE = Placement(300, 200, 700, 500)
SCREEN = (0, 0, 1920, 1200)


@pytest.fixture(scope="module", params=["named", "nameless"])
def desktop(request):
    with (
        server() as environment,
        running("openbox", "--startup", "echo ready", env=environment, stderr=subprocess.DEVNULL) as manager,
    ):
        while next_line(manager) != "ready":
            pass
        yield environment | ({"XDG_CURRENT_DESKTOP": "Openbox"} if request.param == "named" else {})


class Window:
    def __init__(self, process, environment):
        self.process, self.environment = process, environment
        self.id = self.printed("window")

    def printed(self, word):
        while not (line := next_line(self.process)).startswith(word):
            assert line, "the program has ended"
        return line.removeprefix(word).strip()

    def run(self, command):
        words = command.format(self.id).split()
        return subprocess.check_output(words, env=self.environment, text=True, timeout=PATIENCE)

    def box(self):
        found = re.findall(r"(?:Absolute upper-left .|Width|Height): +(-?\d+)", self.run("xwininfo -id {}"))
        return tuple(map(int, found))

    def settles(self, expected):
        deadline = time.monotonic() + 10
        while not expected(self.box()):
            assert time.monotonic() < deadline, self.box()
        time.sleep(0.5)  # longer than the game waits for a place to settle
        box = self.box()
        assert expected(box), box
        return box

    def is_at(self, box):
        self.settles(lambda seen: seen == box)

    def is_maximised(self):
        self.settles(lambda seen: seen[2] == SCREEN[2] and 0 < seen[1] == SCREEN[3] - seen[3])

    def leave(self):
        self.process.terminate()
        *box, maximised = self.printed("placement").split()
        return Placement(*map(int, box), maximised == "True")


@contextmanager
def window_on(desktop, placement, fullscreen=False):
    with echo(desktop, placement=placement, fullscreen=fullscreen) as process:
        yield Window(process, desktop)


def test_a_moved_window_outlasts_full_screen_and_a_restart(desktop):
    with window_on(desktop, None) as window:
        window.run("wmctrl -i -r {} -e 0,100,150,800,600")
        box = window.settles(lambda seen: seen[2:] == (800, 600))
        for expected in (SCREEN, box):
            window.run("xdotool key F11")
            window.is_at(expected)
        left = window.leave()
    assert left == (*box, False)
    with window_on(desktop, left) as window:
        window.is_at(box)
        assert window.leave() == left


def test_a_maximised_window_outlasts_full_screen_the_task_bar_and_a_restart(desktop):
    with window_on(desktop, PLACE) as window:
        window.run("wmctrl -i -r {} -b add,maximized_vert,maximized_horz")
        window.is_maximised()
        window.run("xdotool key F11")
        window.is_at(SCREEN)
        window.run("xdotool key F11")
        window.is_maximised()
        window.run("xdotool windowminimize --sync {0} sleep 0.5 windowactivate {0}")
        window.is_maximised()
        left = window.leave()
    assert left == PLACE._replace(maximised=True)
    with window_on(desktop, left) as window:
        window.is_maximised()
        window.run("wmctrl -i -r {} -b remove,maximized_vert,maximized_horz")
        window.is_at(PLACE[:4])
        assert window.leave() == PLACE


@pytest.mark.parametrize("maximised", [False, True])
def test_a_game_that_starts_full_screen_goes_back_to_its_place(desktop, maximised):
    place = PLACE._replace(maximised=maximised)
    with window_on(desktop, place, fullscreen=True) as window:
        window.is_at(SCREEN)
        window.run("xdotool key F11")
        window.is_maximised() if maximised else window.is_at(PLACE[:4])
        assert window.leave() == place


def test_a_place_on_a_screen_that_has_gone_is_brought_into_view_with_its_title_bar(desktop):
    with window_on(desktop, Placement(5000, -900, 700, 500)) as window:
        window.settles(lambda seen: 0 < seen[0] <= SCREEN[2] - 700 and seen[1] >= 15)
