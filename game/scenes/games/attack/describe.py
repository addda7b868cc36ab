"""An Attack game as a script's `state` gives it."""

from game.rules.attack import CELLS, STEPS_PER_SECOND, Attack
from game.scenes.games.answers import card_list
from game.storage.attack import SavedAttack


def describe_game(game: Attack, saved: SavedAttack, selected: int | None) -> dict[str, object]:
    return {
        "deal": game.deal,
        "phase": game.phase,
        "round": len(game.rounds),
        "grid": card_list(game.face_up or [None] * CELLS),
        "selected": selected,
        "seconds_left": round(game.round.steps_left / STEPS_PER_SECOND, 3) if game.timed else None,
        "switches": len(game.round.moves),
        "score": game.score,
        "best": saved.rounds[-1].best,
        "assisted": saved.assisted,
        "round_score": game.round.score if game.face_up else None,
    }
