"""A run as a script's `state` gives it."""

from game.rules.grid import EMPTY_GRID
from game.rules.run.game import Run


def describe_run(run: Run) -> dict[str, object]:
    from game.scenes.games.answers import card_list

    board = run.board
    return {
        "phase": run.phase,
        "deal": run.deal,
        "room": run.room,
        "hearts": run.hearts,
        "target": run.target,
        "score": run.score,
        "grid": card_list(board.grid if board else EMPTY_GRID),
        "card": card_list([board.card if board else None])[0],
        "rule": run.rule.id,
        "charms": [held.id for held in run.charms],
        "offer": [held.id for held in run.offer],
        "lines": [
            {"cells": list(line.line), "hand": line.hand.key, "points": line.points}
            for line in (board.finished if board else ())
        ],
        "won": run.won,
    }
