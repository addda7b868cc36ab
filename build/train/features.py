"""A line's features, as game.advice.solitaire.lines finds them, in a form that compiles to fast code."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from build.train.compiler import count_bits, kernel, lowest_bit
from game.advice.solitaire import layout
from game.advice.solitaire.cardsets import ALL_CLUBS, ALL_TWOS, ROYAL_RANKS, STRAIGHT_RANKS, rank_counts
from game.rules.cards import ACE
from game.rules.grid import SIDE
from game.rules.hands import Hand

Integers: TypeAlias = NDArray[np.int64]

# A description is a row of integers: the line's weights, then what its pairs depend on.
LINE_WEIGHTS = 7
SHAPE, THEME, WANTED = range(LINE_WEIGHTS, LINE_WEIGHTS + 3)
DESCRIPTION_SIZE = WANTED + 1

NOTHING, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL = map(int, Hand)

kernel(rank_counts)


@kernel
def packed(ranks: int) -> int:
    """Squeeze a set of ranks from every fourth bit into thirteen bits, so that it can index an array."""
    ranks = (ranks | ranks >> 3) & 0x03030303030303
    ranks = (ranks | ranks >> 6) & 0x000F000F000F000F
    ranks = (ranks | ranks >> 12) & 0x000000FF000000FF
    return (ranks | ranks >> 24) & 0x1FFF


def _holding_numbers() -> NDArray[np.int16]:
    numbers = np.zeros((1 << 13, 4), np.int16)
    for key, number in layout.holding_numbers().items():
        numbers[packed(key >> 2), key & 3] = number
    return numbers


def _straights_fitted() -> NDArray[np.int16]:
    """Return, for each packed set of ranks, a bit for every straight that it fits into."""
    sets = np.arange(1 << 13)
    fitted = np.zeros(1 << 13, np.int16)
    for number, straight in enumerate(STRAIGHT_RANKS):
        fitted[sets & ~packed(straight) == 0] |= 1 << number
    return fitted


HOLDING_NUMBERS = _holding_numbers()
STRAIGHTS_FITTED = _straights_fitted()
STRAIGHTS = np.array(STRAIGHT_RANKS)
WAYS_GRADES = np.array(layout.ways_grades(), np.int8)
RIVALRY_GRADES = np.array(layout.RIVALRY_GRADE, np.int8)


@kernel
def ranks_of(hand: int) -> int:
    return (hand | hand >> 1 | hand >> 2 | hand >> 3) & ALL_CLUBS


@kernel
def _repeated_ranks(hand: int) -> int:
    counts = rank_counts(hand)
    return (counts >> 1 | counts >> 2) & ALL_CLUBS


@kernel
def finished_hand(hand: int) -> int:
    ranks = ranks_of(hand)
    different = count_bits(ranks)
    if different == 4:
        return PAIR
    if different < 4:
        if count_bits(_repeated_ranks(hand)) == 2:
            return TWO_PAIR if different == 3 else FULL_HOUSE
        return TRIPS if different == 3 else QUADS
    flush = hand == ranks << (lowest_bit(hand) & 3)
    if not STRAIGHTS_FITTED[packed(ranks)]:
        return FLUSH if flush else NOTHING
    if not flush:
        return STRAIGHT
    return ROYAL if ranks == ROYAL_RANKS else STRAIGHT_FLUSH


@kernel
def describe(out: Integers, hand: int, unseen: int, kind: int, turn: int, flushes_first: bool) -> None:
    """Write an unfinished line's features into `out`."""
    ranks = ranks_of(hand)
    repeats = count_bits(hand) - count_bits(ranks)
    for feature in range(LINE_WEIGHTS):
        out[feature] = 0
    if repeats:
        _describe_paired(out, hand, unseen)
    elif hand:
        _describe_drawing(out, hand, unseen, flushes_first)
    else:
        out[SHAPE] = layout.EMPTY
    phase, stage = turn // layout.TURNS_PER_PHASE, turn // layout.TURNS_PER_STAGE
    block = (
        layout.LINE_START + ((kind * layout.SHAPES + out[SHAPE]) * layout.PHASES + phase) * layout.LINE_BLOCK
    )
    holdings = layout.HOLDING_START + (kind * layout.STAGES + stage) * layout.HOLDINGS
    out[0] += block + layout.RANK_OUTS
    out[1] += block + layout.SUIT_OUTS
    out[2] += block + layout.STRAIGHT_WAYS
    out[3] += block + layout.STRAIGHT_OUTS
    out[4] += block + layout.STRAIGHT_FLUSHES
    out[5] = block + layout.TURN_IN_PHASE + turn % layout.TURNS_PER_PHASE
    out[6] = holdings + int(HOLDING_NUMBERS[packed(ranks), repeats])


