"""Each game's statistics as lines of a ledger."""

from game.storage.attack import AttackStatistics
from game.storage.solitaire import SolitaireStatistics
from game.storage.video import VideoStatistics
from game.ui.ledger import Entry, entry
from game.ui.words import cents, dollars, mean, percent


def solitaire_figures(tally: SolitaireStatistics) -> list[Entry]:
    return [
        entry("Games", tally.games),
        entry("High score", tally.high),
        entry("Unassisted", tally.high_unassisted),
        entry("Mean score", mean(tally.points, tally.games)),
        entry("Last ten", mean(sum(tally.recent[-10:]), len(tally.recent[-10:]))),
        Entry(("Beat the computer", "Beat computer"), f"{tally.wins:,}"),
        Entry(("Drew with it",), f"{tally.draws:,}"),
        Entry(("Lost to it",), f"{tally.losses:,}"),
    ]


def video_figures(tally: VideoStatistics) -> list[Entry]:
    return [
        Entry(("Hands played", "Played"), f"{tally.played:,}"),
        entry("Won", tally.won),
        entry("Pushed", tally.pushed),
        entry("Lost", tally.lost),
        entry("Cash in", dollars(tally.cash_in)),
        entry("Cash out", dollars(tally.cash_out)),
        entry("Return", percent(tally.cash_out, tally.cash_in)),
        entry("Times broke", tally.broke),
        Entry(("Biggest win", "Top win"), dollars(tally.biggest_win)),
        Entry(("Highest cash", "Top cash"), dollars(tally.highest_cash)),
    ]


def accuracy_figures(tally: VideoStatistics) -> list[Entry]:
    """Kept off the playing screen, where a change in them would give advice away."""
    cost = cents(tally.mistake_cost) if tally.mistake_cost < 1000 else dollars(round(tally.mistake_cost))
    return [
        entry("Accuracy", percent(tally.judged - tally.mistakes, tally.judged)),
        Entry(("Mistakes cost", "Mistakes"), cost),
    ]


def attack_figures(tally: AttackStatistics) -> list[Entry]:
    return [
        entry("Games", tally.games),
        Entry(("Mean round", "Per round"), mean(tally.points, tally.rounds)),
        Entry(("Mean switches", "Switches"), mean(tally.switches, tally.rounds)),
        entry("Stars", tally.stars),
    ]
