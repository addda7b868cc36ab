"""Luck told from skill: a result, split into what best play expects, the holds' cost and the draws."""

from game.storage.video import Outcome
from game.ui.ledger import Entry
from game.words import plural, tr, tr_as
from game.words.numbers import cents, short_dollars

_MOST_WITH_CENTS = 100_000_00


def sitting_title(outcome: Outcome) -> str:
    return plural("Luck and skill, {count} deal", "Luck and skill, {count} deals", outcome.deals)


def luck_entries(outcome: Outcome) -> tuple[Entry, ...]:
    """Return three sums and their total. Luck takes up the rounding, so that they add up to the cent."""
    result = 100 * (outcome.paid - outcome.staked)
    expected, given_up = round(100 * (outcome.best - outcome.staked)), round(100 * outcome.given_up)
    luck = result - expected + given_up
    best_play = (
        # Translators: what perfect holds would have won or lost, on average, with the same first five cards.
        tr("Average with the best holds"),
        tr_as("short for: Average with the best holds", "With the best holds"),
    )
    skill = (
        (tr("Skill: the cards you held"), tr_as("short for: Skill: the cards you held", "Your holds"))
        if outcome.given_up
        else (tr("Skill: every hold was the best"), tr("Perfect holds"))
    )
    return (
        Entry(best_play, _signed(expected)),
        Entry(skill, _signed(-given_up)),
        Entry((tr("Luck: the cards you drew"), tr("Luck")), _signed(luck)),
        Entry((tr("Your result"),), _signed(result), lit=True),
    )


def _signed(amount: int) -> str:
    """Write a number of cents as dollars won or lost."""
    size = abs(amount)
    words = cents(size / 100) if size < _MOST_WITH_CENTS else short_dollars(round(size / 100))
    return f"-{words}" if amount < 0 else f"+{words}" if amount else words
