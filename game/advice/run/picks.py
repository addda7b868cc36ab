"""The hint's choice of a charm. It plays a few imagined grids with each, all on the same cards."""

from collections.abc import Iterator
from itertools import count
from math import log1p

from game.advice.run.moves import best_move
from game.background.work import Work
from game.rules.deals import numbered_deck
from game.rules.run.board import Board
from game.rules.run.charms import CHARMS
from game.rules.run.game import Run
from game.rules.run.rooms import ROOMS
from game.rules.run.ruleset import Held, rule_set

_IMAGINED_DEAL = 0  # a deal number that no real game has
_CELLS_TO_SWITCH = 4
_GRIDS = 3  # for each offer, and as many again for the best two of a pick


def best_offer(run: Run) -> Work[int]:
    """Return the index of the offer that scores most over the rooms to come."""
    offer = run.offer
    if run.phase == "pick":
        grids = [_imagined(run, run.with_charm(held)) for held in offer]
    else:
        present = yield from _finished(_imagined(run, run.charms))
        grids = [_stronger(run, held, present) for held in offer]
    scores = dict.fromkeys(range(len(offer)), 0.0)
    for _ in range(2 if run.phase == "pick" else 1):
        for index in scores:
            for board in (yield from _finished(grids[index])):
                scores[index] += log1p(board.score)  # so that one lucky grid does not decide
        scores = {index: scores[index] for index in sorted(scores, key=lambda index: -scores[index])[:2]}
    return next(iter(scores))


def _finished(boards: Iterator[Board]) -> Work[list[Board]]:
    """Return the next few finished grids, in slices of one move."""
    found: list[Board] = []
    while len(found) < _GRIDS:
        if (board := next(boards)).over:
            found.append(board)
        yield 0
    return found


def _imagined(run: Run, charms: tuple[Held, ...]) -> Iterator[Board]:
    """Yield the board after each move of grids that follow one another as the rooms to come would."""
    past = run.past_after
    for number in count():
        first = number % max(1, ROOMS - run.rooms_won) == 0
        rule = run.rule.id if first and run.phase == "pick" else ""  # later house rules are not known yet
        deck = numbered_deck(_IMAGINED_DEAL, run.deal + number)
        board = Board.dealt(rule_set(charms, rule, run.level), run.past_after if first else past, deck)
        while not board.over:
            yield (board := board.play(best_move(board, _CELLS_TO_SWITCH)))
        past = board.past.next_grid(board.past.rooms_won + 1)


def _stronger(run: Run, held: Held, present: list[Board]) -> Iterator[Board]:
    """Return the same grids with one charm stronger. If it only gives points, they are just scored anew."""
    charms = run.with_charm(held)
    if not CHARMS[held.id].effect(held.strength).boosts:
        return _imagined(run, charms)
    return (board._replace(rules=rule_set(charms, "", run.level)).rescored() for board in present)
