"""`pocket-aces advise`: the advisors without a screen."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from functools import partial

from game.cli import answering
from game.cli.exits import PROGRAM, WRONG_INPUT
from game.cli.game_arguments import add_answer_flags, add_flags, checked_mode, given_flags, mode_list
from game.cli.lines import LONGEST_LINE, read_lines
from game.rules.cards import split_words
from game.rules.errors import CardError, RuleError
from game.scenes.games.answers import Answer, Question
from game.scenes.games.registry import GAMES
from game.storage.folder import data_folder

_NAME = f"{PROGRAM} advise"


def run(arguments: list[str]) -> int:
    """Answer for the words after `advise`, and return the exit status."""
    return answering.answered(lambda: _advise(*_parse(arguments)), _NAME)


def _parse(arguments: list[str]) -> tuple[argparse.Namespace, Callable[[list[str]], Answer]]:
    advisors = {name: advisor for name, kind in GAMES.items() if (advisor := kind.advisor())}
    folder = data_folder(None)
    games = "".join(
        f"  {name}: {advisor.position}\n  {mode_list('modes: ', advisor.modes or GAMES[name].modes(folder))}"
        for name, advisor in advisors.items()
    )
    parser = argparse.ArgumentParser(
        prog=_NAME,
        usage="%(prog)s GAME [--mode MODE] [--json] (CARDS... | -)",
        description="Print the computer's play in a position.",
        epilog=f"positions:\n{games}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=advisors, help=", ".join(advisors))
    parser.add_argument(
        "cards", metavar="CARDS", nargs="*", default=[], help="a position, or - to read one a line from stdin"
    )
    add_answer_flags(parser)
    add_flags(
        parser, [flag for name in advisors for flag in GAMES[name].flags if flag.name in advisors[name].flags]
    )
    options = parser.parse_intermixed_args(arguments)
    kind, advisor, folder = GAMES[options.game], advisors[options.game], data_folder(options.data_dir)
    mode = checked_mode(parser, kind, options.mode, folder, advisor.modes)
    flags = given_flags(parser, options, kind)
    if not options.cards:
        parser.error(f"give {advisor.position}, or - to read positions from standard input")
    if "-" in options.cards and len(options.cards) > 1:
        parser.error("give either cards or - for standard input, not both")
    return options, lambda words: advisor.answer(Question(mode, words, folder, flags))


def _advise(options: argparse.Namespace, answer: Callable[[list[str]], Answer]) -> int:
    if options.cards == ["-"]:
        return _answer_each_line(answer, as_json=options.json)
    answered = answer(split_words(" ".join(options.cards)))
    answering.show(json.dumps(answered.data) if options.json else answered.text)
    return 0


def _answer_each_line(answer: Callable[[list[str]], Answer], *, as_json: bool) -> int:
    if sys.stdin is None:
        raise OSError("standard input is closed")
    status = 0
    for number, line in enumerate(read_lines(partial(os.read, sys.stdin.fileno(), 1 << 16)), start=1):
        try:
            if words := _position_words(line):
                answered = answer(words)
                answering.show(json.dumps(answered.data) if as_json else answered.text + "\n")
        except RuleError as error:
            answering.show(json.dumps({"error": f"line {number}: {error}"}))
            status = WRONG_INPUT
    return status


def _position_words(line: str) -> list[str]:
    position, _, _ = line.partition("#")
    if len(position) > LONGEST_LINE:
        raise CardError(f"a line has {LONGEST_LINE} characters at most")
    return split_words(position)
