"""How a command ends: its exit status, and its last message on standard error."""

import os
import sys

PROGRAM = "pocket-aces"

FAILURE = 1
WRONG_INPUT = 2
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports those signals


def complain(message: object, status: int, program: str = PROGRAM) -> int:
    print(f"{program}: {message}", file=sys.stderr)
    return status


def drop_unwritten_output() -> None:
    """Discard what standard output refused, or Python would try it again at exit and complain."""
    if sys.stdout is not None:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
