"""The charms. Each is a function from its amount to its effect, with an amount for each strength.

Its words are in game/words/charms.py and its picture in build/art/maps/charms.txt, under the same id.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.rules.cards import HEARTS
from game.rules.grid import COLUMNS, DIAGONALS, ROWS
from game.rules.hands import Hand
from game.rules.run.bends import Bends
from game.rules.run.cardsets import ACES, BLACK, FACES, RED, of_ranks, of_suits
from game.rules.run.effects import Boost, Effect, Power, boosting, times

STRONGEST = 3

PAIRS = (Hand.PAIR, Hand.TWO_PAIR)
SETS = (Hand.THREE_OF_A_KIND, Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND)
STRAIGHT_FLUSHES = (Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH)
STRAIGHTS = (Hand.STRAIGHT, *STRAIGHT_FLUSHES)
FLUSHES = (Hand.FLUSH, *STRAIGHT_FLUSHES)
_CORNERS, _MIDDLE = (0, 4, 20, 24), (12,)

_Maker: TypeAlias = Callable[[int], Effect]


class Family(Enum):
    HAND = auto()
    PLACE = auto()
    BEND = auto()
    POWER = auto()
    GROWTH = auto()


class Charm(NamedTuple):
    id: str
    family: Family
    amounts: tuple[int, ...]  # from strength 1 up
    make: _Maker

    def amount(self, strength: int) -> int:
        return self.amounts[strength - 1]

    def effect(self, strength: int) -> Effect:
        return self.make(self.amount(strength))


CHARMS: dict[str, Charm] = {}  # in the order in which they act


def charm(family: Family, *amounts: int) -> Callable[[_Maker], _Maker]:
    def enter(make: _Maker) -> _Maker:
        CHARMS[make.__name__] = Charm(make.__name__, family, amounts, make)
        return make

    return enter


# A hand's points


@charm(Family.HAND, 40, 70, 100)
def lovebirds(more: int) -> Effect:
    return boosting(Boost(more, hands=[Hand.PAIR]))


@charm(Family.HAND, 110, 180, 260)
def boots(more: int) -> Effect:
    return boosting(Boost(more, hands=[Hand.TWO_PAIR]))


@charm(Family.HAND, 100, 170, 250)
def trident(more: int) -> Effect:
    return boosting(Boost(more, hands=[Hand.THREE_OF_A_KIND]))


@charm(Family.HAND, 90, 160, 240)
def ladder(more: int) -> Effect:
    return boosting(Boost(more, hands=STRAIGHTS))


@charm(Family.HAND, 3, 4, 5)
def paint(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), hands=FLUSHES))


@charm(Family.HAND, 180, 300, 450)
def cottage(more: int) -> Effect:
    return boosting(Boost(more, hands=[Hand.FULL_HOUSE, Hand.FOUR_OF_A_KIND]))


@charm(Family.HAND, 60, 90, 120)
def mop(points: int) -> Effect:
    return boosting(Boost(points, hands=[Hand.NOTHING]))


# Lines and cells


@charm(Family.PLACE, 3, 4, 5)
def kite(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), lines=DIAGONALS))


@charm(Family.PLACE, 70, 120, 180)
def plough(percent: int) -> Effect:
    return boosting(Boost(percent=percent, lines=ROWS))


@charm(Family.PLACE, 70, 120, 180)
def pillar(percent: int) -> Effect:
    return boosting(Boost(percent=percent, lines=COLUMNS))


@charm(Family.PLACE, 80, 140, 200)
def frame(percent: int) -> Effect:
    return boosting(Boost(percent=percent, lines=(ROWS[0], ROWS[-1], COLUMNS[0], COLUMNS[-1])))


@charm(Family.PLACE, 3, 4, 5)
def flag(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.has_at(_CORNERS, ACES)))


@charm(Family.PLACE, 2, 3, 4)
def throne(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.has_at(_MIDDLE, FACES)))


@charm(Family.PLACE, 3, 4, 5)
def tent(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.ends_match()))


@charm(Family.PLACE, 4, 6, 8)
def ruby(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.only(RED)))


@charm(Family.PLACE, 4, 6, 8)
def raven(factor: int) -> Effect:
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.only(BLACK)))


@charm(Family.PLACE, 3, 4, 6)
def mouse(factor: int) -> Effect:
    two_to_seven = of_ranks(*range(6))
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.only(two_to_seven)))


@charm(Family.PLACE, 2, 3, 4)
def horseshoe(factor: int) -> Effect:
    sevens = of_ranks(5)
    return boosting(Boost(percent=times(factor), for_cards=lambda line: line.has(sevens)))


@charm(Family.PLACE, 70, 120, 180)
def compass(percent: int) -> Effect:
    return boosting(Boost(percent=percent, for_cards=lambda line: line.has_every_suit()))


@charm(Family.PLACE, 20, 35, 50)
def goblet(more: int) -> Effect:
    return boosting(Boost(more, for_cards=lambda line: line.count(FACES)))


@charm(Family.PLACE, 15, 25, 40)
def locket(more: int) -> Effect:
    hearts = of_suits(HEARTS)
    return boosting(Boost(more, for_cards=lambda line: line.count(hearts)))


# Bent rules. Most also add to the hands that they help, and more as they grow stronger.


@charm(Family.BEND, 30, 60, 100)
def clover(more: int) -> Effect:
    return Effect((Boost(more, hands=FLUSHES),), Bends(flush_size=4))


@charm(Family.BEND, 10, 40, 80)
def scissors(more: int) -> Effect:
    return Effect((Boost(more, hands=STRAIGHTS),), Bends(straight_size=4))


@charm(Family.BEND, 70, 120, 180)
def rose(more: int) -> Effect:
    return Effect((Boost(more, hands=FLUSHES),), Bends(one_suit=frozenset([RED])))


@charm(Family.BEND, 70, 120, 180)
def ink(more: int) -> Effect:
    return Effect((Boost(more, hands=FLUSHES),), Bends(one_suit=frozenset([BLACK])))


@charm(Family.BEND, 70, 130, 200)
def carousel(more: int) -> Effect:
    return Effect((Boost(more, hands=STRAIGHTS),), Bends(wraps=True))


@charm(Family.BEND, 20, 60, 110)
def frog(more: int) -> Effect:
    return Effect((Boost(more, hands=STRAIGHTS),), Bends(skips=True))


@charm(Family.BEND, 30, 70, 120)
def mask(more: int) -> Effect:
    return Effect((Boost(more, hands=SETS),), Bends(one_rank=frozenset([FACES])))


@charm(Family.BEND, 30, 70, 120)
def duckling(more: int) -> Effect:
    return Effect((Boost(more, hands=SETS),), Bends(one_rank=frozenset([of_ranks(0, 1, 2)])))


@charm(Family.BEND, 200, 400, 700)
def unicorn(more: int) -> Effect:
    return Effect((Boost(more, hands=STRAIGHT_FLUSHES),), Bends(straight_flush_size=4))


@charm(Family.BEND, 2, 3, 4)
def jester(jacks: int) -> Effect:
    return Effect(wild_jacks=jacks)


@charm(Family.BEND, 3, 4, 5)
def sieve(ranks: int) -> Effect:
    return Effect(left_out=of_ranks(*range(ranks)))


# Powers


@charm(Family.POWER, 7, 11, 15)
def broom(uses: int) -> Effect:
    return Effect(power=Power.DISCARD, uses=uses)


@charm(Family.POWER, 6, 10, 14)
def spyglass(uses: int) -> Effect:
    return Effect(power=Power.SKIP, uses=uses)


@charm(Family.POWER, 6, 10, 15)
def balloon(uses: int) -> Effect:
    return Effect(power=Power.RAISE, uses=uses)


@charm(Family.POWER, 4, 6, 9)
def magnet(uses: int) -> Effect:
    return Effect(power=Power.MATCH, uses=uses)


@charm(Family.POWER, 1, 2, 3)
def wand(uses: int) -> Effect:
    return Effect(power=Power.WILD, uses=uses)


@charm(Family.POWER, 3, 4, 5)
def gloves(uses: int) -> Effect:
    return Effect(power=Power.SWITCH, uses=uses)


# Growth. It counts all of the run, so a charm that is taken late has grown already.


@charm(Family.GROWTH, 40, 60, 90)
def snowball(more: int) -> Effect:
    return boosting(Boost(more, hands=FLUSHES, for_past=lambda past: past.made(*FLUSHES)))


@charm(Family.GROWTH, 12, 20, 30)
def beanstalk(more: int) -> Effect:
    return boosting(Boost(more, hands=STRAIGHTS, for_past=lambda past: past.made(*STRAIGHTS)))


@charm(Family.GROWTH, 4, 6, 9)
def rabbit(more: int) -> Effect:
    return boosting(Boost(more, hands=PAIRS, for_past=lambda past: past.made(*PAIRS)))


@charm(Family.GROWTH, 15, 24, 35)
def beehive(more: int) -> Effect:
    return boosting(Boost(more, hands=SETS, for_past=lambda past: past.made(*SETS)))


@charm(Family.GROWTH, 4, 6, 9)
def mushroom(percent: int) -> Effect:
    return boosting(Boost(percent=percent, for_past=lambda past: past.made(Hand.NOTHING)))


@charm(Family.GROWTH, 12, 18, 25)
def acorn(percent: int) -> Effect:
    return boosting(Boost(percent=percent, for_past=lambda past: past.rooms_won))


@charm(Family.GROWTH, 15, 25, 35)
def album(percent: int) -> Effect:
    return boosting(Boost(percent=percent, for_past=lambda past: len(set(past.on_grid) - {Hand.NOTHING})))
