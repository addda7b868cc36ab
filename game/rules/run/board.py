"""One grid of a run, from its deal to its last card and any switches after it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self, TypeAlias

from game.rules.bits import bit_set
from game.rules.cards import ACE, Card, make_card, rank_of, suit_of
from game.rules.errors import IllegalMoveError, Refusal
from game.rules.grid import CELLS, EMPTY_GRID, Cell, Grid, Line, switched, with_card
from game.rules.run.cardsets import JACKS, CardSet
from game.rules.run.effects import Past, Power
from game.rules.run.ruleset import LINES, RuleSet
from game.rules.scoring import LineScore

DECLINE = None
# A cell for the card, a power to use on it, two cells to switch, or DECLINE for no more switches.
Move: TypeAlias = Cell | Power | tuple[Cell, Cell] | None

THROUGH = tuple(tuple(line for line in LINES if cell in line) for cell in range(CELLS))
_THROWS = (Power.DISCARD, Power.SKIP)
_DEALT_DOWN = (1, 8, 15, 22, 14, 5, 3, 19)  # the cells of cards that start on the grid, spread over its lines


class Board(NamedTuple):
    rules: RuleSet
    past: Past  # up to the last line finished
    stock: tuple[Card, ...]  # the card in hand, and then the rest of the deck
    grid: Grid = EMPTY_GRID
    finished: tuple[LineScore, ...] = ()  # in the order in which they were scored
    wild: CardSet = 0
    used: tuple[Power, ...] = ()
    last: Card | None = None  # the card that was placed last
    last_cells: tuple[Cell, ...] = ()  # the cells that the last move changed
    declined: bool = False  # the player has left switches unused

    @classmethod
    def dealt(cls, rules: RuleSet, past: Past, deck: Sequence[Card]) -> Self:
        board = cls(rules, past, tuple(card for card in deck if rules.deck >> card & 1))._turned_up()
        for cell in _DEALT_DOWN[: rules.dealt_down]:
            board = board._place(cell)
        return board._replace(last=None, last_cells=())

    @property
    def card(self) -> Card | None:
        return self.stock[0] if None in self.grid else None

    @property
    def next_card(self) -> Card | None:
        """The card that follows the one in hand, if a charm shows it."""
        shown = Power.SKIP in self.rules.uses and self.card is not None and len(self.stock) > 1
        return self.stock[1] if shown else None

    @property
    def score(self) -> int:
        return sum(line.points for line in self.finished)

    @property
    def over(self) -> bool:
        return None not in self.grid and (self.declined or not self.uses_left(Power.SWITCH))

    @property
    def lines(self) -> tuple[LineScore, ...]:
        """The scores of all twelve lines, the unfinished ones with what they hold so far."""
        return _lines(self)

    def lines_with(self, cell: Cell) -> tuple[LineScore, ...]:
        """Return the lines as they would be with the card in hand in that cell."""
        return self._place(cell).lines

    def uses_left(self, power: Power) -> int:
        return max(0, self.rules.uses.get(power, 0) - self.used.count(power))

    @property
    def _spare_cards(self) -> int:
        return len(self.stock) - self.grid.count(None)

    def uses_possible(self, power: Power) -> int:
        """Return the uses left, or fewer if the deck has no more cards to spare."""
        left = self.uses_left(power)
        return min(left, self._spare_cards) if power in _THROWS else left

    def can_use(self, power: Power) -> bool:
        if not self.uses_left(power) or self.over or (self.card is None) != (power is Power.SWITCH):
            return False
        if power in _THROWS:
            return self._spare_cards > 0
        if power is Power.WILD:
            return not self.wild >> self.stock[0] & 1
        return power is Power.SWITCH or self.traded_for(power) is not None

    def traded_for(self, power: Power) -> Card | None:
        """Return the card that a power would bring to hand, if it is one that trades."""
        rank, suit = rank_of(self.stock[0]), suit_of(self.stock[0])
        wanted = []
        if power is Power.RAISE:
            wanted = [make_card((rank + step) % (ACE + 1), suit) for step in range(1, ACE + 1)]
        elif power is Power.MATCH and self.last is not None and rank_of(self.last) != rank:
            wanted = [make_card(rank_of(self.last), (suit + step) % 4) for step in range(4)]
        return next((card for card in wanted if card in self.stock), None)

    def play(self, move: Move) -> Self:
        if isinstance(move, Power):
            return self._use(move)
        if isinstance(move, tuple):
            return self._switch(*move)
        return self._decline() if move is None else self._place(move)

    def _place(self, cell: Cell) -> Self:
        if not 0 <= cell < CELLS or self.grid[cell] is not None:
            raise IllegalMoveError("that cell is taken", Refusal.CELL_TAKEN)
        grid = with_card(self.grid, cell, self.stock[0])
        full = [line for line in THROUGH[cell] if None not in [grid[each] for each in line]]
        return (
            self._replace(grid=grid, stock=self.stock[1:], last=self.stock[0], last_cells=(cell,))
            .scoring(full)
            ._turned_up()
        )

    def _use(self, power: Power) -> Self:
        """Use a power on the card in hand."""
        if power is Power.SWITCH or not self.can_use(power):
            raise IllegalMoveError(f"the power {power} cannot be used now")
        (card, *rest), board = self.stock, self._replace(used=(*self.used, power), last_cells=())
        if power is Power.WILD:
            return board._replace(wild=self.wild | 1 << card)
        if (other := self.traded_for(power)) is not None:
            # The card takes the other's place in the deck.
            rest = [other, *(card if each == other else each for each in rest)]
        return board._replace(stock=tuple(rest))._turned_up()

    def _switch(self, first: Cell, second: Cell) -> Self:
        if not self.can_use(Power.SWITCH) or first == second or not {first, second} <= {*range(CELLS)}:
            raise IllegalMoveError("those cards cannot be switched now")
        return self._replace(
            grid=switched(self.grid, first, second),
            used=(*self.used, Power.SWITCH),
            last_cells=(first, second),
        ).rescored()

    def _decline(self) -> Self:
        if not self.can_use(Power.SWITCH):
            raise IllegalMoveError("there is no switch to leave")
        return self._replace(declined=True, last_cells=())

    def rescored(self) -> Self:
        """Return the board with its finished lines scored anew, in the same order."""
        board = self._replace(past=self.past._replace(on_grid=()), finished=())
        return board.scoring([scored.line for scored in self.finished])

    def scoring(self, lines: Sequence[Line]) -> Self:
        """Return the board with these full lines scored, one after another."""
        board = self
        for line in lines:
            scored = self.rules.score_line(line, self.grid, self.wild, board.past)
            board = board._replace(past=board.past.then(scored.hand), finished=(*board.finished, scored))
        return board

    def _turned_up(self) -> Self:
        """Make the card in hand wild, if it is one of the first jacks."""
        if (self.wild & JACKS).bit_count() >= self.rules.wild_jacks:
            return self
        return self._replace(wild=self.wild | bit_set([self.card]) & JACKS)


@lru_cache(maxsize=4)  # cached, since every frame asks several times
def _lines(board: Board) -> tuple[LineScore, ...]:
    finished = {scored.line: scored for scored in board.finished}
    return tuple(
        finished.get(line) or board.rules.score_line(line, board.grid, board.wild, board.past)
        for line in LINES
    )
