"""The rules of one grid: the charms, the house rule and the level together, and what a line then scores."""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from game.rules.bits import bit_set
from game.rules.grid import SIDE, Grid, Line
from game.rules.hands import Hand
from game.rules.run.bends import together
from game.rules.run.cardsets import ALL, JACKS, CardSet
from game.rules.run.charms import CHARMS
from game.rules.run.effects import Boost, LineCards, Past
from game.rules.run.rooms import HOUSE_RULES, level_effect
from game.rules.scoring import CLASSIC, HAND, LineScore, Step

LINES = CLASSIC.lines


class Held(NamedTuple):
    """A charm that the player has."""

    id: str
    strength: int = 1


class RuleSet:
    """The rules of one grid. Charms add points first, then multiply them, and the house rule acts last."""

    def __init__(self, charms: tuple[Held, ...], rule: str, level: int) -> None:
        strengths = dict(charms)
        self.effects = {
            key: charm.effect(strengths[key]) for key, charm in CHARMS.items() if key in strengths
        }
        boosts = [(key, boost) for key, effect in self.effects.items() for boost in effect.boosts]
        self.boosts = sorted(boosts, key=lambda entry: bool(entry[1].percent))
        effects = [*self.effects.values(), level_effect(level)]
        if rule:
            effects.append(HOUSE_RULES[rule].effect)
            self.boosts += [(rule, boost) for boost in effects[-1].boosts]
        self.bends = together(effect.bends for effect in effects)
        self.uses = {effect.power: effect.uses for effect in effects if effect.power}
        self.deck = ALL & ~reduce(or_, (effect.left_out for effect in effects))
        self.dealt_down = sum(effect.dealt_down for effect in effects)
        self.wild_jacks = sum(effect.wild_jacks for effect in effects)

    def score_line(self, line: Line, grid: Grid, wild: CardSet, past: Past) -> LineScore:
        """Score a line as the best-paying hand that it makes. Of an unfinished one, what it holds so far."""
        cards = bit_set([grid[cell] for cell in line])
        finished = cards.bit_count() == SIDE
        hands = self.bends.hands_in(cards & ~wild, (cards & wild).bit_count(), finished=finished)
        acting = self.acting(line, past, LineCards(line, grid, cards) if finished else None)
        scored = [(hand, _steps(hand, acting)) for hand in hands]
        _, hand, steps = max([(steps[-1].points, hand, steps) for hand, steps in scored])
        if not finished and not hand:
            return LineScore(line, hand, (Step(HAND, 0),), finished)
        return LineScore(line, hand, steps, finished)

    def acting(self, line: Line, past: Past, cards: LineCards | None) -> list[tuple[str, Boost, int]]:
        """List the boosts that act on a line, and how often.

        With no `cards`, only those that ignore the cards.
        """
        found = []
        for cause, boost, count in _boosts_for(self, line, past):
            if not boost.for_cards:
                found.append((cause, boost, count))
            elif cards and (by_cards := round(boost.for_cards(cards))):
                found.append((cause, boost, count * by_cards))
        return found

    def points(self, past: Past) -> tuple[int, ...]:
        """Return what each hand is now worth wherever it lies, indexed by Hand."""
        everywhere = self.acting((), past, None)
        return tuple(_steps(hand, everywhere)[-1].points for hand in Hand)

    def helpers(self, scored: LineScore, grid: Grid, wild: CardSet) -> list[str]:
        """Return the charms without which a finished line would not be its hand."""
        cards = bit_set([grid[cell] for cell in scored.line])
        by_jester, needed = JACKS if self.wild_jacks else 0, []
        for key, effect in self.effects.items():
            bends = together(other.bends for other in self.effects.values() if other is not effect)
            made_wild = by_jester if effect.wild_jacks else ~by_jester if effect.power == "wild" else 0
            still_wild = wild & ~made_wild
            if scored.hand not in bends.hands_in(cards & ~still_wild, (cards & still_wild).bit_count()):
                needed.append(key)
        return needed


rule_set = lru_cache(maxsize=16)(RuleSet)


@lru_cache(maxsize=64)
def _boosts_for(rules: RuleSet, line: Line, past: Past) -> list[tuple[str, Boost, int]]:
    """List the boosts that a line's place and the past allow, and how often."""
    here = ((cause, boost) for cause, boost in rules.boosts if not boost.lines or line in boost.lines)
    counted = ((cause, boost, boost.for_past(past) if boost.for_past else 1) for cause, boost in here)
    return [entry for entry in counted if entry[-1]]


def _steps(hand: Hand, acting: list[tuple[str, Boost, int]]) -> tuple[Step, ...]:
    points = CLASSIC.points[hand]
    steps = [Step(HAND, points)]
    for cause, boost, count in acting:
        if boost.takes(hand):
            before, points = points, (points + boost.more * count) * (100 + boost.percent * count) // 100
            if points != before:
                steps.append(Step(cause, points))
    return tuple(steps)
