"""The purse's goals on screen: the row of bulbs that lights up towards the next, and the whole ladder."""

from pygame import Rect

from game.rules.goals import GOALS, PARTS, Climb
from game.scenes.games.video import cabinet
from game.ui.font import SMALL
from game.ui.layout import REST, columns, inset
from game.ui.ledger import Entry, draw_ledger_panel
from game.ui.painter import Painter
from game.ui.theme import CREAM, GOLD
from game.words import later, number, plural, tr

# Translators: the five goals of Video Poker, from a little money to a lot.
NAMES = (
    later("Pocket money"),
    later("Piggy bank"),
    later("Full wallet"),
    later("Nest egg"),
    later("Treasure chest"),
)


def reached_words(climb: Climb) -> str:
    return tr("★ {goal} reached", goal=NAMES[climb.reached - 1])


def explanation() -> str:
    return tr(
        "Goals count bets, not dollars, so $1 climbs as fast as $100. Your place is kept when you leave."
    )


def draw_next_goal(painter: Painter, rect: Rect, climb: Climb, just_reached: bool, blinked: bool) -> None:
    """Draw the next goal's name, bulbs that are lit as far as the player has come, and the count."""
    goal = climb.next_goal
    if just_reached or goal is None:
        name, share = reached_words(climb), 1.0
        count = plural("{count} bet ahead", "{count} bets ahead", min(climb.bets, 9999))
    else:
        name, share = tr("Goal: {goal}", goal=NAMES[climb.reached]), climb.lead / (goal * PARTS)
        # Translators: how far ahead the player is, out of what the goal needs, as in "3/10 bets ahead".
        count = plural("{bets}/{count} bet ahead", "{bets}/{count} bets ahead", goal, bets=number(climb.bets))
    left, bulbs, right = columns(inset(rect, 3, 0), SMALL.width(name), REST, SMALL.width(count), gap=5)
    painter.text(name, left, GOLD if just_reached else CREAM)
    cabinet.draw_progress_bulbs(painter, bulbs, 0 if blinked and just_reached else share)
    painter.text(count, right, GOLD)


def draw_ladder(painter: Painter, rect: Rect, climb: Climb) -> None:
    """Draw all the goals, highest first, with a star on those reached and an arrow at the next."""
    entries, leads = [], [plural("{count} bet ahead", "{count} bets ahead", goal) for goal in GOALS]
    if max(SMALL.width(f"★ {name}{lead}") for name, lead in zip(NAMES, leads, strict=True)) + 16 > rect.width:
        leads = [f"+{goal}" for goal in GOALS]
    for rung, name in enumerate(NAMES):
        mark = "★" if rung < climb.reached else "▶" if rung == climb.reached else "☆"
        entries.append(Entry((f"{mark} {name}",), leads[rung], lit=rung == climb.reached))
    draw_ledger_panel(painter, rect, tr("Goals").upper(), entries[::-1])
