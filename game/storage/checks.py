"""What must hold between the values of a profile, beyond what each one's type says."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from game.rules.attack import MODES
from game.rules.paytables import PAY_TABLES
from game.rules.solitaire import TABLES
from game.rules.video import BETS
from game.storage.attack import AttackRecord
from game.storage.fields import LIST_PLACES
from game.storage.profile import REMEMBERED_TIPS, Profile
from game.storage.shelf import REMEMBERED_DAYS, REMEMBERED_DEALS, REMEMBERED_SCORES, Shelf
from game.storage.solitaire import SolitaireRecord
from game.storage.video import CHART_HANDS, KEPT_MISTAKES, VideoRecord

_Item = TypeVar("_Item")


def mend(profile: Profile) -> list[str]:
    """Put right whatever does not hold, and return the path of each value that changed."""
    return [
        *_keep_latest(profile.tips_seen, REMEMBERED_TIPS, "tips_seen"),
        *(f"solitaire.{path}" for path in _mend_solitaire(profile.solitaire)),
        *(f"video.{path}" for path in _mend_video(profile.video)),
        *(f"attack.{path}" for path in _mend_attack(profile.attack)),
    ]


def _mend_solitaire(record: SolitaireRecord) -> Iterator[str]:
    yield from _mend_shelf(record)
    yield from _keep_entries(record.statistics, lambda mode, _: mode in TABLES, "statistics")
    for mode, tally in record.statistics.items():
        yield from _keep_latest(tally.recent, REMEMBERED_SCORES, f"statistics.{mode}.recent")


def _mend_video(record: VideoRecord) -> Iterator[str]:
    if record.mode not in PAY_TABLES:
        in_play = (hand.mode for mode, hand in record.hands.items() if hand.mode == mode and not hand.drawn)
        record.mode = next(in_play, VideoRecord().mode)
        yield "mode"
    if record.bet not in BETS:
        record.bet = VideoRecord().bet
        yield "bet"
    yield from _keep_entries(record.hands, lambda mode, hand: hand.mode == mode, "hands")
    yield from _keep_entries(record.statistics, lambda mode, _: mode in PAY_TABLES, "statistics")
    yield from _keep_latest(record.total.chart, CHART_HANDS, "total.chart")
    for mode, tally in record.statistics.items():
        yield from _keep_latest(tally.chart, CHART_HANDS, f"statistics.{mode}.chart")
    yield from _keep_latest(record.mistakes, KEPT_MISTAKES, "mistakes")
    yield from _keep_ranked(record.wins, lambda win: win.amount, "wins")
    yield from _keep_ranked(record.peaks, lambda peak: peak.amount, "peaks")


def _mend_attack(record: AttackRecord) -> Iterator[str]:
    yield from _mend_shelf(record)
    yield from _keep_entries(record.statistics, lambda mode, _: mode in MODES, "statistics")
    for mode, tally in record.statistics.items():
        yield from _keep_latest(tally.recent, REMEMBERED_SCORES, f"statistics.{mode}.recent")
        yield from _keep_ranked(tally.best, lambda entry: entry.rank, f"statistics.{mode}.best")
    for slot, saved in record.games.items():
        if saved.unsigned is None:
            continue
        entry, game = record.unsigned_entry(saved), saved.restore()
        if entry is None or game.phase != "over" or entry.rank != (game.score, -game.total_switches):
            saved.unsigned = None  # or the player would sign another game's entry
            yield f"games.{slot}.unsigned"


def _mend_shelf(shelf: Shelf[Any]) -> Iterator[str]:
    yield from _keep_entries(shelf.games, lambda slot, game: game.slot == slot, "games")
    if shelf.current and shelf.current not in shelf.games:
        shelf.current = ""
        yield "current"
    yield from _keep_latest(shelf.played, REMEMBERED_DEALS, "played")
    if len(shelf.daily) > REMEMBERED_DAYS:
        shelf.forget_old_days()
        yield "daily"


def _keep_entries(table: dict[str, _Item], belongs: Callable[[str, _Item], bool], path: str) -> Iterator[str]:
    strays = [key for key, value in table.items() if not belongs(key, value)]
    for key in strays:
        del table[key]
    if strays:
        yield path


def _keep_latest(items: list[_Item], limit: int, path: str) -> Iterator[str]:
    if len(items) > limit:
        del items[:-limit]
        yield path


def _keep_ranked(items: list[_Item], rank: Callable[[_Item], Any], path: str) -> Iterator[str]:
    ranked = sorted(items, key=rank, reverse=True)[:LIST_PLACES]
    if ranked != items:
        items[:] = ranked
        yield path
