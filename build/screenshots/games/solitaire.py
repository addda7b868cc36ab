"""Poker Solitaire in the pictures and the layout checks."""

import random
from collections.abc import Iterator

from build.player import Player
from build.screenshots.history import HANDS_MADE, MANY_HANDS, days_ago
from build.screenshots.moves import FOUR_ROYALS, play_solitaire
from game.rules.cards import parse_cards
from game.rules.hands import Hand
from game.rules.solitaire import MODES
from game.rules.solitaire.match import RIVAL_NUMBERS
from game.scenes.shell.navigation import Start
from game.storage.daily import DailyResult
from game.storage.solitaire import HeadToHead, SolitaireRecord, SolitaireStatistics

_TWO_ROYALS = "As Ah Ks Kh Qs Qh Js Jh Th Ts"  # dealt in pairs, which is all that Pip sees
_TOLD = 10  # seconds, in which any story ends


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
    player.wait(_TOLD)
    yield "solitaire-over"
    player.choose("review", "computer")
    player.wait(11.1)
    yield "computer"
    player.press("go")
    yield "comparison"
    player.choose("review")
    yield "review"
    player.do("select select select")
    yield "review-sums"
    go.play("solitaire", Start("english", 999_999_999, cards=parse_cards(FOUR_ROYALS)))
    player.choose(*(f"cell-{cell}" for cell in range(20)))
    player.wait(_TOLD)
    yield "solitaire-royals"
    yield from _variations(player)
    yield from _match(player)
    yield from _duel(player)
    go.play("solitaire", Start("classic", 12))
    player.do("select " * 7)


def _variations(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("solitaire", Start("waste", 31))
    player.do("select " * 11)
    player.choose("discard", "discard")
    player.wait(_TOLD)
    yield "waste"
    go.play("solitaire", Start("reserve", 32))
    player.do("select " * 11)
    player.choose(*["reserve"] * 4)
    player.wait(_TOLD)
    yield "reserve"
    player.choose("take")
    yield "reserve-taken"
    player.do("select " * 14)
    player.choose("computer")
    player.wait(12.3)
    yield "reserve-computer"
    go.play("solitaire", Start("shuffle", 33))
    player.choose("cell-6")
    player.do("down right")
    yield "shuffle"
    player.do("select go")
    player.wait(_TOLD)
    yield "shuffle-over"


def _match(player: Player) -> Iterator[str]:
    player.context.go.modes("solitaire", "classic")
    player.choose("rival")
    yield "rivals"
    player.context.go.play("solitaire", Start("classic", 34, flags={"rival": 4}))
    player.do("select " * 21)
    player.wait(_TOLD)
    yield "match"
    if player.context.stack.top.focus.find("points"):
        player.choose("points")
    yield "match-points"
    player.turn_to(next(name for name in player.look()["targets"] if name.startswith("cell-")))
    player.do("select " * 4)
    player.wait(_TOLD)
    yield "match-over"
    player.choose("compare")
    yield "match-compared"
    player.choose("review")
    yield "match-reviewed"
    player.context.go.play(
        "solitaire", Start("classic", 35, cards=parse_cards(_TWO_ROYALS), flags={"rival": 1})
    )
    player.choose(*(f"cell-{cell}" for cell in (0, 5, 1, 6, 2, 7, 3, 8, 9, 4, *range(10, 25))))
    player.wait(_TOLD)
    yield "match-won"


def _duel(player: Player) -> Iterator[str]:
    player.context.go.modes("solitaire", "classic")
    player.choose("duel")
    yield "duel-opponents"
    player.context.go.play("solitaire", Start("duel", 35, flags={"players": 1}))
    player.do("select " * 7)
    player.wait(_TOLD)
    yield "duel"
    player.do("select " * 5)
    player.wait(2 * _TOLD)
    yield "duel-over"
    player.context.go.play("solitaire", Start("duel", 36, flags={"players": 2}))
    player.do("select " * 13)
    player.wait(_TOLD)
    yield "duel-friends"


def stories(player: Player) -> Iterator[str]:
    go = player.context.go
    for name, cards in (("line", "9c 9d 4s 9h 4d"), ("quads", "9c 9d 4s 9h 9s"), ("royal", "As Ks Qs Js Ts")):
        go.play("solitaire", Start("classic", 7, cards=parse_cards(cards)))
        player.choose(*(f"cell-{cell}" for cell in range(5, 10)))
        yield f"solitaire-{name}"
    go.play("solitaire", Start("classic", 7, cards=parse_cards("5c 6d 7h 8s 9d 9h Kc Kd 9c")))
    player.choose(*(f"cell-{cell}" for cell in (0, 1, 2, 3, 9, 14, 19, 24, 4)))
    yield "solitaire-two-lines"
    go.play("solitaire", Start("classic", 4127))
    play_solitaire(player, 25, sloppy=3)
    yield "solitaire-results"
    go.play("solitaire", Start("classic", 34, flags={"rival": 1}))
    player.do("select " * 25)
    yield "solitaire-match"


def season(record: SolitaireRecord) -> None:
    chance = random.Random(7)
    record.rivals = {
        str(number): HeadToHead(9 - 2 * number, number % 2, 2 * number) for number in range(1, 5)
    }
    for mode, (table, _) in MODES.items():
        scores = [
            round(table.points[Hand.FULL_HOUSE] * chance.gauss(3.4 + game / 20, 0.8), -1)
            for game in range(40)
        ]
        recent = [int(score) for score in scores]
        best = max(recent)
        record.statistics[mode] = SolitaireStatistics(
            4, 1, 17, 40, sum(recent), best, best, dict(HANDS_MADE), recent
        )
    for days in (1, 2, 3, 4, 7, 8, 12, 13, 30):
        record.daily[days_ago(days)] = DailyResult(480 + 10 * days, 610)


def exaggerate(record: SolitaireRecord) -> None:
    record.rivals = {str(number): HeadToHead(9_999, 9_999, 9_999) for number in RIVAL_NUMBERS}
    for mode in MODES:
        record.statistics[mode] = SolitaireStatistics(
            9_999, 9_999, 9_999, 99_999, 99_999 * 2_000, 3_000, 3_000, dict(MANY_HANDS), [0, 3_000]
        )
    record.daily |= {days_ago(days + 1): DailyResult(6000, 6000, True) for days in range(400)}
