"""What the card in hand would make in the cell that it floats over."""

from msgspec import Struct
from pygame import Rect

from game.rules.grid import Cell
from game.rules.hands import Hand
from game.rules.scoring import LineScore
from game.scenes.games.grid.layout import BoardLayout
from game.ui.font import SMALL
from game.ui.painter import Painter
from game.ui.theme import INK, MINT
from game.ui.widgets import TAG_HEIGHT
from game.words.hands import hand_name


class Preview(Struct, frozen=True):
    lines: tuple[LineScore, ...] = ()  # the lines through the cell, and others that change, as they would be
    better: tuple[LineScore, ...] = ()  # the lines that would gain points, the best first

    @classmethod
    def of(cls, cell: Cell, now: tuple[LineScore, ...], then: tuple[LineScore, ...]) -> "Preview":
        had = {line.line: line.points for line in now}
        lines = tuple(line for line in then if cell in line.line or line.points != had.get(line.line))
        better = (line for line in lines if line.points > had.get(line.line, 0))
        return cls(lines, tuple(sorted(better, key=lambda line: -line.points)))

    @property
    def best_hand(self) -> Hand:
        return self.better[0].hand if self.better else Hand.NOTHING


def draw_hand_name(painter: Painter, board: BoardLayout, card: Rect, hand: Hand) -> None:
    """Name a hand on a tag under the card in hand, between two rows, where it hides the least."""
    name = hand_name(hand)
    tag = Rect(0, 0, SMALL.width(name) + 8, TAG_HEIGHT + 2)
    tag.midtop = card.centerx, card.bottom - 1
    tag.clamp_ip(board.grid)
    painter.cover(tag)
    painter.panel(tag, MINT, INK)
    painter.text(name, tag, INK)
