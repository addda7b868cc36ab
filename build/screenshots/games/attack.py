"""Poker Attack in the pictures and the layout checks."""

import random
from collections.abc import Iterator

from build.player import Player
from build.protocol import targets_of
from build.screenshots.history import HANDS_MADE, MANY, MANY_HANDS, TODAY, days_ago
from build.screenshots.moves import FOUR_ROYALS, best_attack_moves
from game.rules.attack import MODES
from game.rules.cards import parse_cards
from game.scenes.shell.navigation import Start
from game.storage.attack import AttackRecord, AttackStatistics, BestScore
from game.storage.daily import DailyResult
from game.storage.fields import LIST_PLACES


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("attack", Start("tournament", 77))
    yield "attack-ready"
    player.press("go")
    player.choose(*targets_of(best_attack_moves(player)[:3]))
    player.choose("cell-11")
    player.do("right down")
    player.wait(42)
    yield "attack"
    player.press("back")
    player.choose("pause")
    yield "attack-paused"
    player.do("go go")
    yield "attack-round-over"
    player.choose("show")
    player.wait(2)
    yield "solution"
    player.do("go")
    yield "solution-end"
    player.do("go go go go go go")
    player.choose(*targets_of(best_attack_moves(player)[:7]))
    player.wait(171)
    yield "slider"
    player.press("go")
    yield "attack-over"
    player.press("go")
    yield "initials"
    player.choose("key-W", "key-W", "key-W", "go")
    yield "best-scores"
    go.play("attack", Start("slider", 1, cards=parse_cards(FOUR_ROYALS)))
    player.do("go go")
    yield "attack-royals"
    go.play("attack", Start("adjacent", 5))
    player.do("go")
    yield "adjacent"
    go.play("attack", Start("tournament", 77))
    player.do("go go")
    yield "attack-assisted"
    player.press("hint")
    yield "solution-assisted"
    player.do("back go go go go go go")
    yield "attack-over-assisted"


def stories(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("attack", Start("any", 77))
    player.press("go")
    yield "attack-start"
    player.choose(*targets_of(best_attack_moves(player)))
    yield "attack-row"
    player.press("go")
    yield "attack-perfect"
    player.do("go go")
    player.wait(player.game["seconds_left"] - 0.05)
    player.wait(0.05)
    yield "attack-time-up"
    player.do("go go")
    player.choose(*targets_of(best_attack_moves(player)), "go")
    yield "attack-three-rounds"
    go.play(
        "attack",
        Start("slider", 1, cards=parse_cards("Js Qs Ks As 2d 3c 9h 9d 4c 7s 5c 8d 2h Jd 6h 4d 7c Kd 3h Ts")),
    )
    player.choose("go", "column-4")
    yield "attack-large"
    player.press("go")
    yield "attack-royal"


def season(record: AttackRecord) -> None:
    chance = random.Random(7)
    for mode in MODES:
        best_list = [
            BestScore("ACE", 710 - 30 * place, 21 + place, days_ago(2 * place)) for place in range(7)
        ]
        shares = [min(100, 55 + round(index + chance.gauss(0, 9))) for index in range(36)]
        record.statistics[mode] = AttackStatistics(12, 36, 6480, 410, 61, dict(HANDS_MADE), shares, best_list)
    for days in (1, 2, 4, 7, 8, 13):
        record.daily[days_ago(days)] = DailyResult(520, 740)


def exaggerate(record: AttackRecord) -> None:
    for mode in MODES:
        best = [
            BestScore("WWW", 6_000 if place < LIST_PLACES - 1 else 10, 9_999, TODAY, assisted=True)
            for place in range(LIST_PLACES)
        ]
        record.statistics[mode] = AttackStatistics(
            9_999, 29_997, 59_994_000, MANY, 89_991, dict(MANY_HANDS), [0, 100], best
        )

    record.daily |= {days_ago(days + 1): DailyResult(6000, 6000, True) for days in range(400)}
