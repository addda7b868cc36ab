"""Video Poker's medals. They go by hands and holds, and never by the bet or the cash."""

from collections.abc import Callable

from game.rules import patterns
from game.rules.patterns import Pattern, of_a_kind
from game.scenes.games.medal import Medal
from game.scenes.games.video.counted_lines import counted_lines
from game.storage.profile import Profile
from game.storage.video import VideoRecord
from game.words import later, progress

_RAINBOW = (patterns.TWO_PAIR, of_a_kind(3), patterns.STRAIGHT, patterns.FLUSH, patterns.FULL_HOUSE)


def _lines_made(counts: Callable[[Pattern], bool]) -> Callable[[Profile], int]:
    """Return a function that tells how many such pay lines a player has made with no hint."""
    return lambda profile: sum(map(counts, counted_lines(profile.record(VideoRecord).made_unassisted)))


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
        _lines_made(lambda line: line in _RAINBOW),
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
        _lines_made(lambda line: line.is_royal or line == patterns.STRAIGHT_FLUSH),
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
        _lines_made(lambda line: line.is_royal),
    ),
)
