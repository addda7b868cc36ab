"""What lies on the felt beside the grid on a large screen: the hands won, and the rival to pass."""

from pygame import Rect

from game.rules.grid import Grid
from game.rules.scoring import LineScore
from game.scenes.games.solitaire.averages import RIVAL_AVERAGES, next_rival, rival_passed
from game.ui.cardart import CardStyle
from game.ui.font import MEDIUM
from game.ui.layout import span
from game.ui.minicards import MINI, SLIP, draw_mini_row
from game.ui.painter import Painter
from game.ui.remark import Remark, draw_remark
from game.ui.theme import GOLD, UNIT
from game.words import tr


def draw_hands_won(
    painter: Painter, rect: Rect, style: CardStyle, won: tuple[tuple[LineScore, Grid], ...]
) -> None:
    """Lay out the cards of each line that has scored, the best first, as far as there is room."""
    size = MINI if span(len(won), MINI.height, UNIT) <= rect.height else SLIP
    width = span(5, size.width, 1) + 2 * UNIT + MEDIUM.width("+000")
    if width > rect.width:
        return
    tops = range(rect.y, rect.bottom - size.height + 1, size.height + UNIT)
    for (line, cards), top in zip(sorted(won, key=lambda each: -each[0].points), tops, strict=False):
        row = Rect(rect.centerx - width // 2, top, width, size.height)
        beside = draw_mini_row(painter, row, sorted(card for card in cards if card is not None), size, style)
        painter.text(f"+{line.points}", beside, GOLD, "left", MEDIUM)


def draw_rival_to_pass(painter: Painter, rect: Rect, mode: str, score: int) -> None:
    """Draw the weakest rival whose average the score has yet to pass, if rivals play this mode."""
    if rival := next_rival(mode, score):
        words = tr("I average {score}. Can you pass me?", score=RIVAL_AVERAGES[mode][rival])
        draw_remark(painter, rect, Remark(rival, "calm", words))
    elif rival := rival_passed(mode, score):
        draw_remark(painter, rect, Remark(rival, "glum", tr("You have passed us all!")))
