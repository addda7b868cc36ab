"""The command line."""

import importlib
import os
import sys
from collections.abc import Sequence

from game.cli.exits import INTERRUPTED

# Each is a module here with a `run(arguments)`, imported only when it is called for.
SUBCOMMANDS = {"advise": "advise", "export": "export", "strategy": "strategy", "install-desktop": "desktop"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run `pocket-aces` with these arguments, or the process's own, and return its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    name = SUBCOMMANDS.get(arguments[0]) if arguments else None
    try:
        command = importlib.import_module(f"game.cli.{name or 'play'}")
        status: int = command.run(arguments[1:] if name else arguments)
    except SystemExit as stop:  # how argparse ends, for --help as for a wrong argument
        return stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except KeyboardInterrupt:  # a game that is up catches the signal itself, and saves
        return INTERRUPTED
    return status
