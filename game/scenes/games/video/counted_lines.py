"""The pay lines behind the keys by which the save counts hands."""

from collections.abc import Mapping

from game.rules.line_grammar import LineError, pattern_named
from game.rules.patterns import Pattern


def line_of_key(key: str) -> Pattern | None:
    """Return the pay line that has this key in the save, or None for "nothing" and for an unknown key."""
    try:
        return pattern_named(key)
    except LineError:
        return None


def counted_lines(counts: Mapping[str, int]) -> dict[Pattern, int]:
    """Return how often each pay line was made, leaving out those that never were."""
    return {line: count for key, count in counts.items() if count and (line := line_of_key(key))}
