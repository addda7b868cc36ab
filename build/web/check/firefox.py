"""Headless Firefox, driven by Marionette, the protocol that it has built in."""

import base64
import json
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from build.package import tools
from build.web.check.tab import DESKTOP, PATIENCE, Tab

PROGRAM = "firefox-esr"
_PREFERENCES = {
    "marionette.port": 0,  # any that is free, on loopback
    "network.dns.disabled": True,  # so that it asks nothing of any other host
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
_KEYS = {"Enter": "\ue006", "Tab": "\ue004", "Escape": "\ue00c"}


class Firefox:
    def __init__(self, connection: socket.socket) -> None:
        self._connection, self._stream = connection, connection.makefile("rb")
        self._next_message()  # its greeting
        self.send("NewSession", timeouts={"script": PATIENCE * 1000})

    def send(self, command: str, /, **values: object) -> Any:
        request = json.dumps([0, 1, f"WebDriver:{command}", values]).encode()
        self._connection.sendall(b"%d:%s" % (len(request), request))
        _, _, error, result = self._next_message()
        tools.expect(not error, f"Firefox: {command}: {error and error['message']}")
        return result

    def new_tab(self) -> "FirefoxTab":
        return FirefoxTab(self)

    def _next_message(self) -> Any:
        length = b""
        while (byte := self._stream.read(1)) != b":":
            tools.expect(byte, "Firefox has ended")
            length += byte
        return json.loads(self._stream.read(int(length)))


class FirefoxTab(Tab):
    """Commands go to whichever tab was last brought to the front."""

    browser = "firefox"

    def __init__(self, firefox: Firefox) -> None:
        self._send = firefox.send
        self._first = self._send("GetWindowHandles")[0]
        self._handle = self._send("NewWindow", type="tab")["handle"]
        self.bring_to_front()

    def run(self, expression: str) -> Any:
        return self._send("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def go_to(self, url: str) -> None:
        self._send("Navigate", url=url)

    def send_key(self, code: str) -> None:
        steps = [{"type": kind, "value": _KEYS[code]} for kind in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def stroke(self, points: list[tuple[int, int]], *, finger: bool) -> None:
        first, *others = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        device = "touch" if finger else "mouse"
        pointer = {"type": "pointer", "id": device, "parameters": {"pointerType": device}}
        self._send("PerformActions", actions=[{**pointer, "actions": [first, down, *others, up]}])

    def png(self) -> bytes:
        return base64.b64decode(self._send("TakeScreenshot", full=False)["value"])

    def bring_to_front(self) -> None:
        self._send("SwitchToWindow", handle=self._handle)

    def close(self) -> None:
        self.bring_to_front()
        self._send("CloseWindow")
        self._send("SwitchToWindow", handle=self._first)


@contextmanager
def started() -> Iterator[Firefox]:
    program = tools.require(PROGRAM, f"the system package {PROGRAM}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        lines = (
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items()
        )
        Path(folder, "user.js").write_text("".join(lines))
        size = f"--window-size={DESKTOP.width},{DESKTOP.height}"
        command = [program, "--headless", "--marionette", "--no-remote", size, "--profile", folder]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            port, deadline = Path(folder, "MarionetteActivePort"), time.monotonic() + PATIENCE
            while not (port.exists() and port.read_text()):
                tools.expect(process.poll() is None and time.monotonic() < deadline, "Firefox did not start")
                time.sleep(0.2)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
            process.wait()
