"""Where each feature's weight lies among the learned weights. The trainer and the advisor share this.

A board's value is the points of its finished lines plus a sum of weights: one for the turn, seven for each
unfinished line, and two for each pair of lines that are begun but unfinished.
"""

from functools import cache
from itertools import combinations

from game.rules.grid import CELLS

# Turns count from 0. The last two are worked out exactly, and need no weights.
LEARNED_TURNS = CELLS - 2
TURNS_PER_PHASE, PHASES = 3, 8
TURNS_PER_STAGE, STAGES = 6, 4

# A line's kind.
ROW, COLUMN, DIAGONAL, MIDDLE_ROW, MIDDLE_COLUMN = range(5)
KINDS = 5

# A line's shape. DRAW is the first of five shapes each for two, three and four cards of different ranks.
EMPTY, SINGLE, AA, AAB, AAA, AABC, AABB, AAAB, AAAA, DRAW = range(10)
NO_DRAW, STRAIGHT_DRAW, FLUSH_DRAW, EITHER_DRAW, STRAIGHT_FLUSH_DRAW = range(5)
DRAWS = 5
SHAPES = DRAW + 3 * DRAWS

# The block of weights for one kind, shape and phase.
TURN_IN_PHASE = 0
RANK_OUTS = TURN_IN_PHASE + TURNS_PER_PHASE
SUIT_OUTS = RANK_OUTS + 16
STRAIGHT_WAYS = SUIT_OUTS + 13
STRAIGHT_OUTS = STRAIGHT_WAYS + 32
OUT_GRADES = 8
STRAIGHT_FLUSHES = STRAIGHT_OUTS + 6 * OUT_GRADES
ROYAL_WORTH = 6  # a possible royal flush counts as this many straight flushes, to tell it apart
LINE_BLOCK = STRAIGHT_FLUSHES + 12

# The block for one kind and stage: every set of up to four ranks, with each number of repeated cards.
HOLDINGS = (1 + 13 + 78 + 286 + 715) + (13 + 78 + 286) + (13 + 78) + 13

# A line's theme: its only card's rank, its repeated rank, or the low end of its straight draw.
LONE_RANK, REPEATED_RANK, STRAIGHT_FOOT, NO_THEME = 0, 13, 26, 39
THEMES = NO_THEME + 1

# The block for one relation between two lines, and one stage.
# By the number of unseen cards that both lines want.
RIVALRY_GRADE = (0, 1, 2, 3, 4, 5, 5, 6, 6, 6, *[7] * 43)
RIVALRY_GRADES = 8
THEME_PAIRS = SHAPES * SHAPES * RIVALRY_GRADES
PAIR_BLOCK = THEME_PAIRS + THEMES * THEMES

TURN_START = 0
LINE_START = TURN_START + LEARNED_TURNS
HOLDING_START = LINE_START + KINDS * SHAPES * PHASES * LINE_BLOCK
PAIR_START = HOLDING_START + KINDS * STAGES * HOLDINGS


def weight_count(relations: int) -> int:
    return PAIR_START + relations * STAGES * PAIR_BLOCK


@cache
def holding_numbers() -> dict[int, int]:
    """Number each mix of ranks in a line. The key is 4 * its ranks as clubs + the cards that repeat one."""
    keys = [
        4 * sum(ranks) + repeats
        for size in range(5)
        for ranks in combinations([1 << 4 * rank for rank in range(13)], size)
        for repeats in range(5 - size if size else 1)
    ]
    return {key: number for number, key in enumerate(keys)}


@cache
def ways_grades() -> tuple[int, ...]:
    """Grade each number of ways to finish a straight: exactly up to eight, then three to a doubling."""
    return tuple(ways if ways <= 8 else (ways**3).bit_length() - 1 for ways in range(5 * 4**4 + 1))
