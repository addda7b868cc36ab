"""What a card is worth in each cell: how much it raises the hoped-for points of the lines through it."""

from functools import lru_cache
from operator import mul

from game.advice.run.odds import Odds
from game.rules.bits import bit_set
from game.rules.cards import Card
from game.rules.grid import CELLS, SIDE, Cell, Grid, Line, with_card
from game.rules.hands import Hand
from game.rules.run.board import Board
from game.rules.run.cardsets import CardSet
from game.rules.run.effects import LineCards, Past
from game.rules.run.ruleset import LINES, RuleSet
from game.rules.scoring import CLASSIC

# A player chooses among the cards, and so does better than chance. At the start of a grid each chance is
# raised to the power 1 - _HOPE, by the cards that its line lacks, and is weighted by its points to the power
# _GREED. Both fade as the grid fills.
_HOPE = (0, 0.55, 0.38, 0.28, 0.22, 0.22)
_GREED = 1.1
_FADE = 0.3
_ALSO = {
    Hand.TWO_PAIR: {Hand.PAIR},
    Hand.THREE_OF_A_KIND: {Hand.PAIR},
    Hand.FULL_HOUSE: {Hand.PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND},
    Hand.FOUR_OF_A_KIND: {Hand.PAIR, Hand.THREE_OF_A_KIND},
    Hand.STRAIGHT_FLUSH: {Hand.STRAIGHT, Hand.FLUSH},
    Hand.ROYAL_FLUSH: {Hand.STRAIGHT, Hand.FLUSH, Hand.STRAIGHT_FLUSH},
}

_Pays = tuple[tuple[float, ...], tuple[float, ...]]  # by Hand: its points, and what one more point comes to


class Worth:
    """Values the cells of one position.

    It reads the stock only as a set, so it cannot know what comes next.
    """

    def __init__(self, board: Board) -> None:
        rules, grid = board.rules, board.grid
        self._board = board
        self._unseen = bit_set(board.stock[1:]) if len(board.stock) > SIDE else rules.deck
        self._odds = Odds(rules.bends, rules.deck, self._unseen)
        self._early = ((grid.count(None) - 1) / (CELLS - 1)) ** _FADE
        self._card_boosts = [(boost, boost.for_cards) for _, boost in rules.boosts if boost.for_cards]
        self._chances: dict[tuple[CardSet, CardSet], list[float]] = {}
        self._weights: dict[_Pays, list[float]] = {}
        self._open: list[tuple[Line, CardSet, _Pays, float, list[Cell]]] = []
        for line, pays in zip(LINES, _pays(rules, board.past), strict=True):
            cards = bit_set([grid[cell] for cell in line])
            if cards.bit_count() < SIDE:
                asked = LineCards(line, grid, cards, self._unseen)
                value = self._value(cards, board.wild, pays, asked)
                self._open.append((line, cards, pays, value, asked.cells_asked))

    @property
    def of_a_line(self) -> float:
        """The mean worth of an unfinished line."""
        return sum(entry[3] for entry in self._open) / len(self._open)

    def gains(self, card: Card, *, made_wild: bool = False) -> dict[Cell, float]:
        """Return what the card would gain in each empty cell."""
        grid, wild = self._board.grid, self._board.wild | made_wild << card
        gains = {cell: 0.0 for cell, held in enumerate(grid) if held is None}
        for line, cards, pays, before, special in self._open:
            cards |= 1 << card
            gain = self._value(cards, wild, pays, self._ask(line, grid, cards)) - before
            for cell in line:
                if cell in special and cell in gains:
                    asked = self._ask(line, with_card(grid, cell, card), cards)
                    gains[cell] += self._value(cards, wild, pays, asked) - before
                elif cell in gains:
                    gains[cell] += gain
        return gains

    def _ask(self, line: Line, grid: Grid, cards: CardSet) -> LineCards | None:
        return LineCards(line, grid, cards, self._unseen) if self._card_boosts else None

    def _value(self, cards: CardSet, wild: CardSet, pays: _Pays, asked: LineCards | None) -> float:
        power = 1 - _HOPE[SIDE - cards.bit_count()] * self._early
        if (chances := self._chances.get((cards, cards & wild))) is None:
            chances = [chance and chance**power for chance in self._odds.of(cards, wild)]
            self._chances[cards, cards & wild] = chances
        if (weights := self._weights.get(pays)) is None:
            floor = sorted(pays[0])[len(Hand) // 2] / 3 + 1  # so that a line with no hand has some weight
            weights = self._weights[pays] = [(pay + floor) ** (_GREED * self._early) for pay in pays[0]]
        likely = list(map(mul, chances, weights))
        value, factor = sum(map(mul, likely, pays[0])), 1.0
        for boost, ask in self._card_boosts if asked else ():
            assert asked
            if not (count := ask(asked)):
                continue
            if boost.more:
                value += boost.more * count * sum(map(mul, likely, pays[1]))
            else:
                yes = count**power * (1 + boost.percent / 100) ** (_GREED * self._early)
                factor *= 1 + boost.percent / 100 * yes / (yes + max(0, 1 - count) ** power)
        return float(factor * value / sum(likely))


@lru_cache(maxsize=4)
def _pays(rules: RuleSet, past: Past) -> list[_Pays]:
    """Return what the hands pay on each line, before any boost that asks about the cards."""
    known: dict[tuple[int, ...], _Pays] = {}
    pays = []
    for line in LINES:
        acting = rules.acting(line, past, None)
        if (key := tuple([id(boost) for _, boost, _ in acting])) not in known:
            points, factors = list(map(float, CLASSIC.points)), [float(bool(hand)) for hand in Hand]
            for _, boost, count in acting:
                factor = 1 + boost.percent * count / 100
                for hand in boost.hands or filter(boost.takes, Hand):
                    points[hand] = (points[hand] + boost.more * count) * factor
                    factors[hand] *= factor
            best = [max((hand, *_ALSO.get(hand, ())), key=points.__getitem__) for hand in Hand]
            known[key] = tuple([points[hand] for hand in best]), tuple([factors[hand] for hand in best])
        pays.append(known[key])
    return pays
