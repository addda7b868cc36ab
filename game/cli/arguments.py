"""The arguments for playing."""

import argparse
import re
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.app.options import Options
from game.cli import SUBCOMMANDS
from game.cli.exits import PROGRAM, WRONG_INPUT
from game.cli.game_arguments import add_flags, checked_mode, game_of_flags, given_flags, mode_list
from game.rules.book import PUZZLE_NUMBERS
from game.rules.cards import DECK, parse_cards
from game.rules.circuit import CHALLENGE_NUMBERS
from game.rules.deals import FIRST_DEAL, LAST_DEAL
from game.rules.errors import CardError
from game.scenes.games.registry import BOOK, GAMES
from game.scenes.shell.navigation import Start
from game.storage.folder import data_folder
from game.storage.packs import PackError, check_name
from game.words import ENGLISH, SYSTEM

_SMALLEST_SIDE, _LARGEST_SIDE = 128, 8192
_OTHER_COMMANDS = """
other commands, each with its own --help:
  pocket-aces advise GAME CARDS...   the best play, with no display
  pocket-aces strategy               a Video Poker strategy card
  pocket-aces export DIR             write a deck, sounds and a pay table to start from
  pocket-aces install-desktop        add the game to a Linux desktop's menu"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_INPUT, f"{PROGRAM}: {message}\n")

    def format_help(self) -> str:
        """Return the help. The modes are listed only now, since finding them would slow every start."""
        modes = "".join(
            mode_list(f"{name:10} ", kind.modes(data_folder(None))) for name, kind in GAMES.items()
        )
        return f"{super().format_help()}\ngames and their modes:\n{modes}{_OTHER_COMMANDS}\n"


def _word(text: str) -> str:
    return text.strip().lower()


def _deal(text: str) -> int | str:
    if (word := _word(text)) == "daily":
        return word
    if re.fullmatch("[0-9]{1,20}", word) and FIRST_DEAL <= int(word) <= LAST_DEAL:
        return int(word)
    raise argparse.ArgumentTypeError(f"{text!r} is not a deal: give {FIRST_DEAL} to {LAST_DEAL}, or daily")


def _numbered(kind: str, numbers: range, text: str) -> int:
    if re.fullmatch("[0-9]{1,20}", word := _word(text)) and int(word) in numbers:
        return int(word)
    raise argparse.ArgumentTypeError(f"{text!r} is not a {kind}: give 1 to {numbers[-1]}")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,9}) *[x\u00d7] *([0-9]{1,9})", _word(text))
    if match and all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        return int(match[1]), int(match[2])
    limits = f"from {_SMALLEST_SIDE} to {_LARGEST_SIDE} each way"
    raise argparse.ArgumentTypeError(f"{text!r} is not a size: give WxH, {limits}, as in 640x480")


def _folder_name(text: str) -> str:
    try:
        check_name(text)
    except PackError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _language(parser: _Parser, text: str, folder: Path) -> str:
    from game.storage import languages

    codes = [*languages.codes(folder), SYSTEM]
    if (code := languages.best_match([text], codes)) is None:
        parser.error(f"argument --language: {text[:40]!r} is not a language: give one of {', '.join(codes)}")
    return code


def _parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        description="Poker games for handhelds and desktops.",
        # With its width given, the formatter need not import shutil at every start.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--play", metavar="GAME", type=_word, choices=list(GAMES), help="go straight to this game")
    add("--mode", type=str.strip, help="the game's mode")
    add("--deal", metavar="N", type=_deal, help="begin this numbered deal, or today's with 'daily'")
    add("--cards", nargs="+", help='practise with these cards on top, as in "As Kd 7h"')
    add_flags(parser, [flag for kind in GAMES.values() for flag in kind.flags])
    practise = parser.add_mutually_exclusive_group().add_argument
    challenge = partial(_numbered, "challenge", CHALLENGE_NUMBERS)
    puzzle = partial(_numbered, "puzzle", PUZZLE_NUMBERS)
    practise("--challenge", metavar="N", type=challenge, help="practise this challenge of the Circuit")
    practise("--puzzle", metavar="N", type=puzzle, help="practise this puzzle of the book")
    add("--size", metavar="WxH", type=_size, help="the window, in pixels")
    screen = parser.add_mutually_exclusive_group().add_argument
    screen("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen("--windowed", action="store_const", const=False, dest="fullscreen", help="play in a window")
    add("--framebuffer", metavar="DEVICE", type=Path, help="draw on this Linux framebuffer, as in /dev/fb1")
    add("--jog", action="store_true", help="Up and Down act as the jog wheel")
    add("--mute", action="store_true", help="play no sound")
    add("--language", metavar="CODE", type=str.strip, help="such as de or pt-BR, or system")
    add("--speak", action="store_true", help="speak all that is shown")
    add("--deck", metavar="NAME", type=_folder_name, help="a folder under decks/ in the data folder")
    add("--sounds", metavar="NAME", type=_folder_name, help="a folder under sounds/ in the data folder")
    add("--data-dir", metavar="DIR", help="the folder for everything stored (or POCKET_ACES_DATA)")
    add("--script", metavar="FILE", help="play a list of commands; - for standard input")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _start(parser: _Parser, given: argparse.Namespace, folder: Path) -> Start:
    kind, deck = GAMES.get(given.play), DECK
    numbered = "challenge" if given.challenge else "puzzle" if given.puzzle else None
    for flag in ("play", "mode", "deal", "cards") if numbered else ():
        if getattr(given, flag) is not None:
            parser.error(f"--{flag} does not go with --{numbered}, which has its own game and cards")
    if kind is None:
        for flag in ("mode", "deal", "cards"):
            if getattr(given, flag) is not None and (flag, given.deal) != ("deal", "daily"):
                parser.error(f"--{flag} needs --play, to say which game")
    elif given.mode is not None:
        given.mode = checked_mode(parser, kind, given.mode, folder)
        deck = tuple(kind.modes(folder)[given.mode].deck)
    try:
        cards = parse_cards(" ".join(given.cards or ()), deck)
    except CardError as error:
        parser.error(f"--cards: {error}")
    if given.cards and not cards:
        parser.error('--cards: no cards were given; write them as in "As Kd 7h"')
    daily = given.deal == "daily"
    return Start(
        given.mode, None if daily else given.deal, daily, cards, flags=given_flags(parser, given, kind)
    )


def parse_arguments(arguments: list[str]) -> tuple[Options, str | None]:
    """Return the game's options and the script's name, if there is one. Exit on a wrong argument."""
    parser = _parser()
    given, others = parser.parse_known_args(arguments)
    if others:
        is_command = others[0] in SUBCOMMANDS
        parser.error(
            f"{others[0]} must come before any flag"
            if is_command
            else f"unrecognized arguments: {' '.join(others)}"
        )
    if not (given.challenge or given.puzzle):
        given.play = given.play or game_of_flags(given)
    overrides: dict[str, object] = {
        "fullscreen": False if given.fullscreen is None and given.size else given.fullscreen,
        "sound": False if given.mute else None,
        "music": 0 if given.mute else None,
        "speech": given.speak or None,
        "deck": given.deck,
        "sound_set": given.sounds,
    }
    folder = data_folder(given.data_dir)
    if given.language is not None or given.script is not None:
        overrides["language"] = (
            ENGLISH if given.language is None else _language(parser, given.language, folder)
        )
    kept = {name: value for name, value in overrides.items() if value is not None}
    start = _start(parser, given, folder)
    if given.puzzle:
        given.play, start = BOOK.name, Start(deal=given.puzzle)
    screen = given.size, given.jog, given.framebuffer
    return Options(folder, kept, given.play, start, *screen, given.challenge), given.script
