"""What the Video Poker screen looks like at any moment of play."""

from msgspec import Struct
from pygame import Rect

from game.rules.goals import GOALS, Climb
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE, VideoHand
from game.scenes.games.video import cabinet, goals, machine, stories
from game.scenes.games.video.advice import Verdict
from game.scenes.games.video.layout import Layout
from game.scenes.games.video.messages import Message
from game.scenes.games.video.modes import title_of
from game.storage.video import VideoStatistics
from game.ui.captions import Heard
from game.ui.card_motion import lift
from game.ui.cardart import CardArt
from game.ui.chart import draw_chart
from game.ui.fitting import fitting
from game.ui.layout import REST, inset, rows
from game.ui.ledger import Entry, draw_ledger_panel, entry, tightest_panel
from game.ui.motion import LIFT, NEWS, Motion, eased, portion
from game.ui.painter import Painter
from game.ui.stories import COINS, FLASH, TICK, TOP_HAND, TURN, hop_height
from game.ui.theme import GOLD, MINT, UNIT
from game.ui.widgets import draw_button, draw_card_focus, draw_paragraph
from game.words import number, tr, tr_as
from game.words.numbers import dollars, share_of, short_dollars
from game.words.pay_lines import line_name

_LEAST_CHART = 48


class MachineView(Struct, frozen=True):
    """What the machine shows, apart from its controls."""

    table: PayTable
    hand: VideoHand | None
    bet: int
    message: Message
    best: frozenset[int]  # the hint's hold
    focus: Rect  # the place of the card that has the focus, which is lifted
    lesson: Verdict | None  # after a mistake, it takes the place of the pay table


class Meters(Struct, frozen=True):
    """The figures that a draw changes. The old ones stay on screen until the cards have turned."""

    cash: int
    bet: int
    hands: int
    figures: tuple[Entry, ...]
    chart: tuple[int, ...]
    climb: Climb
    just_reached: bool  # the last draw reached a goal


def figures(tally: VideoStatistics) -> list[Entry]:
    return [
        Entry((tr("Hands played"), tr_as("short for: Hands played", "Played")), number(tally.played)),
        entry(tr_as("hands", "Won"), tally.won),
        # Translators: hands that paid back just their bet.
        entry(tr_as("hands", "Broke even"), tally.pushed),
        entry(tr_as("hands", "Lost"), tally.lost),
        entry(tr("Total bet"), dollars(tally.cash_in)),
        entry(tr("Total paid"), short_dollars(tally.cash_out)),
        entry(tr_as("share of the bets paid back", "Paid back"), share_of(tally.cash_out, tally.cash_in)),
        Entry((tr("Ran out of cash"), tr_as("short for: Ran out of cash", "Ran out")), number(tally.broke)),
        Entry((tr("Biggest win"), tr_as("short for: Biggest win", "Top win")), dollars(tally.biggest_win)),
        Entry(
            (tr("Highest cash"), tr_as("short for: Highest cash", "Top cash")),
            short_dollars(tally.highest_cash),
        ),
    ]


def draw_machine(painter: Painter, art: CardArt, layout: Layout, motion: Motion, shown: MachineView) -> None:
    hand, known = shown.hand, motion.reached(NEWS)
    singles = hand.each if hand else []
    wins = [single.win for single in singles] if known else []
    paid = wins[0].positions if hand and hand.drawn and wins and wins[0] else ()
    blinked = motion.blinked_off(FLASH)
    cabinet.draw_cabinet(painter, layout, bulbs_swapped=blinked)
    if layout.marquee:
        from game.ui.headline import draw_headline

        painter.part(draw_headline, layout.marquee, title_of(shown.table))
    lesson = shown.lesson if shown.lesson and shown.lesson.cost and known else None
    covered = layout.crowded and not lesson and hand and hand.drawn and hand.other_draws
    if lesson:
        from game.scenes.games.video.hold_view import draw_lesson

        draw_lesson(painter, layout.pay_table, art, lesson)
    else:
        lit = tuple(win.line for win in wins if win and not blinked)
        lines = () if covered else shown.table.lines
        painter.part(machine.draw_pay_table, layout.pay_table, lines, shown.bet, lit)
    if covered or not layout.crowded:
        _draw_others(painter, art, layout, motion, singles[1:])
    if hand and hand.drawn and known:
        cabinet.draw_lamps(painter, layout, paid, tr_as("lamp over a card", "★WIN"), MINT)
    else:
        held = hand.held if hand else ()
        lamps = cabinet.draw_lamps(painter, layout, held, tr_as("lamp over a card", "HELD"), GOLD)
        if hand and held and painter.captioned:
            painter.caption(lamps, machine.held_words(hand), Heard.AS_FIGURE)
    heights = [lift(motion.progress(LIFT)) * (rect == shown.focus) for rect in layout.cards]
    for order, position in enumerate(paid):
        heights[position] = hop_height(motion, order, len(paid))
    faded = [position for position in range(HAND_SIZE) if paid and position not in paid]
    machine.draw_cards(painter, art, layout, motion, shown.table, hand.cards if hand else (), faded, heights)
    if known:
        painter.part(machine.draw_message, layout.message, shown.message)
        machine.draw_best_marks(painter, layout, hand.cards if hand else (), shown.best)


