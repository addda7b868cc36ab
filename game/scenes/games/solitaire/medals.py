"""Poker Solitaire's medals. None goes by the counts of hands or of wins, which include assisted games."""

from collections.abc import Callable

from game.rules.solitaire import MODES
from game.scenes.games.medal import Medal
from game.storage.profile import Profile
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.words import later, progress

_VARIATIONS = ("waste", "reserve", "shuffle")
_VARIATION_SCORE = 125


def _high(*modes: str) -> Callable[[Profile], int]:
    return lambda profile: max(
        profile.record(SolitaireRecord).statistics_of(mode).high_unassisted for mode in modes
    )


def _last_game(profile: Profile) -> SavedSolitaire | None:
    saved = profile.record(SolitaireRecord).finished
    return saved if saved and saved.installed and not saved.assisted else None


def _scoring_lines(profile: Profile) -> int:
    if not (saved := _last_game(profile)) or saved.mode != "classic":
        return 0
    return sum(line.points > 0 for line in saved.restore().lines)


def _beat_the_computer(profile: Profile) -> bool:
    saved, days = _last_game(profile), profile.record(SolitaireRecord).daily.values()
    if saved and saved.computer is not None and saved.restore().score > saved.computer:
        return True
    return any(day.par is not None and day.score > day.par and not day.assisted for day in days)


def _variations(profile: Profile) -> int:
    return sum(_high(mode)(profile) >= _VARIATION_SCORE for mode in _VARIATIONS)


MEDALS = (
    Medal(
        "sprout",
        later("First Shoots"),
        later("Fill a grid that scores, with no hint or undo."),
        1,
        _high(*MODES),
    ),
    Medal(
        "kite",
        later("High Flyer"),
        later("Score 500 on the Classic table."),
        500,
        _high("classic"),
        progress.points,
    ),
    Medal(
        "baseball",
        later("Home Run"),
        later("Score 140 on the American table."),
        140,
        _high("american"),
        progress.points,
    ),
    Medal(
        "teapot",
        later("High Tea"),
        later("Score 60 on the English table."),
        60,
        _high("english"),
        progress.points,
    ),
    Medal(
        "juggler",
        later("Juggler"),
        later("Score {score} in each of Waste, Reserve and Shuffle.", score=_VARIATION_SCORE),
        len(_VARIATIONS),
        _variations,
        progress.games,
    ),
    Medal(
        "robot",
        later("Does Not Compute"),
        later("Outscore Computer Play on the same cards."),
        1,
        _beat_the_computer,
    ),
    Medal(
        "flower",
        later("Full Bloom"),
        later("Make all twelve lines score on the Classic table."),
        12,
        _scoring_lines,
        progress.lines,
    ),
    Medal(
        "rocket",
        later("Moon Shot"),
        later("Score 850 on the Classic table."),
        850,
        _high("classic"),
        progress.points,
    ),
)
