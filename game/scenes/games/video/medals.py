"""Video Poker's medals. They go by hands and holds, and never by the bet or the cash."""

from collections.abc import Callable

from game.rules import patterns
from game.rules.hands import hand_key
from game.rules.paytables import PATTERNS
from game.scenes.games.medal import Medal
from game.storage.profile import Profile
from game.storage.video import VideoRecord
from game.words import later, progress

_ROYALS = (patterns.ROYAL_FLUSH, patterns.WILD_ROYAL_FLUSH, patterns.NATURAL_ROYAL_FLUSH)
_RAINBOW = ("two pair", "three of a kind", "straight", "flush", "full house")


def _lines_made(counts: Callable[[patterns.Pattern], bool]) -> Callable[[Profile], int]:
    """How many such pay lines have been made. The tables have many names for four of a kind."""
    keys = {hand_key(name) for name, pattern in PATTERNS.items() if counts(pattern)}
    return lambda profile: sum(profile.record(VideoRecord).made_unassisted.get(key, 0) > 0 for key in keys)


def _best_holds(profile: Profile) -> int:
    return profile.record(VideoRecord).best_holds


MEDALS = (
    Medal(
        "cherries",
        later("First Fruits"),
        later("Make a hand that pays, with no hint."),
        1,
        _lines_made(lambda _: True),
    ),
    Medal(
        "target",
        later("On Target"),
        later("Choose the best hold ten times in a row."),
        10,
        _best_holds,
        progress.holds,
    ),
    Medal(
        "rainbow",
        later("Rainbow"),
        later("Make two pair, three of a kind, a straight, a flush and a full house."),
        len(_RAINBOW),
        _lines_made(lambda line: line in map(PATTERNS.get, _RAINBOW)),
        progress.hands,
    ),
    Medal(
        "clover",
        later("Four Leaves"),
        later("Make four of a kind."),
        1,
        _lines_made(lambda line: line.count == 4),
    ),
    Medal(
        "jester",
        later("Wild Thing"),
        later("Make five of a kind, with deuces or the joker."),
        1,
        _lines_made(lambda line: line.count == 5),
    ),
    Medal(
        "comet",
        later("Shooting Star"),
        later("Make a straight flush, or a royal one."),
        1,
        _lines_made(lambda line: line in (patterns.STRAIGHT_FLUSH, *_ROYALS)),
    ),
    Medal(
        "mortarboard",
        later("Graduate"),
        later("Choose the best hold fifty times in a row."),
        50,
        _best_holds,
        progress.holds,
    ),
    Medal(
        "crown",
        later("Royalty"),
        later("Make a royal flush. Wild cards may help."),
        1,
        _lines_made(lambda line: line in _ROYALS),
    ),
)
