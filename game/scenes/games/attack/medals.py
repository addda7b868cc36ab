"""Poker Attack's medals, which are for timed games on deals not played before."""

from collections.abc import Callable
from functools import lru_cache

import msgspec

from game.rules.attack import MODES, ROUNDS, STEPS_PER_SECOND, Attack, Round
from game.scenes.games.medal import Medal
from game.storage.attack import AttackRecord, SavedAttack
from game.storage.profile import Profile
from game.words import later, progress

_ENDS = ("round-over", "over")
_FEW_SWITCHES = 6
_FEW_SECONDS = 45


@lru_cache(maxsize=1)  # a finished game stays in the record, and is asked about at every save
def _replayed(saved: bytes) -> Attack:
    return msgspec.json.decode(saved, type=SavedAttack).restore()


def _just_ended(profile: Profile) -> SavedAttack | None:
    """Return the open game, if it counts for medals and is between rounds or over."""
    saved = profile.record(AttackRecord).game
    return saved if saved and saved.timed and not saved.assisted and saved.phase in _ENDS else None


def _best_game(*modes: str) -> Callable[[Profile], int]:
    def best(profile: Profile) -> int:
        lists = (profile.record(AttackRecord).statistics_of(mode).best for mode in modes)
        scores = [entry.score for entries in lists for entry in entries if not entry.assisted]
        # Assisted games may have filled the list.
        if (saved := _just_ended(profile)) and saved.over and saved.mode in modes:
            scores.append(sum(played.score for played, _ in _rounds(profile)))
        return max(scores, default=0)

    return best


def _rounds(profile: Profile) -> list[tuple[Round, int | None]]:
    """Return the rounds of a game that counts, each with its best possible score once that is known."""
    if not (saved := _just_ended(profile)):
        return []
    rounds = _replayed(msgspec.json.encode(saved)).rounds
    return list(zip(rounds, (kept.best for kept in saved.rounds), strict=True))


def _best_round(counts: Callable[[Round], bool]) -> Callable[[Profile], int]:
    return lambda profile: max((played.score for played, _ in _rounds(profile) if counts(played)), default=0)


def _percents(profile: Profile) -> list[int]:
    return [100 * played.score // best for played, best in _rounds(profile) if best]


MEDALS = (
    Medal(
        "shoe",
        later("Off the Mark"),
        later("Score 300 in a timed game at any level."),
        300,
        _best_game(*MODES),
        progress.points,
    ),
    Medal(
        "magnet",
        later("Close Together"),
        later("Score 400 in Adjacent-Switch."),
        400,
        _best_game("adjacent"),
        progress.points,
    ),
    Medal(
        "penguin",
        later("Smooth Slider"),
        later("Score 400 in Slider."),
        400,
        _best_game("slider"),
        progress.points,
    ),
    Medal(
        "cup",
        later("All-Rounder"),
        later("Score 500 in a Tournament."),
        500,
        _best_game("tournament"),
        progress.points,
    ),
    Medal(
        "feather",
        later("Light Touch"),
        later("Score 160 in a round, with {switches} switches at most.", switches=_FEW_SWITCHES),
        160,
        _best_round(lambda played: len(played.moves) <= _FEW_SWITCHES),
        progress.points,
    ),
    Medal(
        "stopwatch",
        later("Time to Spare"),
        later("Score 180 in a round, and be done in {seconds} seconds.", seconds=_FEW_SECONDS),
        180,
        _best_round(lambda played: played.steps_used <= _FEW_SECONDS * STEPS_PER_SECOND),
        progress.points,
    ),
    Medal(
        "gem",
        later("Flawless"),
        later("Reach a round's best possible score."),
        100,
        lambda profile: max(_percents(profile), default=0),
        progress.per_cent,
    ),
    Medal(
        "top-hat",
        later("Hat Trick"),
        later("Reach the best possible score in all three rounds."),
        ROUNDS,
        lambda profile: _percents(profile).count(100),
        progress.rounds,
    ),
)
