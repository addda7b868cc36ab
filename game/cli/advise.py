"""`pocket-aces advise`: the advisors without a screen."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from functools import partial

from game.cli.answers import GAMES, Answer
from game.cli.exits import FAILURE, PIPE_CLOSED, PROGRAM, WRONG_INPUT, complain, drop_unwritten_output
from game.cli.lines import LONGEST_LINE, read_lines
from game.rules.cards import SUIT_MARKS, SUITS, split_words
from game.rules.errors import CardError, RuleError

_NAME = f"{PROGRAM} advise"


def run(arguments: list[str]) -> int:
    """Answer for the words after `advise`, and return the exit status."""
    try:
        return _advise(_parse(arguments))
    except RuleError as error:
        return complain(error, WRONG_INPUT, _NAME)
    except BrokenPipeError:
        drop_unwritten_output()
        return PIPE_CLOSED
    except OSError as error:
        drop_unwritten_output()
        return complain(error, FAILURE, _NAME)


def _parse(arguments: list[str]) -> argparse.Namespace:
    games = (f"  {name}: {game.position}\n    modes: {', '.join(game.modes)}" for name, game in GAMES.items())
    parser = argparse.ArgumentParser(
        prog=_NAME,
        usage="%(prog)s GAME [--mode MODE] [--json] (CARDS... | -)",
        description="Print the computer's play in a position.",
        epilog="\n".join(["positions:", *games, f"\nexample:\n  {_NAME} video --mode jacks Qh Qc 7h 4h 2h"]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    parser.add_argument(
        "cards", metavar="CARDS", nargs="*", default=[], help="a position, or - to read one a line from stdin"
    )
    parser.add_argument("--mode", type=str.lower, help="one of the game's modes; the first is the default")
    parser.add_argument("--json", action="store_true", help="answer with one line of JSON")
    options = parser.parse_intermixed_args(arguments)
    game = GAMES[options.game]
    if options.mode is None:
        options.mode = game.modes[0]
    if options.mode not in game.modes:
        parser.error(f"{options.game} has no mode {options.mode!r}: choose from {', '.join(game.modes)}")
    if not options.cards:
        parser.error(f"give {game.position}, or - to read positions from standard input")
    if "-" in options.cards and len(options.cards) > 1:
        parser.error("give either cards or - for standard input, not both")
    return options


def _advise(options: argparse.Namespace) -> int:
    answer = partial(GAMES[options.game].answer, options.mode)
    if options.cards == ["-"]:
        return _answer_each_line(answer, as_json=options.json)
    answered = answer(split_words(" ".join(options.cards)))
    _show(json.dumps(answered.data) if options.json else answered.text)
    return 0


def _answer_each_line(answer: Callable[[list[str]], Answer], *, as_json: bool) -> int:
    if sys.stdin is None:
        raise OSError("standard input is closed")
    status = 0
    for number, line in enumerate(read_lines(partial(os.read, sys.stdin.fileno(), 1 << 16)), start=1):
        try:
            if words := _position_words(line):
                answered = answer(words)
                _show(json.dumps(answered.data) if as_json else answered.text + "\n")
        except RuleError as error:
            _show(json.dumps({"error": f"line {number}: {error}"}))
            status = WRONG_INPUT
    return status


def _position_words(line: str) -> list[str]:
    position, _, _ = line.partition("#")
    if len(position) > LONGEST_LINE:
        raise CardError(f"a line has {LONGEST_LINE} characters at most")
    return split_words(position)


def _show(text: str) -> None:
    try:
        print(text, flush=True)
    except UnicodeEncodeError:
        print(text.translate(str.maketrans(SUIT_MARKS, SUITS)), flush=True)
