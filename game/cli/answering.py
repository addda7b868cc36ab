"""What the commands that print an answer have in common."""

import sys
from collections.abc import Callable

from game.cli.exits import FAILURE, PIPE_CLOSED, WRONG_INPUT, complain, drop_unwritten_output
from game.rules.cards import SUIT_MARKS, SUITS
from game.rules.errors import RuleError


def answered(command: Callable[[], int], name: str) -> int:
    """Run a command and return its exit status, with one message for whatever stopped it."""
    try:
        return command()
    except RuleError as error:
        return complain(error, WRONG_INPUT, name)
    except BrokenPipeError:
        drop_unwritten_output()
        return PIPE_CLOSED
    except OSError as error:
        drop_unwritten_output()
        return complain(error, FAILURE, name)


def tell(text: str, name: str) -> int:
    """Print the report of a command that has done its work, and return the exit status."""

    def report() -> int:
        show(text)
        return 0

    return answered(report, name)


def show(text: str) -> None:
    try:
        print(text, flush=True)
    except UnicodeEncodeError:
        plain = text.translate(str.maketrans(SUIT_MARKS, SUITS))
        print(plain.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
