"""The arguments that depend on the game: its modes, and its own flags."""

import argparse
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from pathlib import Path

from game.scenes.games.kind import Flag, GameKind, ModeError
from game.scenes.games.registry import GAMES
from game.text import printable


def mode_list(lead: str, modes: Iterable[str]) -> str:
    import textwrap

    lines = textwrap.wrap(printable(", ".join(modes)), 78 - len(lead), break_on_hyphens=False)
    return "".join(f"  {lead if not index else ' ' * len(lead)}{line}\n" for index, line in enumerate(lines))


def checked_mode(
    parser: argparse.ArgumentParser,
    kind: GameKind,
    typed: str | None,
    folder: Path,
    only: Collection[str] = (),
) -> str:
    """Return the mode that was typed, or the first if none was. `only` narrows the game's modes."""
    modes = only or kind.modes(folder)
    try:
        mode = next(iter(modes)) if typed is None else kind.mode_named(folder, typed)
        known = modes[mode] if isinstance(modes, Mapping) else mode in modes
    except ModeError as error:
        parser.error(error.args[0])
    except KeyError:
        known = False
    if not known:
        parser.error(f"{kind.name} has no mode {mode!r}: choose from {printable(', '.join(modes))}")
    return mode


def add_answer_flags(parser: argparse.ArgumentParser) -> None:
    """Add the flags that all commands that print an answer share."""
    parser.add_argument("--mode", help="one of the game's modes; the first is the default")
    parser.add_argument("--json", action="store_true", help="answer with one line of JSON")
    parser.add_argument("--data-dir", metavar="DIR", help="the data folder, for modes of your own")


def add_flags(parser: argparse.ArgumentParser, flags: Iterable[Flag]) -> None:
    for flag in flags:
        parser.add_argument(f"--{flag.name}", metavar="N", type=int, choices=flag.choices, help=flag.help)


def game_of_flags(given: argparse.Namespace) -> str | None:
    """Return the game that is asked for by one of its own flags, such as `--rival`."""
    asked = (name for name, kind in GAMES.items() if any(getattr(given, flag.name) for flag in kind.flags))
    return next(asked, None)


def given_flags(
    parser: argparse.ArgumentParser, given: argparse.Namespace, kind: GameKind | None
) -> dict[str, int]:
    values = {}
    with_modes: list[Flag] = []
    for owner in GAMES.values():
        for flag in owner.flags:
            if (value := getattr(given, flag.name, None)) is not None:
                if owner is not kind:
                    parser.error(f"--{flag.name} is for the game {owner.name}")
                if flag.modes and given.mode is not None and given.mode.lower() not in flag.modes:
                    parser.error(f"--{flag.name} goes with the modes {', '.join(flag.modes)}")
                values[flag.name] = value
                if flag.modes:
                    with_modes.append(flag)
    for first, second in combinations(with_modes, 2):
        if set(first.modes).isdisjoint(second.modes):
            parser.error(f"--{first.name} does not go with --{second.name}: they are for different modes")
    return values
