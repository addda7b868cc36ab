"""Made-up histories, so that screens can be seen with something in them."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from build.player import Player, playing
from build.screenshots import shelf
from build.screenshots.games import attack, run, solitaire, video
from game.storage.attack import AttackRecord
from game.storage.profile import Profile
from game.storage.run import RunRecord
from game.storage.solitaire import SolitaireRecord
from game.storage.video import VideoRecord


def season(profile: Profile) -> None:
    """Fill a profile with a few weeks of play."""
    solitaire.season(profile.record(SolitaireRecord))
    video.season(profile.record(VideoRecord))
    attack.season(profile.record(AttackRecord))
    run.season(profile.record(RunRecord))
    shelf.season(profile)


@contextmanager
def seasoned_player(size: str) -> Iterator[Player]:
    with tempfile.TemporaryDirectory() as folder, playing(Path(folder), "--size", size, "--mute") as player:
        season(player.context.profile)
        yield player


def exaggerate(profile: Profile) -> None:
    """Fill a profile with the longest values that a screen has to hold."""
    season(profile)
    solitaire.exaggerate(profile.record(SolitaireRecord))
    video.exaggerate(profile.record(VideoRecord))
    attack.exaggerate(profile.record(AttackRecord))
    run.exaggerate(profile.record(RunRecord))
