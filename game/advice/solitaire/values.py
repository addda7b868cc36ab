"""The learned value of putting a card in each empty cell."""

from typing import TypeAlias

from game.advice.solitaire import layout
from game.advice.solitaire.board import Board
from game.advice.solitaire.cardsets import CardSet
from game.advice.solitaire.lines import Outlook, finished_hand
from game.advice.solitaire.weights import Model
from game.background.pacing import give_way
from game.rules.cards import Card
from game.rules.grid import SIDE, Cell

# A line in a pair's block: its shape and theme as the first line, the same as the second, its wanted cards.
_Partner: TypeAlias = tuple[int, int, int, int, CardSet]
# A line's own value, and its part in pairs, which empty and finished lines do not have.
_Valued: TypeAlias = tuple[int, _Partner | None]


class Valuer:
    """Values boards after one turn, in the model's units. The boards must all hold the same cards."""

    def __init__(self, model: Model, unseen: CardSet, turn: int) -> None:
        self._model = model
        self._turn = turn
        self._outlook = Outlook(model.points, unseen)
        self._known: list[dict[CardSet, _Valued]] = [{} for _ in range(layout.KINDS)]

    def cell_values(self, board: Board, card: Card) -> dict[Cell, int]:
        """Return the final score expected after putting `card` in each empty cell.

        A card changes only the lines through its cell, so each line is valued once without the card and
        once with it, and the cells add up the differences.
        """
        total, gains, values = self._parts(board, card)
        through = board.geometry.through
        for cell in values:
            value = total
            for line in through[cell]:
                value += gains[line]
            values[cell] += value
        return values

    def line_gains(self, board: Board, card: Card) -> list[int]:
        """Return what `card` would add to the value of each line, with its part in pairs of lines."""
        return self._parts(board, card)[1]

    def _parts(self, board: Board, card: Card) -> tuple[int, list[int], dict[Cell, int]]:
        """Return the value without the card, each line's gain from it, and the rest of each cell's gain."""
        known = self._known
        without, with_card = [], []
        total = self._model.weights[layout.TURN_START + self._turn]
        gains = []
        for kind, hand in zip(board.geometry.kinds, board.hands, strict=True):
            before = after = known[kind].get(hand) or self._value_line(kind, hand)
            if hand.bit_count() < SIDE:
                after = known[kind].get(hand | 1 << card) or self._value_line(kind, hand | 1 << card)
            total += before[0]
            gains.append(after[0] - before[0])
            without.append(before[1])
            with_card.append(after[1])
        values = dict.fromkeys(board.empty, 0)
        total += self._add_pairs(board, without, with_card, gains, values)
        return total, gains, values

    def _add_pairs(
        self,
        board: Board,
        without: list[_Partner | None],
        with_card: list[_Partner | None],
        gains: list[int],
        values: dict[Cell, int],
    ) -> int:
        """Add what the card changes in pairs of lines to `gains` and `values`; return their total before."""
        weights, grade = self._model.weights, layout.RIVALRY_GRADE
        start = layout.PAIR_START + self._turn // layout.TURNS_PER_STAGE * layout.PAIR_BLOCK
        stride = layout.STAGES * layout.PAIR_BLOCK

        def pair(block: int, a: _Partner, b: _Partner) -> int:
            return (
                weights[block + a[0] + b[2] + grade[(a[4] & b[4]).bit_count()]] + weights[block + a[1] + b[3]]
            )

        total = 0
        for first, second, crossing, apart, meeting in board.geometry.pairs:
            a, b, a_with, b_with = without[first], without[second], with_card[first], with_card[second]
            is_open = crossing in values
            block = start + stride * (meeting if is_open else apart)
            neither = pair(block, a, b) if a and b else 0
            in_first = pair(block, a_with, b) if a_with and b else 0
            in_second = pair(block, a, b_with) if a and b_with else 0
            total += neither
            gains[first] += in_first - neither
            gains[second] += in_second - neither
            if is_open:
                in_both = pair(start + stride * apart, a_with, b_with) if a_with and b_with else 0
                values[crossing] += in_both - in_first - in_second + neither
        return total

    def _value_line(self, kind: int, hand: CardSet) -> _Valued:
        give_way()
        points, units, weights = self._model
        valued: _Valued
        if hand.bit_count() == SIDE:
            valued = points[finished_hand(hand)] * units, None
        else:
            shape, theme, wanted, holding, rank_outs, suit_outs, ways, straight_outs, straight_flushes = (
                self._outlook.prospect(hand)
            )
            phase, turn_in_phase = divmod(self._turn, layout.TURNS_PER_PHASE)
            stage = self._turn // layout.TURNS_PER_STAGE
            block = (
                layout.LINE_START
                + ((kind * layout.SHAPES + shape) * layout.PHASES + phase) * layout.LINE_BLOCK
            )
            value = (
                weights[block + layout.TURN_IN_PHASE + turn_in_phase]
                + weights[block + layout.RANK_OUTS + rank_outs]
                + weights[block + layout.SUIT_OUTS + suit_outs]
                + weights[block + layout.STRAIGHT_WAYS + ways]
                + weights[block + layout.STRAIGHT_OUTS + straight_outs]
                + weights[block + layout.STRAIGHT_FLUSHES + straight_flushes]
                + weights[layout.HOLDING_START + (kind * layout.STAGES + stage) * layout.HOLDINGS + holding]
            )
            valued = value, _partner(shape, theme, wanted) if hand else None
        self._known[kind][hand] = valued
        return valued


def _partner(shape: int, theme: int, wanted: CardSet) -> _Partner:
    by_shape = shape * layout.RIVALRY_GRADES
    return by_shape * layout.SHAPES, layout.THEME_PAIRS + theme * layout.THEMES, by_shape, theme, wanted
