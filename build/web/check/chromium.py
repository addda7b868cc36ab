"""Headless Chromium, driven by its DevTools protocol over a pipe."""

import base64
import json
import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from build.package import tools
from build.protocol import Json
from build.web.check.tab import PATIENCE, Screen, Tab

_FLAGS = (
    *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync", "--mute-audio"),
    *("--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"),
    *("--disable-extensions", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
)
_KEY_NUMBERS = {"Enter": 13, "Tab": 9, "Escape": 27}


class Chromium:
    def __init__(self, pipe: socket.socket) -> None:
        self.events: list[Json] = []
        self._pipe, self._unread, self._count = pipe, b"", 0

    def send(self, method: str, session: str | None = None, /, **values: object) -> Json:
        self._count += 1
        request = {"id": self._count, "method": method, "params": values}
        self._pipe.sendall(json.dumps(request | ({"sessionId": session} if session else {})).encode() + b"\0")
        while (message := self._next_message()).get("id") != self._count:
            self.events.append(message)
        tools.expect("error" not in message, f"Chromium: {method}: {message.get('error')}")
        return dict(message["result"])

    def new_profile(self) -> str:
        """Return the id of a profile with nothing stored."""
        return str(self.send("Target.createBrowserContext")["browserContextId"])

    def new_tab(self, screen: Screen, profile: str | None = None) -> "ChromiumTab":
        tab = ChromiumTab(self, profile or self.new_profile())
        tab.set_screen(screen)
        return tab

    def _next_message(self) -> Json:
        while b"\0" not in self._unread:
            chunk = self._pipe.recv(1 << 20)
            tools.expect(chunk, "Chromium has ended")
            self._unread += chunk
        message, _, self._unread = self._unread.partition(b"\0")
        return dict(json.loads(message))


class ChromiumTab(Tab):
    browser = "chromium"

    def __init__(self, chromium: Chromium, profile: str) -> None:
        self.chromium, self.profile = chromium, profile
        self._id = chromium.send("Target.createTarget", url="about:blank", browserContextId=profile)[
            "targetId"
        ]
        self._session = chromium.send("Target.attachToTarget", targetId=self._id, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime"):
            self.send(f"{domain}.enable")

    def send(self, method: str, /, **values: object) -> Json:
        return self.chromium.send(method, self._session, **values)

    def events(self, method: str) -> list[Json]:
        ours = (event for event in self.chromium.events if event.get("sessionId") == self._session)
        return [event["params"] for event in ours if event["method"] == method]

    @property
    def complaints(self) -> str:
        logged = [value for call in self.events("Runtime.consoleAPICalled") for value in call["args"]]
        thrown = [each["exceptionDetails"]["exception"] for each in self.events("Runtime.exceptionThrown")]
        return "".join(f"\n{value.get('description') or value.get('value')}" for value in logged + thrown)

    def before_each_page(self, script: str) -> None:
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def set_screen(self, screen: Screen) -> None:
        size = {"width": screen.width, "height": screen.height, "deviceScaleFactor": screen.pixel_ratio}
        self.send("Emulation.setDeviceMetricsOverride", mobile=screen.touch, **size)
        self.send("Emulation.setTouchEmulationEnabled", enabled=screen.touch)

    def run(self, expression: str) -> Any:
        answer = self.send("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        tools.expect("exceptionDetails" not in answer, f"{expression}: {answer['result'].get('description')}")
        return answer["result"].get("value")

    def go_to(self, url: str) -> None:
        self.send("Page.navigate", url=url)

    def send_key(self, code: str) -> None:
        for kind in ("rawKeyDown", "keyUp"):
            number = _KEY_NUMBERS[code]
            self.send("Input.dispatchKeyEvent", type=kind, key=code, code=code, windowsVirtualKeyCode=number)

    def stroke(self, points: list[tuple[int, int]], *, finger: bool) -> None:
        places = [{"x": x, "y": y} for x, y in points]
        if finger:
            for count, place in enumerate(places):
                self.send(
                    "Input.dispatchTouchEvent",
                    type="touchMove" if count else "touchStart",
                    touchPoints=[place],
                )
            self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            return
        kinds = ["mousePressed", *["mouseMoved"] * (len(places) - 1), "mouseReleased"]
        for kind, place in zip(kinds, [*places, places[-1]], strict=True):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def png(self) -> bytes:
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])

    def bring_to_front(self) -> None:
        self.send("Page.bringToFront")

    def close(self) -> None:
        self.chromium.send("Target.closeTarget", targetId=self._id)


@contextmanager
def started() -> Iterator[Chromium]:
    program = tools.require("chromium", "the system package chromium")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []  # or it refuses to start
    ours, theirs = socket.socketpair()
    ours.settimeout(PATIENCE)
    with ours, TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4<&0', "sh", program, *_FLAGS, *as_root]
        quiet = subprocess.DEVNULL
        with theirs:
            process = subprocess.Popen(
                [*command, f"--user-data-dir={folder}"], stdin=theirs.fileno(), stdout=quiet, stderr=quiet
            )
        try:
            yield Chromium(ours)
        finally:
            process.terminate()
            process.wait()
