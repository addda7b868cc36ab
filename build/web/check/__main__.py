"""Runs the proofs: `python -m build.web.check [NAME...]`. With no name, all that this machine can."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from build.package import tools
from build.web.check import anywhere, chromium, costs, firefox, in_chromium
from build.web.check.chromium import ChromiumTab
from build.web.check.host import Host
from build.web.check.tab import DESKTOP, PHONE, PICTURES, Screen, Tab


def _two_chromium_tabs(tab: ChromiumTab, host: Host) -> None:
    anywhere.two_tabs(tab, partial(tab.chromium.new_tab, DESKTOP, tab.profile), host)


_PROOFS: dict[str, tuple[Callable[..., None], Screen]] = {
    "query": (anywhere.bad_query, DESKTOP),
    "reload": (anywhere.reload_in_mid_game, DESKTOP),
    "devices": (in_chromium.devices_and_sound, DESKTOP),
    "screens": (in_chromium.screens, PHONE),
    "attack": (in_chromium.attack_drags_and_pauses, PHONE),
    "tabs": (_two_chromium_tabs, DESKTOP),
    "storage": (in_chromium.storage_trouble, DESKTOP),
    "offline": (anywhere.offline_and_update, DESKTOP),
    "files": (in_chromium.link_and_files, DESKTOP),
    "language": (in_chromium.languages, PHONE),
    "speech": (in_chromium.live_region, DESKTOP),
    "failures": (in_chromium.failures, DESKTOP),
    "keys": (partial(anywhere.whole_games, by="keys"), DESKTOP),
    "touch": (partial(anywhere.whole_games, by="touch"), PHONE),
    "size": (costs.size, DESKTOP),
    "start": (costs.start, DESKTOP),
    "passes": (costs.passes, DESKTOP),
}
_IN_FIREFOX = ("query", "reload", "tabs", "offline", "keys", "touch")


@contextmanager
def _new_host() -> Iterator[Host]:
    """Serve on a new port, so that a browser has nothing stored for the site."""
    with TemporaryDirectory() as root:
        host = Host(Path(root))
        host.start()
        try:
            yield host
        finally:
            host.stop()


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # for the games that are played outside, to compare
    names = [*_PROOFS, *(f"firefox-{name}" for name in _IN_FIREFOX)]
    tools.expect(set(sys.argv[1:]) <= set(names), f"the proofs are: {' '.join(names)}")
    if not sys.argv[1:] and not shutil.which(firefox.PROGRAM):
        tools.say(f"{firefox.PROGRAM} is not installed, so nothing is proved in Firefox")
        names = [*_PROOFS]
    failed = []
    with ExitStack() as browsers:
        a_chromium = cache(lambda: browsers.enter_context(chromium.started()))
        a_firefox = cache(lambda: browsers.enter_context(firefox.started()))
        for name in sys.argv[1:] or names:
            proof, screen = _PROOFS[name.removeprefix("firefox-")]
            tab: Tab = a_chromium().new_tab(screen) if name in _PROOFS else a_firefox().new_tab()
            with _new_host() as host:
                try:
                    if name == "firefox-tabs":
                        anywhere.two_tabs(tab, a_firefox().new_tab, host)
                    else:
                        proof(tab, host)
                    tools.say(f"{name}: holds")
                except tools.BuildError as error:
                    failed.append(name)
                    tools.say(f"{name}: FAILS: {error}{tab.complaints}")
                tab.close()
    tools.say(f"The pictures are in {PICTURES}")
    tools.expect(not failed, f"these failed: {' '.join(failed)}")


if __name__ == "__main__":
    tools.main(main)
