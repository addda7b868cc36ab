"""The arguments for playing."""

import argparse
import re
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.app.options import Options
from game.cli.exits import PROGRAM, WRONG_INPUT
from game.rules.cards import DECK, parse_cards
from game.rules.deals import FIRST_DEAL, LAST_DEAL
from game.rules.errors import CardError
from game.rules.paytables import PAY_TABLES
from game.scenes.catalog import GAMES, Start
from game.storage.folder import data_folder
from game.storage.packs import PackError, check_name

_SMALLEST_SIDE, _LARGEST_SIDE = 128, 8192
_OTHER_COMMANDS = """
other commands, each with its own --help:
  pocket-aces advise GAME CARDS...   the best play, with no display
  pocket-aces export DIR             write our deck and sounds, to start your own from
  pocket-aces install-desktop        add the game to a Linux desktop's menu"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_INPUT, f"{PROGRAM}: {message}\n")


def _word(text: str) -> str:
    return text.strip().lower()


def _deal(text: str) -> int | str:
    if (word := _word(text)) == "daily":
        return word
    if re.fullmatch("[0-9]{1,20}", word) and FIRST_DEAL <= int(word) <= LAST_DEAL:
        return int(word)
    raise argparse.ArgumentTypeError(f"{text!r} is not a deal: give {FIRST_DEAL} to {LAST_DEAL}, or daily")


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


def _parser() -> _Parser:
    modes = "".join(f"  {name:10} {', '.join(info.modes)}\n" for name, info in GAMES.items())
    parser = _Parser(
        prog=PROGRAM,
        description="Poker Solitaire, Video Poker and Poker Attack.",
        epilog=f"games and their modes:\n{modes}{_OTHER_COMMANDS}",
        # With its width given, the formatter need not import shutil at every start.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--play", metavar="GAME", type=_word, choices=list(GAMES), help="go straight to this game")
    add("--mode", type=_word, help="the game's mode")
    add("--deal", metavar="N", type=_deal, help="begin this numbered deal, or today's with 'daily'")
    add("--cards", nargs="+", help='practise with these cards on top, as in "As Kd 7h"')
    add("--size", metavar="WxH", type=_size, help="the window, in pixels")
    screen = parser.add_mutually_exclusive_group().add_argument
    screen("--fullscreen", action="store_const", const=True, help="fill the screen")
    screen("--windowed", action="store_const", const=False, dest="fullscreen", help="play in a window")
    add("--framebuffer", metavar="DEVICE", type=Path, help="draw on this Linux framebuffer, as in /dev/fb1")
    add("--jog", action="store_true", help="Up and Down act as the jog wheel")
    add("--mute", action="store_true", help="play no sound")
    add("--deck", metavar="NAME", type=_folder_name, help="a folder under decks/ in the data folder")
    add("--sounds", metavar="NAME", type=_folder_name, help="a folder under sounds/ in the data folder")
    add("--data-dir", metavar="DIR", help="the folder for everything stored (or POCKET_ACES_DATA)")
    add("--script", metavar="FILE", help="play a list of commands; - for standard input")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _start(parser: _Parser, given: argparse.Namespace) -> Start:
    if given.play is None:
        for flag in ("mode", "deal", "cards"):
            if getattr(given, flag) is not None and (flag, given.deal) != ("deal", "daily"):
                parser.error(f"--{flag} needs --play, to say which game")
    elif given.mode is not None and given.mode not in GAMES[given.play].modes:
        parser.error(
            f"{given.play} has no mode {given.mode!r}: choose from {', '.join(GAMES[given.play].modes)}"
        )
    deck = PAY_TABLES[given.mode].deck if given.mode in PAY_TABLES else DECK
    try:
        cards = parse_cards(" ".join(given.cards or ()), deck)
    except CardError as error:
        parser.error(f"--cards: {error}")
    if given.cards and not cards:
        parser.error('--cards: no cards were given; write them as in "As Kd 7h"')
    daily = given.deal == "daily"
    return Start(given.mode, None if daily else given.deal, daily, cards)


def parse_arguments(arguments: list[str]) -> tuple[Options, str | None]:
    """The options for the game, and the name of the script if there is one. Exits on a wrong argument."""
    parser = _parser()
    given = parser.parse_args(arguments)
    overrides = {
        "fullscreen": False if given.fullscreen is None and given.size else given.fullscreen,
        "sound": False if given.mute else None,
        "deck": given.deck,
        "sound_set": given.sounds,
    }
    kept = {name: value for name, value in overrides.items() if value is not None}
    start = _start(parser, given)
    folder = data_folder(given.data_dir)
    return Options(folder, kept, given.play, start, given.size, given.jog, given.framebuffer), given.script
