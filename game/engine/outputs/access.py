"""Checks for a system with no desktop: may this user open Linux's devices, and which console is shown?"""

import os
from pathlib import Path

DEVICES = Path("/dev")
FRONT_CONSOLE = Path("/sys/class/tty/tty0/active")


class DisplayError(Exception):
    """There is no screen to play on. The text says why, and what would help."""


def front_console() -> bytes:
    try:
        return FRONT_CONSOLE.read_bytes()
    except OSError:  # a system with no consoles
        return b""


def denied(device: Path) -> DisplayError:
    import grp

    try:
        group = grp.getgrgid(device.stat().st_gid).gr_name
    except (KeyError, OSError):
        return DisplayError(f"no permission for {device}")
    if group == "root":
        return DisplayError(f"no permission for {device}, which only the group root may use")
    advice = f"join the group {group} (sudo usermod -aG {group} $USER), and log in again"
    return DisplayError(f"no permission for {device}: {advice}")


def require_any(pattern: str, mode: int) -> None:
    """Raise DisplayError if some of these devices exist, but this user may open none of them."""
    devices = sorted(DEVICES.glob(pattern))
    if devices and not any(os.access(device, mode) for device in devices):
        raise denied(devices[0])


def require_input() -> None:
    """Raise DisplayError if the input devices, from which keys and pads must be read, are closed to us."""
    require_any("input/event*", os.R_OK)
