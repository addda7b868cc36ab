"""What has been worked out for a pay table: by the build for the built-in ones, and here for the player's.

A player's results are filed by the pays, so they outlast renaming a pay table but not editing it. A
file that is missing, damaged or cannot be written only means that the work is done again.
"""

import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from game.advice.video.card import Line, Strategy, StrategyCard
from game.background.work import Work
from game.resources import ASSETS
from game.rules.paytables import PayTable
from game.storage import files
from game.storage.tables import BUILT_IN, MOST_OWN_TABLES, built_in, write_whole

BUILT_IN_FOLDER = ASSETS / "strategies"
OWN_FOLDER = "strategies"
_EDITION = 2  # raise it when the writer or a kind of hold changes, so that kept cards are made anew
_MOST_BYTES = 1 << 17
_unwritten: dict[Path, bytes] = {}  # files that could not be written, kept until the game closes


class _Kept(msgspec.Struct):
    game: str
    best_return: float
    variance: float
    # The full card and the short one, once they have been made.
    cards: list[tuple[float, tuple[Line, ...]]] = []


def kept_return(folder: Path, table: PayTable) -> float | None:
    """Return the per cent that best play returns, if it has been worked out."""
    kept = _read(folder, table)
    return kept.best_return if kept else None


def kept_strategy(folder: Path, table: PayTable) -> Strategy | None:
    kept = _read(folder, table)
    if kept is None or not kept.cards:
        return None
    cards = (StrategyCard(table, lines, percent) for percent, lines in kept.cards)
    return Strategy(kept.best_return, kept.variance, *cards)


def work_out_return(folder: Path, table: PayTable) -> Work[float]:
    from game.advice.video.survey import best_play

    best = yield from best_play(table)
    if kept_return(folder, table) is None:
        _keep(folder, table, _with_checksum(_Kept(_game(table), best.percent, best.variance)))
    return best.percent


def work_out_strategy(folder: Path, table: PayTable) -> Work[Strategy]:
    """Return the kept strategy, or else make one and keep it."""
    strategy = kept_strategy(folder, table)
    if strategy is None:
        from game.advice.video.writer import write_strategy

        strategy = yield from write_strategy(table)
        _keep(folder, table, encoded(strategy))
    return strategy


def encoded(strategy: Strategy) -> bytes:
    cards = [(card.percent, card.lines) for card in (strategy.full, strategy.short)]
    return _with_checksum(_Kept(_game(strategy.full.table), strategy.best_return, strategy.variance, cards))


def _game(table: PayTable) -> str:
    """Return all that a result depends on."""
    return f"{_EDITION}; {table.wild_name}; " + ", ".join(f"{name} {pay}" for name, pay in table.lines)


def _checksum(raw: bytes) -> str:
    return f"{zlib.crc32(raw):08x}"


def _with_checksum(kept: _Kept) -> bytes:
    raw = msgspec.json.encode(kept)
    return _checksum(raw).encode() + b" " + raw


def _own_path(folder: Path, table: PayTable) -> Path:
    return folder / OWN_FOLDER / f"{_checksum(_game(table).encode())}.card"


@lru_cache(maxsize=8)
def _built_in_path(table: PayTable) -> Path | None:
    alike = (
        mode for mode in BUILT_IN if (built_in(mode).lines, built_in(mode).wild) == (table.lines, table.wild)
    )
    return next((BUILT_IN_FOLDER / f"{mode}.card" for mode in alike), None)


def _read(folder: Path, table: PayTable) -> _Kept | None:
    with suppress(OSError, msgspec.DecodeError):
        path = _built_in_path(table) or _own_path(folder, table)
        stored = _unwritten.get(path) or files.read(path, _MOST_BYTES) or b""
        checksum, _, raw = stored.partition(b" ")
        if checksum == _checksum(raw).encode():
            kept = msgspec.json.decode(raw, type=_Kept)
            return kept if kept.game == _game(table) else None
    return None


def _keep(folder: Path, table: PayTable, raw: bytes) -> None:
    path = _own_path(folder, table)
    _unwritten[path] = raw
    with suppress(OSError):
        write_whole(path, raw)
        _unwritten.pop(path, None)
        newest_first = sorted(path.parent.glob("*.card"), key=lambda other: -other.stat().st_mtime)
        for old in newest_first[2 * MOST_OWN_TABLES :]:
            old.unlink()
