"""The handhelds whose buttons are keys, and whose screen is a plain framebuffer. A launcher names one."""

import os
from typing import NamedTuple


class Handheld(NamedTuple):
    rotation: int  # degrees clockwise by which the picture is turned to suit the panel
    buttons: dict[str, int]  # Linux's key code for each button, by the name that a pad's button has


HANDHELDS = {
    # From Onion's keymap_hw.h and display.h.
    "miyoo": Handheld(
        180,
        {"up": 103, "down": 108, "left": 105, "right": 106, "a": 57, "b": 29, "x": 42, "y": 56}
        | {"l1": 18, "r1": 20, "l2": 15, "r2": 14, "select": 97, "start": 28, "menu": 1},
    ),
    # From FunKey OS's fkgpiod.conf. Select is Fn, and L2 and R2 are Fn with L and R.
    "funkey": Handheld(
        0,
        {"up": 22, "down": 32, "left": 38, "right": 19, "a": 30, "b": 48, "x": 45, "y": 21}
        | {"l1": 50, "r1": 49, "l2": 47, "r2": 24, "select": 37, "start": 31, "menu": 16},
    ),
}


def this_handheld() -> Handheld | None:
    return HANDHELDS.get(os.environ.get("POCKET_ACES_DEVICE", ""))