@kernel
def _describe_paired(out: Integers, hand: int, unseen: int) -> None:
    ranks, repeated = ranks_of(hand), _repeated_ranks(hand)
    size, different = count_bits(hand), count_bits(ranks)
    wanted = unseen & ranks * ALL_TWOS
    repeat_outs = count_bits(unseen & repeated * ALL_TWOS)
    other_outs = count_bits(wanted) - repeat_outs
    outs = 5 * repeat_outs + other_outs
    if different == 1:
        shape = layout.AA if size == 2 else layout.AAA if size == 3 else layout.AAAA
    elif different == 3:
        shape, outs = layout.AABC, 5 * repeat_outs + other_outs * 2 // 3
    elif repeated == ranks:
        shape, outs = layout.AABB, repeat_outs
    else:
        shape = layout.AAB if size == 3 else layout.AAAB
    out[0] = outs
    out[SHAPE], out[THEME], out[WANTED] = shape, layout.REPEATED_RANK + (lowest_bit(repeated) >> 2), wanted


@kernel
def _describe_drawing(out: Integers, hand: int, unseen: int, flushes_first: bool) -> None:
    ranks, size, suit = ranks_of(hand), count_bits(hand), lowest_bit(hand) & 3
    suited = unseen >> suit & ALL_CLUBS if hand == ranks << suit else 0
    suit_outs = count_bits(suited) if count_bits(suited) >= SIDE - size else 0
    ways, alive, fillers, straight_flushes = _straights(ranks, unseen, suited)
    wanted = unseen & ranks * ALL_TWOS
    out[0], out[1], out[2], out[4] = count_bits(wanted), suit_outs, WAYS_GRADES[ways], straight_flushes
    out[3] = alive * layout.OUT_GRADES + min(count_bits(fillers) // (SIDE - size), layout.OUT_GRADES - 1)
    low = lowest_bit(ranks) >> 2
    if size == 1:
        out[SHAPE], out[THEME], out[WANTED] = layout.SINGLE, layout.LONE_RANK + low, wanted
        return
    draw = (layout.STRAIGHT_DRAW if ways else 0) + (layout.FLUSH_DRAW if suit_outs else 0)
    draw = layout.STRAIGHT_FLUSH_DRAW if straight_flushes else draw
    foot = ACE if ranks >> 4 * ACE and low < 4 else low
    if suit_outs and (flushes_first or not ways):
        wanted = suited << suit
    elif ways:
        wanted = fillers
    out[SHAPE] = layout.DRAW + (size - 2) * layout.DRAWS + draw
    out[THEME], out[WANTED] = layout.STRAIGHT_FOOT + foot if ways else layout.NO_THEME, wanted


@kernel
def _straights(ranks: int, unseen: int, suited: int) -> tuple[int, int, int, int]:
    left = rank_counts(unseen)
    ways = alive = needed = straight_flushes = 0
    fitted = int(STRAIGHTS_FITTED[packed(ranks)])
    while fitted:
        straight = int(STRAIGHTS[lowest_bit(fitted)])
        fitted &= fitted - 1
        missing = uncounted = straight ^ ranks
        product = 1
        while uncounted:
            product *= left >> lowest_bit(uncounted) & ALL_TWOS
            uncounted &= uncounted - 1
        if product:
            ways += product
            alive += 1
            needed |= missing
            if suited & missing == missing:
                straight_flushes += layout.ROYAL_WORTH if straight == ROYAL_RANKS else 1
    return ways, alive, unseen & needed * ALL_TWOS, straight_flushes


@kernel
def pair_weights(first: Integers, second: Integers, relation: int, turn: int) -> tuple[int, int]:
    block = (
        layout.PAIR_START + (relation * layout.STAGES + turn // layout.TURNS_PER_STAGE) * layout.PAIR_BLOCK
    )
    shapes = first[SHAPE] * layout.SHAPES + second[SHAPE]
    rivalry = RIVALRY_GRADES[count_bits(first[WANTED] & second[WANTED])]
    themes = first[THEME] * layout.THEMES + second[THEME]
    return block + shapes * layout.RIVALRY_GRADES + rivalry, block + layout.THEME_PAIRS + themes
