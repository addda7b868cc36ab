"""The hint, as work for the background. The advisor is imported when it is first asked."""

from game.background.work import Work
from game.rules.run.board import Move
from game.rules.run.effects import Power
from game.rules.run.game import Run
from game.scenes.games.cell_ids import CELL_IDS
from game.scenes.games.run.board import power_id
from game.scenes.games.run.offers import offer_id


def advice_for(run: Run) -> Work[tuple[str, ...]]:
    """Return the ids of the targets to choose next, in order."""
    from game.advice.run.moves import best_move
    from game.advice.run.picks import best_offer

    if run.phase == "play" and run.board:
        return _targets(best_move(run.board))
    return (offer_id((yield from best_offer(run))),)


def _targets(move: Move) -> tuple[str, ...]:
    if isinstance(move, Power):
        return (power_id(move),)
    if move is None:
        return ("go",)
    return (CELL_IDS[move],) if isinstance(move, int) else tuple(CELL_IDS[cell] for cell in move)
