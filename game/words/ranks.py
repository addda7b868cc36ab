"""Ranks as pay lines and strategy cards write them. Each is given as its letter, such as "T" for a ten."""

from game.rules.cards import RANKS, rank_label
from game.words import tr


def label(rank: str) -> str:
    return rank_label(RANKS.index(rank))


def span(run: str) -> str:
    """Write one rank, or ranks in a row: "7", "5-K"."""
    return f"{label(run[0])}-{label(run[-1])}" if len(run) > 1 else label(run)


def plural_span(run: str) -> str:
    if len(run) > 1:
        # Translators: cards of any rank from one to another, such as "5s-Ks".
        return tr("{low}s-{high}s", low=label(run[0]), high=label(run[-1]))
    # Translators: several cards of a rank that is written as a figure, such as "7s".
    return tr("{rank}s", rank=label(run))
