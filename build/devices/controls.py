"""A pad and a knob, as the guest's kernel offers them to the game."""

import base64
import shlex
import struct
from pathlib import Path
from typing import NamedTuple, TypeAlias

from build.devices.guest import Guest

KEY, REL, ABS = 1, 2, 3
Event: TypeAlias = tuple[int, int, int]  # type, code and value


class Device(NamedTuple):
    name: str
    commands: dict[str, list[Event]]  # what it sends for each of a script's commands
    unused: tuple[Event, ...] = ()


class Controls(NamedTuple):
    devices: tuple[Device, ...]
    nudge: tuple[str, str]  # two commands that cancel out, and switch the prompts to these controls

    def plug_in(self, guest: Guest, shared: Path) -> None:
        maker = shared / "uinput.py"
        maker.write_text(Path(__file__).with_name(maker.name).read_text())
        for number, device in enumerate(self.devices, 3):
            events = [*device.unused, *(event for events in device.commands.values() for event in events)]
            words = [str(maker), device.name, *{f"{kind}:{code}" for kind, code, _ in events}]
            guest.run(f"exec {number}>/dev/uinput; python3 -S {shlex.join(words)} <&{number}")

    def press(self, guest: Guest, command: str) -> None:
        guest.run(self.sending(command))

    def sending(self, command: str) -> str:
        """Return the shell command that makes this device do what a script's command does."""
        number, device = next(pair for pair in enumerate(self.devices, 3) if command in pair[1].commands)
        data = b"".join(struct.pack("<16xHHi24x", *event) for event in device.commands[command])
        # The bytes go through a file, since uinput takes only whole events.
        return f"echo {base64.b64encode(data).decode()} | base64 -d >/tmp/events; cat /tmp/events >&{number}"


class Keys:
    """A handheld's buttons, which are keys of the guest's own keyboard."""

    nudge = ("right", "left")

    def __init__(self, commands: dict[str, str]) -> None:
        self._commands = commands

    def press(self, guest: Guest, command: str) -> None:
        guest.type(*self._commands[command].split())


def _tap(*keys: int) -> list[Event]:
    return [(KEY, key, value) for value in (1, 0) for key in keys]


_BUTTONS = {"select": 0x130, "back": 0x131, "prev": 0x136, "next": 0x137}
_D_PAD = {"up": 0x220, "down": 0x221, "left": 0x222, "right": 0x223}
PAD = Controls(
    (
        Device(
            "Check Pad",
            {"quit": _tap(0x13A, 0x13B), **{name: _tap(key) for name, key in (_BUTTONS | _D_PAD).items()}},
            ((ABS, 0, 0), (ABS, 1, 0), *_tap(0x133, 0x134)),
        ),
    ),
    ("right", "left"),
)
# Two devices, as a Raspberry Pi's rotary-encoder and gpio-key overlays make them.
KNOB = Controls(
    (Device("Knob", {"next": [(REL, 8, -1)], "prev": [(REL, 8, 1)]}), Device("Button", {"select": _tap(28)})),
    ("next", "prev"),
)
