"""What the Video Poker screen looks like at any moment of play."""

from typing import NamedTuple

from game.rules.paytables import PayTable, Win
from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.video import machine
from game.scenes.games.video.layout import Layout
from game.scenes.games.video.messages import Message
from game.scenes.games.video.statistics import figures
from game.storage.video import VideoStatistics
from game.ui.cardart import CardArt
from game.ui.chart import draw_chart
from game.ui.ledger import draw_ledger_panel
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT
from game.ui.widgets import draw_button, draw_captioned, draw_figure
from game.ui.words import dollars


class View(NamedTuple):
    table: PayTable
    hand: VideoHand | None
    win: Win | None
    best: frozenset[int]  # the hint's hold
    message: Message
    cash: int
    bet: int
    hint_words: str
    tally: VideoStatistics
    chart: list[int]


def draw_view(painter: Painter, art: CardArt, layout: Layout, motion: Motion, view: View) -> None:
    hand, win, bet = view.hand, view.win, dollars(view.bet)
    winning = win.positions if win and hand and hand.drawn else ()
    faded = [position for position in range(HAND_SIZE) if winning and position not in winning]
    machine.draw_pay_table(painter, layout.pay_table, view.table, view.bet, win.line if win else None)
    machine.draw_cards(painter, art, layout, motion, view.table, hand.cards if hand else (), faded)
    machine.draw_tags(painter, layout, winning, "★ WIN", MINT)
    machine.draw_tags(painter, layout, hand.held if hand and not hand.drawn else (), "HELD", GOLD)
    machine.draw_best_marks(painter, layout, view.best)
    painter.part(machine.draw_message, layout.message, view.message)
    draw_figure(painter, layout.cash, "CASH", dollars(motion.counted("cash", view.cash)), GOLD)
    if hand and not hand.drawn:
        draw_figure(painter, layout.bet, "BET", bet)
        draw_button(painter, layout.second, view.hint_words, "Holds")
        draw_button(painter, layout.go, "DRAW", primary=True)
    else:
        draw_button(painter, layout.bet, "")
        draw_captioned(painter, layout.bet.move(0, -1), "BET ▲", bet)
        draw_button(painter, layout.second, "Bet ▼")
        draw_button(painter, layout.go, "DEAL", primary=True)
    if layout.figures:
        draw_ledger_panel(painter, layout.figures, "THIS GAME", figures(view.tally))
    if layout.chart:
        draw_chart(painter, layout.chart, "CASH", view.chart, "${:,}")
