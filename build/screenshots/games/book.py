"""The puzzle book in the pictures and the layout checks."""

from collections.abc import Iterator

from build.player import Player
from build.screenshots.games.circuit import choices_for
from game.scenes.shell.navigation import Start
from game.storage.book import BookRecord
from game.storage.book_file import book_puzzle


def solve(player: Player, moves: slice = slice(None)) -> None:
    """Make these moves of the open puzzle's solution."""
    for move in book_puzzle(player.game["challenge"]["number"]).solution[moves]:
        for target in choices_for(move):
            player.choose_by_id(target)


def tour(player: Player) -> Iterator[str]:
    go, record = player.context.go, player.context.profile.record(BookRecord)
    record.grade = record.best_grade = 9
    go.play("book", Start())
    yield "book-brief"
    solve(player, slice(1))
    yield "book-puzzle"
    player.press("menu")
    yield "book-menu"
    player.press("back")
    solve(player, slice(1, None))
    yield "book-results"
    go.circuit()
    player.turn_to("book")
    yield "circuit-book"
    go.daily()
    player.choose("book")
    yield "daily-puzzle"
    solve(player)
    yield "daily-puzzle-results"
    go.daily()
    yield "daily-with-puzzle"
