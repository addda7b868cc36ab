"""Checks that the save stays small and quick however long you play: `python -m build.stress.growth`."""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from build.bench.timing import timed, verdict
from build.stress.play import OWN_TABLE, ledger_gap, play_attack, play_hand, play_solitaire
from game.scenes.games.registry import open_store
from game.storage.attack import AttackRecord
from game.storage.chain import SAVE
from game.storage.solitaire import SolitaireRecord
from game.storage.store import Store
from game.storage.video import VideoRecord

MILESTONES = (10_000, 100_000)
HANDS_PER_GAME = 40  # a game of Solitaire and one of Attack are played after this many hands
SAMPLES = 50
LIMITS = {"file KiB": 256.0, "save() CPU ms": 1.0, "on disk ms": 250.0, "load CPU ms": 20.0}


def _play(store: Store, random: Random, until: int) -> None:
    profile = store.profile
    video = profile.record(VideoRecord)
    while (before := video.total.played) < until:
        play_hand(video, random)
        if video.total.played // HANDS_PER_GAME > before // HANDS_PER_GAME:
            play_hand(video, random, OWN_TABLE.mode)
            play_solitaire(profile.record(SolitaireRecord), random)
            play_attack(profile.record(AttackRecord), random)
            store.save()


def _measure(store: Store, random: Random) -> dict[str, float]:
    """Return the size of the save file, and the median times that saving takes."""
    calls, syncs = [], []
    for _ in range(SAMPLES):
        play_hand(store.profile.record(VideoRecord), random)
        calls.append(timed(store.save, time.thread_time)[1])
        syncs.append(timed(store.flush, time.perf_counter)[1])
    loads = [timed(lambda: open_store(store.folder), time.thread_time)[1] for _ in range(SAMPLES)]
    size = (store.folder / SAVE).stat().st_size / 1024
    return dict(zip(LIMITS, (size, *map(statistics.median, (calls, syncs, loads))), strict=True))


def _report(hands: int, store: Store, figures: dict[str, float]) -> bool:
    again = open_store(store.folder)
    whole = (
        again.profile == store.profile
        and not again.take_notices()
        and not ledger_gap(again.profile.record(VideoRecord))
    )
    passed = whole and all(figures[name] <= limit for name, limit in LIMITS.items())
    shown = ", ".join(f"{name} {figures[name]:.2f} (limit {limit:g})" for name, limit in LIMITS.items())
    files = len(list(store.folder.iterdir()))
    print(f"{hands:,} hands: {shown}, {files} files, reloads whole: {whole}: {verdict(passed)}")
    return passed


def main() -> int:
    random = Random(1)
    results = []
    with tempfile.TemporaryDirectory() as folder:
        store = open_store(Path(folder))
        for hands in MILESTONES:
            _play(store, random, hands)
            results.append(_report(hands, store, _measure(store, random)))
        store.close()
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
