"""The Circuit in the pictures and the layout checks."""

from collections.abc import Iterator
from functools import cache

from build.player import Player
from game.rules.circuit import challenges_in
from game.rules.deals import numbered_deck
from game.rules.grid import CELLS
from game.rules.notation import read_move
from game.storage.challenges import challenges
from game.storage.circuit import CircuitRecord, SavedAttempt, Standing

_DEAL = 41


def choices_for(move: str) -> list[str]:
    """Return the targets that make one move of a challenge's solution."""
    word, numbers = read_move(move)
    if word == "answer":
        return [*(f"card-{position}" for position in numbers), "go", "go"]
    return [f"{'cell' if word in ('switch', 'place') else word}-{number}" for number in numbers]


def solve(player: Player, number: int, moves: slice = slice(None)) -> None:
    for move in challenges()[number].solution[moves]:
        for target in choices_for(move):
            player.choose_by_id(target)


def award(player: Player, rooms: int) -> None:
    """Give the player enough stars in the first rooms to open the next."""
    record = player.context.profile.record(CircuitRecord)
    for number in range(1, challenges_in(rooms)[-1] + 1):
        record.challenges[str(number)] = Standing(stars=(2, 3, 3, 2, 3, 1, 0, 3, 2, 1)[number % 10])


def beat_host(player: Player, room: int) -> None:
    """Open a room's match as a save would leave it one card from a win, and place that card."""
    number = challenges_in(room)[-1]
    record = player.context.profile.record(CircuitRecord)
    standing = record.challenges.setdefault(str(number), Standing())
    standing.playing = SavedAttempt(_winning_moves()[:-1], _DEAL)
    player.context.go.challenge(number)
    player.press("select")


@cache
def _winning_moves() -> tuple[str, ...]:
    """Return a match in which the player sorts the cards by rank, and the host takes them as they come."""
    cards = numbered_deck(_DEAL)[:CELLS]
    return tuple(f"place {sorted(cards).index(card)} {turn}" for turn, card in enumerate(cards))


def _victories(player: Player) -> Iterator[str]:
    beat_host(player, 1)
    yield "host-beaten-door-shut"
    award(player, 1)
    player.context.profile.record(CircuitRecord).challenges["10"] = Standing()
    beat_host(player, 1)
    yield "host-beaten"
    beat_host(player, 1)
    yield "host-beaten-again"
    award(player, 5)
    beat_host(player, 6)
    yield "last-host-beaten"


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    go.circuit()
    yield "circuit-new"
    player.choose("room-2")
    yield "circuit-closed-room"
    for number, name in ((1, "puzzle"), (23, "slider-puzzle"), (3, "exam"), (58, "finish")):
        go.challenge(number)
        yield f"{name}-brief"
        player.choose_by_id("brief")
        yield f"{name}-rules"
        player.press("select")
        solve(player, number, slice(1))
        if number != 1:
            yield name
        solve(player, number, slice(1, None))
        yield f"{name}-results"
    player.context.profile.record(CircuitRecord).challenges["19"] = Standing(failures=2)
    go.challenge(19)
    player.press("hint")
    yield "puzzle-hint"
    player.press("menu")
    yield "challenge-menu"
    go.challenge(52)
    player.do("go")
    yield "exam-lesson"
    go.challenge(10)
    yield "match-brief"
    player.do("select " * 12)
    yield "circuit-match"
    player.do("select " * 13)
    yield "match-results"
    yield from _victories(player)
    award(player, 3)
    go.circuit()
    player.choose("room-3")
    yield "circuit"
    award(player, 6)
    go.ending()
    yield "ending"
    player.press("go")
    player.choose_by_id("room-5")
    yield "circuit-won"
    go.title()
    yield "title-circuit"
    go.daily()
    player.choose("video")
    yield "daily-exam"


def stories(player: Player) -> Iterator[str]:
    award(player, 1)
    player.context.profile.record(CircuitRecord).challenges["10"] = Standing()
    beat_host(player, 1)
    yield "host-beaten"
