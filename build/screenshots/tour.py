"""A walk through every screen. The contact sheets show its stops, and the tests check the layout at each."""

from collections.abc import Iterator

from build.protocol import targets_of
from build.screenshots.moves import FOUR_ROYALS, best_attack_moves, play_solitaire
from build.screenshots.profiles import TODAY
from game.rules.cards import parse_cards
from game.rules.paytables import PAY_TABLES
from game.scenes.shell.navigation import Start
from tests.player import Player


def tour(player: Player) -> Iterator[str]:
    """Plays on, and stops at each screen with a name for it."""
    player.context.today = lambda: TODAY
    for part in (_solitaire, _video, _attack, _title, _statistics, _settings, _help):
        for stop in part(player):
            player.loop.stack.top.motion.stop()
            player.loop.stack.top.changed()
            yield stop


def _solitaire(player: Player) -> Iterator[str]:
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


def _video(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("video", Start("funky"))
    yield "video-start"
    go.play("video", Start("funky", 1, cards=parse_cards("Qh 7s Qc Kd 3h Qd 9c 4s")))
    player.do("go select right right select")
    yield "video"
    player.do("left select hint")
    player.wait(0)
    yield "video-hint"
    player.press("hint")
    yield "holds"
    player.do("select select")
    yield "video-win"
    player.context.change_settings(trainer="before")
    go.play("video", Start("deuces", 1, cards=parse_cards("2h 7s 8s Kd Ts 4d 9c 4s Jh")))
    player.do("go go")
    yield "video-warning"
    player.context.change_settings(trainer="after")
    player.do("go")
    yield "video-lesson"
    player.do("menu")
    player.choose("drill")
    player.press("go")
    yield "drill"
    player.context.change_settings(trainer="off")
    for mode in PAY_TABLES:
        go.play("video", Start(mode))
        yield f"pays-{mode}"
    go.play("video", Start("double-double", 1, cards=parse_cards("Ah As Ac Ad 3h")))
    player.choose(*["bet"] * 4, "go", *(f"card-{position}" for position in range(5)), "go")
    yield "video-jackpot"
    go.play("video", Start("funky"))
    player.press("menu")
    player.choose("new")
    yield "question"
    player.do("back menu")
    player.choose("mode")
    yield "modes-video"


def _attack(player: Player) -> Iterator[str]:
    go = player.context.go
    go.play("attack", Start("tournament", 77))
    yield "attack-ready"
    player.press("go")
    player.choose(*targets_of(best_attack_moves(player)[:3]))
    player.choose("cell-11")
    player.do("right down")
    player.wait(42)
    yield "attack"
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


def _title(player: Player) -> Iterator[str]:
    player.context.go.title()
    player.press("up")
    yield "title"
    for game in ("solitaire", "attack"):
        player.choose(f"{game}-mode")
        yield f"modes-{game}"
        player.press("back")
    player.choose("daily", "day-20")
    yield "daily"


def _statistics(player: Player) -> Iterator[str]:
    player.context.go.statistics("solitaire", "classic")
    seen = []
    while (heading := player.context.stack.top.heading()[0]) not in seen:
        seen.append(heading)
        yield heading.lower().replace(":", "").replace(" ", "-")
        player.press("next")


def _settings(player: Player) -> Iterator[str]:
    player.context.go.settings()
    player.press("down")
    yield "settings"
    for page in ("decks", "play", "screen", "reset", "controls"):
        player.choose(page)
        yield f"settings-{page}"
        player.press("back")
    player.choose("controls", "bind-quick")
    yield "rebind"


def _help(player: Player) -> Iterator[str]:
    player.context.go.help()
    for section in ("solitaire", "video", "attack", "hands", "controls", "settings"):
        yield f"help-{section}"
        player.press("right")
