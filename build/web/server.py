"""Serves the site to this machine alone: `python -m build.web.server [PORT]`."""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from build.package import tools
from build.web.site import SITE

_PORT = 8000


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        """Say nothing."""


def plain_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """Return a server of the folder's files, on loopback. Port 0 takes any that is free."""
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=str(folder)))


def main() -> None:
    port = int(sys.argv[1]) if sys.argv[1:] else _PORT
    try:
        server = plain_server(SITE, port)
    except OSError as error:
        raise tools.BuildError(f"port {port}: {error.strerror}; try `make serve PORT={port + 1}`") from None
    tools.say(f"Play at http://127.0.0.1:{server.server_port}/ and end with Ctrl+C")
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    tools.main(main)
