"""Makes sure that no strategy card breaks a dealt winner.

A hold breaks a winner if it throws away one of the paying cards, which best play keeps, and so loses more
than a bet. The survey notes which kinds of hold do that in each group of deals. A kind is safe at a place
on the card if it breaks none of the groups that reach that place.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from game.advice.video.ordering import Insertion, Order
from game.advice.video.survey import Groups
from game.background.pacing import give_way
from game.rules.bits import members


def unguarded(groups: Groups) -> list[int]:
    """Return the groups that no order of the surveyed kinds can keep safe. Narrower kinds would."""
    left = list(groups.breakers)
    while safe := _safe_kinds(groups, left):
        left = [group for group in left if not groups.offers[group] & safe]
    return left


def guarded(order: Order) -> Order:
    """Return the order with safe kinds put above any kind that breaks a winner.

    If no group is `unguarded`, there is always a safe kind, and each one takes at least one group out of
    danger. So this ends, and with no winner broken.
    """
    groups = order.groups
    while (index := order.first_breaker()) is not None:
        give_way()
        breaker = order.places[index].kind
        wilds = order.kinds[breaker].wilds
        below = [place for place in order.places[index:] if order.kinds[place.kind].wilds == wilds]
        at_risk = [group for place in below for group in place.groups if group in groups.breakers]
        broken = [group for group in below[0].groups if groups.breaks(breaker, group)]
        safe = _safe_kinds(groups, at_risk)
        # If no safe kind takes a broken group, one that takes other groups makes more kinds safe.
        choices = safe & _union(groups.offers[group] for group in broken) or safe
        _, kind = min((sum(place.losses[kind] for place in below), kind) for kind in members(choices))
        order = order.without([kind]).inserted(Insertion(0, kind, index))
    return order


def _safe_kinds(groups: Groups, at_risk: list[int]) -> int:
    """Return the kinds, a bit for each, that take some of these groups and break none."""
    offered = _union(groups.offers[group] for group in at_risk)
    return offered & ~_union(groups.breakers[group] for group in at_risk) & ~groups.last_kinds


def _union(bit_sets: Iterable[int]) -> int:
    return reduce(or_, bit_sets, 0)
