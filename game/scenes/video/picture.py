"""What the Video Poker screen looks like at any moment of play."""

from typing import TYPE_CHECKING

from game.rules.video import HAND_SIZE
from game.scenes.statistics.figures import video_figures
from game.scenes.video import messages, view
from game.ui.chart import draw_chart
from game.ui.ledger import draw_ledger_panel
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT
from game.ui.widgets import draw_button, draw_captioned, draw_figure
from game.ui.words import dollars

if TYPE_CHECKING:
    from game.scenes.video.play import VideoScreen


def paint(painter: Painter, screen: "VideoScreen") -> None:
    layout, record = screen.layout, screen.record
    lit = screen.win.line if screen.win else None
    view.draw_pay_table(painter, layout.pay_table, screen.table, screen.bet, lit)
    _paint_hand(painter, screen)
    message = messages.current(screen.hand, screen.win, screen.coach, screen.went_broke)
    painter.part(view.draw_message, layout.message, *message)
    _paint_controls(painter, screen)
    if layout.figures:
        figures = video_figures(record.statistics_of(screen.mode))
        draw_ledger_panel(painter, layout.figures, "THIS GAME", figures)
    if layout.chart:
        draw_chart(painter, layout.chart, "CASH", record.total.chart, "${:,}")


def _paint_hand(painter: Painter, screen: "VideoScreen") -> None:
    layout, winning = screen.layout, screen.winning
    cards = screen.hand.cards if screen.hand else ()
    faded = [position for position in range(HAND_SIZE) if winning and position not in winning]
    view.draw_cards(painter, screen.context, layout, screen.motion, screen.table, cards, faded)
    view.draw_tags(painter, layout, winning, "★ WIN", MINT)
    if screen.in_play:
        view.draw_tags(painter, layout, screen.in_play.held, "HELD", GOLD)
    if screen.coach.holds:
        view.draw_best_marks(painter, layout, screen.coach.holds[0].positions)


def _paint_controls(painter: Painter, screen: "VideoScreen") -> None:
    layout, bet = screen.layout, dollars(screen.bet)
    cash = screen.motion.counted("cash", screen.record.cash)
    draw_figure(painter, layout.cash, "CASH", dollars(cash), GOLD)
    if screen.in_play:
        draw_figure(painter, layout.bet, "BET", bet)
        draw_button(painter, layout.second, screen.hint_verb, "Holds")
    else:
        draw_button(painter, layout.bet, "")
        draw_captioned(painter, layout.bet.move(0, -1), "BET ▲", bet)
        draw_button(painter, layout.second, "Bet ▼")
    draw_button(painter, layout.go, "DRAW" if screen.in_play else "DEAL", primary=True)
