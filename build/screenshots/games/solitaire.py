"""Poker Solitaire in the pictures and the layout checks."""

import random
from collections.abc import Iterator

from build.screenshots.history import HANDS_MADE, MANY_HANDS, days_ago
from build.screenshots.moves import FOUR_ROYALS, play_solitaire
from game.rules.cards import parse_cards
from game.rules.hands import Hand
from game.rules.solitaire import TABLES
from game.scenes.shell.navigation import Start
from game.storage.daily import DailyResult
from game.storage.solitaire import SolitaireRecord, SolitaireStatistics
from tests.player import Player


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("solitaire", Start("classic", 4127))
    yield "solitaire-start"
    play_solitaire(player, 19, sloppy=3)
    player.press("hint")
    player.wait(0)
    player.press("down")
    yield "solitaire"
    player.press("menu")
    yield "menu"
    player.choose("deal")
    player.choose("key-4", "key-2")
    yield "deal-number"
    player.do("back back")
    play_solitaire(player, 6)
    yield "solitaire-over"
    player.choose("computer")
    player.wait(11.1)
    yield "computer"
    player.press("go")
    yield "comparison"
    player.choose("review")
    yield "review"
    go.play("solitaire", Start("english", 999_999_999, cards=parse_cards(FOUR_ROYALS)))
    player.choose(*(f"cell-{cell}" for cell in range(20)))
    yield "solitaire-royals"
    go.play("solitaire", Start("classic", 12))
    player.do("select " * 7)


def season(record: SolitaireRecord) -> None:
    chance = random.Random(7)
    for mode, table in TABLES.items():
        scores = [
            round(table.points[Hand.FULL_HOUSE] * chance.gauss(3.4 + game / 20, 0.8), -1)
            for game in range(40)
        ]
        recent = [int(score) for score in scores]
        best = max(recent)
        record.statistics[mode] = SolitaireStatistics(
            40, sum(recent), best, best, 4, 1, 17, dict(HANDS_MADE), recent
        )
    for days in (1, 2, 3, 4, 7, 8, 12, 13, 30):
        record.daily[days_ago(days)] = DailyResult(480 + 10 * days, 610)


def exaggerate(record: SolitaireRecord) -> None:
    for mode in TABLES:
        record.statistics[mode] = SolitaireStatistics(
            99_999, 99_999 * 2_000, 3_000, 3_000, 9_999, 9_999, 9_999, dict(MANY_HANDS), [0, 3_000]
        )
    record.daily |= {days_ago(days + 1): DailyResult(6000, 6000, True) for days in range(400)}
