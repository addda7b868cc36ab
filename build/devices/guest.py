"""An emulated machine (a guest): its shell, keyboard and screen.

It has no network, and needs no privileges.
"""

import json
import re
import select
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BufferedIOBase
from pathlib import Path

import pygame

from build.devices.systems import DONE, System
from build.package import tools

PATIENCE = 900  # seconds for one command
INSTRUCTION_NANOSECONDS = 2  # as `-icount shift=1` sets
NUDGE_AFTER = 2  # seconds of silence
# The last two give back memory that Debian's kernel sets aside, and a small handheld's older one does not.
_KERNEL_OPTIONS = "loglevel=1 panic=-1 cma=0 sysctl.vm.watermark_boost_factor=0"
_MACHINES = {
    "amd64": ("qemu-system-x86_64", "qemu-system-x86", "-cpu Nehalem", "ttyS0"),
    "arm64": ("qemu-system-aarch64", "qemu-system-arm", "-machine virt -cpu cortex-a53", "ttyAMA0"),
    "armhf": ("qemu-system-arm", "qemu-system-arm", "-machine virt,highmem=off -cpu cortex-a7", "ttyAMA0"),
}


class Guest:
    def __init__(self, serial: socket.socket, monitor: BufferedIOBase, scratch: Path) -> None:
        self._serial, self._monitor, self._scratch = serial, monitor, scratch
        self._ask("qmp_capabilities")
        self._read_until("booted")

    def run(self, command: str) -> str:
        """Run a line of commands and return its output.

        All lines share one shell, with its variables and files.
        """
        self._serial.sendall(f"{command}\n".encode())
        output, status = self._read_until(DONE)
        tools.expect(status == "0", f"in the guest, `{command}` gave {status}:\n{output}")
        return output

    def type(self, *keys: str) -> None:
        """Press keys together, by qemu's names for them."""
        self._ask("send-key", keys=[{"type": "qcode", "data": key} for key in keys])

    def screen(self) -> pygame.Surface:
        """Return the picture on the emulated monitor."""
        file = self._scratch / "screen.ppm"
        self._ask("screendump", filename=str(file))
        return pygame.image.load(file)

    def _read_until(self, mark: str) -> tuple[str, str]:
        """Read up to the line that starts with the mark.

        Return what came before, and the rest of that line.
        """
        heard, text, deadline = b"", "", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if not select.select([self._serial], [], [], NUDGE_AFTER)[0]:
                self._ask("query-status")  # qemu can sleep on a command that it has not yet passed on
                continue
            if not (more := self._serial.recv(65536)):
                break
            heard += more
            text = heard.decode(errors="replace").replace("\r", "")
            if found := re.search(f"^{mark}(.*)\n", text, re.MULTILINE):
                return text[: found.start()].strip(), found[1]
        raise tools.BuildError(f"the guest stopped answering:\n{text}")

    def _ask(self, command: str, **arguments: object) -> None:
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        self._monitor.flush()
        answer = next((line for line in self._monitor if line.startswith((b'{"return"', b'{"error"'))), b"")
        tools.expect(answer.startswith(b'{"return"'), f"qemu refused {command}: {answer.decode()}")


@contextmanager
def boot(system: System, shared: Path) -> Iterator[Guest]:
    program, package, machine, serial_port = _MACHINES[system.architecture]
    qemu = tools.require(program, f"the system package {package}")
    (width, height), depth = system.screen.size, system.screen.depth
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        system.write_initramfs(scratch / "first.cpio", shared)
        ours, theirs = zip(socket.socketpair(), socket.socketpair(), strict=True)
        command: list[str | Path] = [
            *(qemu, *machine.split(), "-m", str(system.megabytes)),
            *("-accel", "tcg", "-nodefaults", "-nic", "none", "-display", "none", "-no-reboot"),
            # The guest's clock counts instructions, so that a busy host does not look like a sleep.
            *("-icount", "shift=1,sleep=on"),
            *("-kernel", system.kernel(), "-initrd", scratch / "first.cpio"),
            *("-append", f"console={serial_port} {_KERNEL_OPTIONS} video={width}x{height}M-{depth}"),
            *system.devices(shared),
            *("-chardev", f"socket,id=serial,fd={theirs[0].fileno()}", "-serial", "chardev:serial"),
            *("-chardev", f"socket,id=qmp,fd={theirs[1].fileno()}", "-mon", "chardev=qmp,mode=control"),
        ]
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, pass_fds=[end.fileno() for end in theirs]
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        for end in theirs:
            end.close()
        for end in ours:
            stack.enter_context(end).settimeout(PATIENCE)
        serial, monitor = ours
        yield Guest(serial, stack.enter_context(monitor.makefile("rwb")), scratch)
