"""The rooms of a run: their house rules and targets, and what each level adds."""

from typing import NamedTuple

from game.rules.cards import SPADES, TEN
from game.rules.grid import COLUMNS, DIAGONALS
from game.rules.hands import SCORING_HANDS, Hand
from game.rules.run.cardsets import ALL, FACES, of_ranks, of_suits
from game.rules.run.charms import FLUSHES, PAIRS, SETS, STRAIGHTS
from game.rules.run.effects import Boost, Effect, boosting, times

ROOMS = 6
LEVELS = range(1, 6)
_HALF, _NOTHING = times(0.5), times(0)


class HouseRule(NamedTuple):
    id: str
    host: int
    target_percent: int  # a rule that makes points scarce lowers the target
    effect: Effect
    not_offered: tuple[str, ...] = ()  # charms that could do nothing under it


def _repeat(hand: Hand) -> Boost:
    return Boost(percent=_HALF, hands=[hand], for_past=lambda past: hand in past.on_grid)


_NO_FACES, _SPADES = ALL & ~FACES, of_suits(SPADES)
HOUSE_RULES = {
    rule.id: rule
    for rule in (
        HouseRule("pairs-triple", 1, 130, boosting(Boost(percent=times(3), hands=PAIRS))),
        HouseRule("sets-double", 1, 110, boosting(Boost(percent=times(2), hands=SETS))),
        HouseRule("flushes-triple", 2, 105, boosting(Boost(percent=times(3), hands=FLUSHES))),
        HouseRule("five-down", 2, 95, Effect(dealt_down=5)),
        HouseRule("no-diagonals", 3, 90, boosting(Boost(percent=_NOTHING, lines=DIAGONALS))),
        HouseRule("columns-half", 3, 78, boosting(Boost(percent=_HALF, lines=COLUMNS))),
        HouseRule("no-pairs", 4, 85, boosting(Boost(percent=_NOTHING, hands=PAIRS))),
        HouseRule(
            "long-shots",
            4,
            105,
            boosting(
                Boost(percent=times(2), hands={*STRAIGHTS, *FLUSHES}),
                Boost(percent=_HALF, hands=PAIRS + SETS),
            ),
        ),
        HouseRule(
            "faces-wanted", 5, 85, boosting(Boost(percent=_HALF, for_cards=lambda line: line.only(_NO_FACES)))
        ),
        HouseRule(
            "spades-half", 5, 68, boosting(Boost(percent=_HALF, for_cards=lambda line: line.has(_SPADES)))
        ),
        HouseRule(
            "no-fives-or-tens", 6, 90, Effect(left_out=of_ranks(3, TEN)), ("ladder", "beanstalk", "unicorn")
        ),
        HouseRule("no-repeats", 6, 70, boosting(*map(_repeat, SCORING_HANDS))),
    )
}

_TARGETS = (370, 550, 840, 1220, 2300, 3900)
LEVEL_2_PERCENT = 40  # on every target
LEVEL_3_MARGIN = 50  # per cent over the target, to make a charm stronger
LEVEL_4_CARDS_DOWN = 3
LEVEL_5_PERCENT = 14  # on the target, for each room
_MARGIN = 25


def host_of(room: int) -> int:
    """Return the number of a room's host. After the sixth room, the hosts come round again."""
    return (room - 1) % ROOMS + 1


def target_for(room: int, rule: HouseRule, level: int) -> int:
    target = _TARGETS[min(room, ROOMS) - 1] * rule.target_percent // 100
    for beyond in range(1, room - ROOMS + 1):  # each rise is steeper, so that every run ends
        target = target * (150 + 15 * beyond) // 100
    if level >= 2:
        target = target * (100 + LEVEL_2_PERCENT) // 100
    if level >= 5:
        target = target * (100 + LEVEL_5_PERCENT * room) // 100
    return round(target, -1 if target < 1000 else 2 - len(str(target)))


def score_to_improve(target: int, level: int) -> int:
    """Return the score that also makes a charm stronger."""
    return -(-target * (100 + (LEVEL_3_MARGIN if level >= 3 else _MARGIN)) // 100)


def level_effect(level: int) -> Effect:
    return Effect(dealt_down=LEVEL_4_CARDS_DOWN if level >= 4 else 0)
