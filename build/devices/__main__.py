"""Plays the packaged game in each guest, and compares the emulated screen with a script's pictures."""

import argparse
import os
import signal
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from build.devices import proofs, small
from build.package import tools

PROOFS: dict[str, Callable[[Path, Path], None]] = {
    "kmsdrm": proofs.kmsdrm,
    "port": partial(proofs.launcher, "system"),
    "port-bundled": partial(proofs.launcher, "bundled"),
    "framebuffer-32": partial(proofs.framebuffer, proofs.PANEL_32),
    "framebuffer-16": partial(proofs.framebuffer, proofs.PANEL_16),
    "miyoo": small.miyoo,
    "funkey": small.funkey,
}


def check() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.devices", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="PROOF", help=f"any of {', '.join(PROOFS)}; all by default"
    )
    names = parser.parse_args().names or list(PROOFS)
    if unknown := set(names) - set(PROOFS):
        parser.error(f"no such proof: {', '.join(sorted(unknown))}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the guest is ended too
    for name in names:
        tools.say(name)
        with tempfile.TemporaryDirectory() as shared:
            PROOFS[name](Path(shared), tools.fresh(proofs.DUMPS / name))
    tools.say(f"The screens are in {proofs.DUMPS}. This shows nothing about real hardware.")


if __name__ == "__main__":
    tools.main(check)
