"""The advisors, as work for the thinker. Each is imported when first asked, so that start-up pays nothing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.rules.attack import MODES, ROUNDS, Level, Move, deal_round
from game.rules.cards import Card
from game.rules.solitaire import TABLES, Cell, Solitaire
from game.rules.video import VideoHand
from game.scenes.catalog import GAMES
from game.storage.profile import GameName

if TYPE_CHECKING:
    from game.advice.solitaire import Review


class RatedHold(NamedTuple):
    positions: frozenset[int]
    worth: float  # in dollars, at the hand's stake


class Verdict(NamedTuple):
    """How the cards held compare with the best hold."""

    best: frozenset[int]
    cost: float  # in dollars; 0 for a best hold
    reason: str


def best_cell(game: Solitaire, card: Card) -> Cell:
    from game.advice.solitaire import advise

    return advise(game.table, game.grid, card).cell


def computer_cells(game: Solitaire) -> Iterator[Cell]:
    from game.advice.solitaire import play

    yield from play(game.table, game.cards)


def computer_score(game: Solitaire) -> int:
    return Solitaire(game.table, game.cards, tuple(computer_cells(game))).score


def review_game(game: Solitaire) -> "Review":
    from game.advice.solitaire import review

    return review(game)


def rated_holds(hand: VideoHand) -> list[RatedHold]:
    """All 32, best first."""
    from game.advice.video import analyse

    return [RatedHold(hold.positions, hold.ev * hand.stake) for hold in analyse(hand.table, hand.first_cards)]


@lru_cache(maxsize=4)  # the hint shows two, frame after frame
def hold_words(hand: VideoHand, positions: frozenset[int]) -> str:
    from game.advice.video import describe

    return describe(hand.table, hand.first_cards, positions)


def worth_of(holds: Sequence[RatedHold], positions: frozenset[int]) -> float:
    return next(hold.worth for hold in holds if hold.positions == positions)


def judge_hold(hand: VideoHand) -> Verdict:
    from game.advice.video import explain

    holds = rated_holds(hand)
    cost = holds[0].worth - worth_of(holds, hand.held)
    return Verdict(holds[0].positions, cost, explain(hand.table, hand.first_cards, hand.held) if cost else "")


def best_possible(cards: Sequence[Card]) -> int:
    from game.advice.attack import best_score

    return best_score(cards)


def daily_par(game: GameName, deal: int) -> int:
    """What a daily result is measured against: the computer's score, or the best possible."""
    mode = GAMES[game].daily_mode
    if game == "solitaire":
        return computer_score(Solitaire.dealt(TABLES[mode], deal))
    return sum(best_possible(deal_round(MODES[mode], deal, index).dealt) for index in range(ROUNDS))


def best_moves(level: Level, cards: Sequence[Card]) -> tuple[Move, ...]:
    from game.advice.attack import solve

    return solve(level, cards).moves