def _draw_others(
    painter: Painter, art: CardArt, layout: Layout, motion: Motion, others: list[VideoHand]
) -> None:
    for index, place in enumerate(layout.others):
        hand = others[index] if len(others) == len(layout.others) else None
        turns = [
            motion.progress((TURN, index, position)) if hand and (hand.drawn or position in hand.held) else 0
            for position in range(HAND_SIZE)
        ]
        machine.draw_other_hand(painter, art, place, hand, turns)


def draw_lifted_focus(painter: Painter, motion: Motion, card: Rect) -> None:
    if motion.progress((TURN, 0)) == 1:  # a deal leaves the focus on the first card, which must land first
        draw_card_focus(painter, card.move(0, -lift(motion.progress(LIFT))))


def draw_controls(
    painter: Painter, layout: Layout, motion: Motion, meters: Meters, purse: str, hint: str | None
) -> None:
    """Draw the read-outs and keys. `hint` is the hint key's word during a hand, and None between hands."""
    bet = dollars(meters.bet)
    cabinet.draw_readout(
        painter, layout.cash, purse, short_dollars(motion.counted(stories.CASH, meters.cash))
    )
    if hint:
        caption = tr("Bet \u00d7{hands}", hands=meters.hands) if meters.hands > 1 else tr_as("noun", "Bet")
        cabinet.draw_readout(
            painter, layout.bet, fitting((caption.upper(), f"×{meters.hands}"), layout.bet.width), bet
        )
        cabinet.draw_key(painter, layout.second, hint)
    else:
        cabinet.draw_key(
            painter, layout.bet, tr("Bet ▲").upper(), tr_as("noun", "Bet").upper(), "▲", value=bet
        )
        cabinet.draw_key(painter, layout.lower, tr("Bet ▼"), "▼")
        cabinet.draw_key(
            painter,
            layout.hands,
            tr_as("how many are played at once", "Hands").upper(),
            value=str(meters.hands),
        )
    draw_button(painter, layout.go, machine.go_verb(in_play=bool(hint)).upper(), primary=True)
    if layout.figures and layout.chart:
        painter.part(
            _draw_side, layout.figures.union(layout.chart), meters.climb, meters.figures, meters.chart, purse
        )
    elif layout.chart and len(meters.chart) > 1:
        painter.part(draw_chart, layout.chart, purse, meters.chart, dollars)
    elif layout.chart:
        painter.part(goals.draw_ladder, layout.chart, meters.climb)


def _draw_side(
    painter: Painter, rect: Rect, climb: Climb, sums: tuple[Entry, ...], chart: tuple[int, ...], purse: str
) -> None:
    """Draw the ladder of goals and, once there are any and as far as they fit, the figures and the chart."""
    if not sums:
        ladder, words, _ = rows(rect, 20 * len(GOALS) + tightest_panel(0), 70, REST)
        goals.draw_ladder(painter, ladder, climb)
        draw_paragraph(painter, inset(words, UNIT, 0), goals.explanation())
        return
    ladder, rest = rows(rect, tightest_panel(len(GOALS)) + 2 * len(GOALS), REST)
    goals.draw_ladder(painter, ladder, climb)
    height = tightest_panel(len(sums)) + 2 * len(sums)
    if len(chart) > 1 and rest.height >= height + _LEAST_CHART:
        rest, below = rows(rest, height, REST)
        draw_chart(painter, below, purse, chart, dollars)
    draw_ledger_panel(painter, rest, tr("This game").upper(), sums)


def draw_goal(painter: Painter, layout: Layout, motion: Motion, meters: Meters) -> None:
    blinked = motion.blinked_off(stories.GOAL)
    painter.part(goals.draw_next_goal, layout.bulbs, meters.climb, meters.just_reached, blinked)


def draw_goal_reached(painter: Painter, layout: Layout, motion: Motion, climb: Climb) -> None:
    """Unroll a ribbon with the goal's name over the pay table, in a ring of sparkles."""
    from game.ui import prizes, wins

    progress, center = motion.progress(stories.GOAL), layout.pay_table.center
    wins.darken(painter, layout.pay_table, 200 if 0.04 < progress < 0.96 else 100)
    if progress < 0.6:
        reach = layout.pay_table.height / 2 * eased(portion(progress, 0, 0.4))
        prizes.draw_sparkle_ring(painter, center, reach, 10, 2 * progress)
    prizes.draw_ribbon(painter, center, goals.reached_words(climb), portion(progress, 0, 0.2))


def draw_show(painter: Painter, art: CardArt, layout: Layout, motion: Motion, hand: VideoHand) -> None:
    """Draw the coins and banner of a win over the machine, leaving the controls in sight."""
    from game.ui import prizes, wins

    cabinet = layout.cabinet
    area = Rect(cabinet.x, cabinet.y, cabinet.width, layout.window.bottom - cabinet.y)
    wins.draw_tick(painter, (layout.cash.right - 7, layout.cash.top + 3), motion.progress(TICK))
    prizes.draw_coins(painter, area, motion.progress(COINS))
    if motion.showing(TOP_HAND) and (win := (best := stories.best_of(hand)).win):
        places = zip(best.cards, layout.cards, strict=True)
        cards = [(art.face(card, layout.size), rect.topleft) for card, rect in places]
        progress = motion.progress(TOP_HAND)
        wins.draw_top_hand(painter, area, cards, line_name(win.line.pattern), dollars(hand.pay), progress)
