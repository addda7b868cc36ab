"""Poker Run's medals, which are for runs with no hint."""

from game.scenes.games.medal import Medal
from game.storage.profile import Profile
from game.storage.run import MODES, RunRecord
from game.words import later, progress

_BIG_GRID, _MANY_CHARMS = 20_000, 20


def _levels_won(profile: Profile) -> int:
    return profile.record(RunRecord).levels_won


MEDALS = (
    Medal("trail", later("Trailblazer"), later("Win a run with no hint."), 1, _levels_won),
    Medal(
        "fireworks",
        later("Fireworks"),
        later("Score 20,000 on one grid of a run."),
        _BIG_GRID,
        lambda profile: profile.record(RunRecord).best_unassisted_grid,
        progress.points,
    ),
    Medal(
        "bracelet",
        later("Charm Bracelet"),
        later("Win runs with twenty different charms."),
        _MANY_CHARMS,
        lambda profile: len(profile.record(RunRecord).won_with_unassisted),
        progress.charms,
    ),
    Medal(
        "summit",
        later("The Summit"),
        later("Win a run at level 5."),
        len(MODES),
        _levels_won,
        progress.levels,
    ),
)
