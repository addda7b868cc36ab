"""The page's query, read by the command line's own parser."""

import io
import re
from contextlib import redirect_stderr
from pathlib import Path
from urllib.parse import parse_qsl

from game.app.options import Options
from game.cli.arguments import parse_arguments
from game.cli.exits import PROGRAM
from game.text import printable

_LONGEST_QUERY, _LONGEST_CAUSE = 1000, 120
_NEED_A_COMPUTER = ("data-dir", "script", "framebuffer", "size", "fullscreen", "windowed", "help", "version")
# What other sites add to a link as it passes through them. No flag has an underscore.
_TAG = re.compile(r"\w*_\w*|\w*clk?id|igsh(id)?|[gw]braid|srsltid|from|isappinstalled|ref|si|v")


def read_query(query: str, folder: Path) -> tuple[Options, str]:
    """Return the options that a query asks for. For a bad one, return the plain options and its fault."""
    plain = [f"--data-dir={folder}"]
    with redirect_stderr(io.StringIO()) as complaint:
        try:
            return parse_arguments([*_flags(query), *plain])[0], ""
        except SystemExit:
            cause = complaint.getvalue().removeprefix(f"{PROGRAM}: ").removeprefix("argument ").strip()
        except ValueError as error:
            cause = str(error)
    return parse_arguments(plain)[0], printable(cause.replace("--", ""))[:_LONGEST_CAUSE]


def _flags(query: str) -> list[str]:
    if len(query) > _LONGEST_QUERY:
        raise ValueError(f"it is longer than {_LONGEST_QUERY} characters")
    flags = []
    for typed, value in parse_qsl(query.removeprefix("?"), keep_blank_values=True):
        name = typed.strip().lower()
        if _TAG.fullmatch(name):
            continue
        if not name.replace("-", "").isalnum():
            raise ValueError(f"{typed!r} is not a flag")
        if name in _NEED_A_COMPUTER:
            raise ValueError(f"{name} has no meaning in a browser")
        flags.append(f"--{name}={value}" if value else f"--{name}")
    return flags
