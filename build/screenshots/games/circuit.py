"""The Circuit in the pictures and the layout checks."""

from collections.abc import Iterator

from build.player import Player
from game.rules.circuit import challenges_in
from game.rules.notation import read_move
from game.storage.challenges import challenges
from game.storage.circuit import CircuitRecord, Standing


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


def tour(player: Player) -> Iterator[str]:
    go = player.context.go
    go.circuit()
    yield "circuit-new"
    player.choose("room-2")
    yield "circuit-closed-room"
    for number, name in ((1, "puzzle"), (23, "slider-puzzle"), (3, "exam"), (58, "finish")):
        go.challenge(number)
        yield f"{name}-brief"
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
