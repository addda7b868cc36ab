"""`pocket-aces strategy`: a strategy card, without a screen."""

import argparse
import json
import sys
from pathlib import Path
from typing import Protocol, runtime_checkable

from game.background.work import Work, finished
from game.cli.answering import answered, show
from game.cli.exits import PROGRAM
from game.cli.game_arguments import add_answer_flags, checked_mode, mode_list
from game.scenes.games.answers import Answer
from game.scenes.games.kind import GameKind
from game.scenes.games.registry import GAMES
from game.storage.folder import data_folder

_NAME = f"{PROGRAM} strategy"


@runtime_checkable
class _CardWriter(Protocol):
    """An advisor whose game can be played from a card."""

    def strategy_card(self, data_dir: Path, mode: str, *, short: bool) -> Work[Answer]: ...


def run(arguments: list[str]) -> int:
    return answered(lambda: _print_card(arguments), _NAME)


def _card_writer() -> tuple[GameKind, _CardWriter]:
    advisors: dict[GameKind, object] = {kind: kind.advisor() for kind in GAMES.values()}
    return next((kind, advisor) for kind, advisor in advisors.items() if isinstance(advisor, _CardWriter))


def _print_card(arguments: list[str]) -> int:
    kind, writer = _card_writer()
    parser = argparse.ArgumentParser(
        prog=_NAME,
        description=f"Print a strategy card for {kind.title}.",
        epilog=mode_list("modes: ", kind.modes(data_folder(None))),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    add_answer_flags(parser)
    parser.add_argument("--short", action="store_true", help="the short card: about 20 lines, and 32 at most")
    options = parser.parse_args(arguments)
    folder = data_folder(options.data_dir)
    mode = checked_mode(parser, kind, options.mode, folder)
    answer = finished(writer.strategy_card(folder, mode, short=options.short), _ProgressLine())
    show(json.dumps(answer.data) if options.json else answer.text)
    return 0


class _ProgressLine:
    """Shows progress on a terminal, with the cursor left where the answer will write over it."""

    shown = ""

    def __call__(self, done: float) -> None:
        if (words := f"{done:.0%}") != self.shown and sys.stderr and sys.stderr.isatty():
            self.shown = words
            print(f"Working it out: {words}", end="\r", file=sys.stderr, flush=True)
