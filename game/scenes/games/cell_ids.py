"""The target ids of the cells of a board, in reading order."""

from game.rules.grid import CELLS

CELL_IDS = [f"cell-{cell}" for cell in range(CELLS)]
FILLED_IDS = [f"filled-{cell}" for cell in range(CELLS)]  # cards that are visited only by ear


def cell_of(target_id: str) -> int | None:
    return CELL_IDS.index(target_id) if target_id in CELL_IDS else None


def visited_cell(target_id: str) -> int | None:
    """Return the cell of a target, also if it is visited only by ear."""
    return FILLED_IDS.index(target_id) if target_id in FILLED_IDS else cell_of(target_id)
