"""A whole run: picks, grids, hearts, and charms made stronger."""

from functools import lru_cache
from typing import Literal, NamedTuple, Self, TypeAlias

from game.rules.cards import Card
from game.rules.deals import numbered_deck, numbered_order, stacked
from game.rules.errors import IllegalMoveError
from game.rules.run.board import Board, Move
from game.rules.run.charms import CHARMS, STRONGEST
from game.rules.run.effects import Past
from game.rules.run.rooms import HOUSE_RULES, ROOMS, HouseRule, host_of, score_to_improve, target_for
from game.rules.run.ruleset import Held, RuleSet, rule_set

HEARTS = 3
OFFER_SIZE = 3
# A run's shuffles lie far beyond those of the other games, so that its number shows none of their cards.
_CARDS, _OFFERS, _RULES = (part << 20 for part in (1, 2, 3))

Phase: TypeAlias = Literal["pick", "play", "room-over", "improve", "over"]


class Run(NamedTuple):
    deal: int
    level: int = 1
    phase: Phase = "pick"
    room: int = 1
    hearts: int = HEARTS
    charms: tuple[Held, ...] = ()  # in the order of picking
    past: Past = Past()  # up to the start of this grid
    board: Board | None = None  # from the pick until the next room
    passed: bool = False  # this room's target has been met
    scores: tuple[int, ...] = ()  # of the last finished grid in each room
    top: tuple[Card, ...] = ()  # cards stacked on the first deck, in practice

    @property
    def rule(self) -> HouseRule:
        return _house_rule(self.deal, self.room)

    @property
    def rules(self) -> RuleSet:
        return rule_set(self.charms, self.rule.id, self.level)

    @property
    def target(self) -> int:
        return target_for(self.room, self.rule, self.level)

    @property
    def target_to_improve(self) -> int:
        return score_to_improve(self.target, self.level)

    @property
    def score(self) -> int:
        return self.board.score if self.board else 0

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def rooms_won(self) -> int:
        return self.room - 1 + self.passed

    @property
    def won(self) -> bool:
        return self.rooms_won >= ROOMS

    @property
    def may_improve(self) -> bool:
        return self.passed and self.score >= self.target_to_improve and bool(self._improvable)

    @property
    def offer(self) -> tuple[Held, ...]:
        """The charms to choose from, each as it would be once chosen."""
        if self.phase == "improve":
            return self._improvable
        return _new_charms(self.deal, self.room, self.charms) if self.phase == "pick" else ()

    @property
    def past_after(self) -> Past:
        """What the next grid will count as its past."""
        past = self.board.past if self.board else self.past
        return past.next_grid(self.rooms_won)

    def with_charm(self, chosen: Held) -> tuple[Held, ...]:
        """Return the charms as they would be after this choice."""
        kept = tuple(chosen if held.id == chosen.id else held for held in self.charms)
        return kept if chosen in kept else (*kept, chosen)

    def choose(self, index: int) -> Self:
        if not 0 <= index < len(self.offer):
            raise IllegalMoveError(f"there is no offer {index} now")
        run = self._replace(charms=self.with_charm(self.offer[index]))
        return run.deal_grid() if self.phase == "pick" else run._next_room()

    def play(self, move: Move) -> Self:
        if self.phase != "play" or self.board is None:
            raise IllegalMoveError("no grid is being played")
        return self._replace(board=self.board.play(move)).settled()

    def settled(self) -> Self:
        """Return the run at its next choice: a finished grid is judged, and an empty offer is passed over."""
        if self.phase in ("pick", "improve") and not self.offer:
            return self.deal_grid() if self.phase == "pick" else self._next_room()
        if self.phase != "play" or not (self.board and self.board.over):
            return self
        passed = self.score >= self.target
        hearts, scores = self.hearts - (not passed), (*self.scores[: self.room - 1], self.score)
        return self._replace(
            phase="room-over" if hearts else "over", hearts=hearts, passed=passed, scores=scores
        )

    def go_on(self) -> Self:
        if self.phase != "room-over":
            raise IllegalMoveError("the room is not over")
        if not self.passed:
            return self._replace(past=self.past_after).deal_grid()
        return self._replace(phase="improve") if self.may_improve else self._next_room()

    @property
    def _improvable(self) -> tuple[Held, ...]:
        return tuple(Held(key, strength + 1) for key, strength in self.charms if strength < STRONGEST)

    def _next_room(self) -> Self:
        run = self._replace(phase="pick", room=self.room + 1, past=self.past_after, board=None, passed=False)
        return run.settled()

    def deal_grid(self) -> Self:
        deck = numbered_deck(self.deal, _CARDS + self.room * (HEARTS + 1) + self.hearts)
        deck = deck if self.scores else stacked(self.top, deck)
        return self._replace(phase="play", board=Board.dealt(self.rules, self.past, deck))


@lru_cache(maxsize=4)
def _house_rule(deal: int, room: int) -> HouseRule:
    choices = [rule.id for rule in HOUSE_RULES.values() if rule.host == host_of(room)]
    return HOUSE_RULES[numbered_order(deal, _RULES + room, choices)[0]]


@lru_cache(maxsize=4)
def _new_charms(deal: int, room: int, held: tuple[Held, ...]) -> tuple[Held, ...]:
    """Draw the offer, with no two charms of one family while there is a choice."""
    free = numbered_order(
        deal, _OFFERS + room, CHARMS.keys() - dict(held) - set(_house_rule(deal, room).not_offered)
    )
    families = [CHARMS[key].family for key in free]
    first_of_family = [key for index, key in enumerate(free) if families.index(families[index]) == index]
    return tuple(map(Held, list(dict.fromkeys(first_of_family + free))[:OFFER_SIZE]))
