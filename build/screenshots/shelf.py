"""The shelf's stops on the tour."""

from collections.abc import Iterator
from copy import deepcopy

from build.player import Player
from game.rules.circuit import challenges_in
from game.scenes.lobby.shelf.awards import award
from game.scenes.shell.navigation import Start
from game.storage.circuit import CircuitRecord, Standing
from game.storage.profile import Profile
from game.words import later


def season(profile: Profile) -> None:
    """Award the medals that the made-up histories have earned, and mark all but the last as seen."""
    profile.medals.seen = list(award(profile))[:-1]


def beat_hosts(player: Player, *rooms: int) -> None:
    standings = player.context.profile.record(CircuitRecord).challenges
    for room in rooms:
        standings[str(challenges_in(room)[-1])] = Standing(stars=1)


def open_shelf(player: Player) -> None:
    player.context.go.title()
    player.choose("circuit", "shelf")


def tour(player: Player) -> Iterator[str]:
    context = player.context
    circuit, settings = context.profile.record(CircuitRecord), context.settings
    standings = deepcopy(circuit.challenges)
    context.go.play("video", Start())
    player.look()
    context.new_medals = {"apple": later("Top of the Class")}
    player.wait(3)
    yield "medal-won"
    beat_hosts(player, 1, 2, 3)
    open_shelf(player)
    player.turn_to("medal-rocket")
    yield "shelf"
    player.choose("tab-prizes", "prize-2")
    yield "shelf-prize"
    for page in ("charms", "runs"):
        player.choose(f"tab-{page}")
        yield f"shelf-{page}"
    circuit.challenges = standings
    context.change_settings(card_back=settings.card_back, background=settings.background)
    context.go.title()
