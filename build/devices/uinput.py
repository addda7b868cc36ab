"""Runs in the guest, and makes an input device of /dev/uinput, which is open as standard input.

Arguments: the device's name, then its abilities, each as TYPE:CODE. It lasts until the shell closes the file.
"""

import fcntl
import struct
import sys

# From linux/uinput.h.
UI_DEV_CREATE, UI_DEV_SETUP, UI_ABS_SETUP, UI_SET_EVBIT = 0x5501, 0x405C5503, 0x401C5504, 0x40045564
EV_ABS, BUS_HOST = 3, 0x19


def create(name: str, *abilities: str) -> None:
    for kind, code in (map(int, ability.split(":")) for ability in abilities):
        fcntl.ioctl(0, UI_SET_EVBIT, kind)
        fcntl.ioctl(0, UI_SET_EVBIT + kind, code)
        if kind == EV_ABS:
            fcntl.ioctl(0, UI_ABS_SETUP, struct.pack("H6i", code, 0, -32767, 32767, 0, 0, 0))
    fcntl.ioctl(0, UI_DEV_SETUP, struct.pack("4H80sI", BUS_HOST, 0x7061, 1, 1, name.encode(), 0))
    fcntl.ioctl(0, UI_DEV_CREATE)


if __name__ == "__main__":
    create(*sys.argv[1:])
