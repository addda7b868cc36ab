"""A whole training run for one score table."""

from collections.abc import Callable, Iterator

import numpy as np

from build.train.openings import draw_games
from build.train.selfplay import Learner, new_record
from build.train.values import Floats, rules_of
from game.advice.solitaire import layout
from game.advice.solitaire.geometry import geometry_of
from game.advice.solitaire.weights import UNITS_PER_POINT, pack
from game.rules.scoring import ScoreTable

# A weight's rate falls with the root of its visits, and all rates fall evenly to zero over the run.
RATE = 0.035
HEAD_START = 300  # visits
# Unfinished lines start near their usual final score. From zero, self-play keeps its first habits.
HOPE = {"classic": 50, "american": 13, "english": 5.5}
SMALLEST_BATCH, LARGEST_BATCH = 20, 2000


def new_learner(table: ScoreTable) -> Learner:
    weights = np.zeros(layout.weight_count(geometry_of(table.lines).relations), np.float32)
    blocks = weights[layout.LINE_START : layout.HOLDING_START].reshape(-1, layout.LINE_BLOCK)
    blocks[:, layout.TURN_IN_PHASE : layout.TURN_IN_PHASE + layout.TURNS_PER_PHASE] = HOPE[table.mode]
    return Learner(weights, np.zeros_like(weights), np.zeros(len(weights), np.uint32))


def train(
    table: ScoreTable, learner: Learner, games: int, seed: int, learn_from: Callable[..., float]
) -> Iterator[tuple[int, float]]:
    """Yields, after each batch, the games played so far and the batch's mean score.

    `learn_from` is the function of that name in `selfplay`, compiled or not.
    """
    generator = np.random.Generator(np.random.PCG64(seed))
    rules, record = rules_of(table), new_record()
    played = 0
    while played < games:
        batch = min(max(SMALLEST_BATCH, played // 20), LARGEST_BATCH, games - played)
        visits = learner.visits.astype(np.float32) + np.float32(HEAD_START)
        learner.rates[:] = np.float32(RATE * (1 - played / games)) / np.sqrt(visits)
        mean = learn_from(rules, learner, draw_games(generator, batch), record)
        played += batch
        yield played, mean


def packed_weights(table: ScoreTable, weights: Floats) -> bytes:
    """Return the contents of a weights file. A weight too large for it raises OverflowError."""
    return pack(np.rint(weights * UNITS_PER_POINT[table.mode]).astype(np.int64).tolist())
