"""A plain file server that has the site in a sub-folder, and can be switched off."""

import shutil
from pathlib import Path
from threading import Thread

from build.web.server import plain_server
from build.web.site import SITE

_SUB_FOLDER = "games/pocket aces"


class Host:
    def __init__(self, root: Path) -> None:
        self.folder = root / _SUB_FOLDER
        self._root, self._port = root, 0
        shutil.copytree(SITE, self.folder)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}/{_SUB_FOLDER.replace(' ', '%20')}/"

    def start(self) -> None:
        self._server = plain_server(self._root, self._port)
        self._port = self._server.server_port
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
