"""A puzzle of the book on screen: one of the Circuit's, with a grade and a way to pass it by."""

from collections.abc import Iterator, Sequence

from game.scenes.games.attack.book.sources import BookSource
from game.scenes.games.attack.puzzle import PuzzleScreen
from game.scenes.games.button import Button, link_buttons
from game.scenes.games.kind import GameKind
from game.scenes.shell.context import Context
from game.scenes.shell.rows import Row
from game.ui.results import Results


class BookScreen(PuzzleScreen):
    def __init__(self, context: Context, kind: GameKind, source: BookSource) -> None:
        self.source = source
        super().__init__(context, kind, source)
        self.circuit_room = source.host

    def describe(self) -> dict[str, object]:
        puzzle = self.challenge
        about = {"number": puzzle.number, "kind": puzzle.kind, "goal": puzzle.goal, "par": puzzle.par}
        about |= {"stars": self.attempt.stars, "grade": self.source.grade}
        return super().describe() | {
            "challenge": about,
            "assisted": self.attempt.hinted or self.source.assisted,
        }

    def menu_rows(self) -> Iterator[Row]:
        *rows, leave = super().menu_rows()
        yield from rows
        if (link := self.source.pass_by) and not self.attempt.over:
            yield Row("skip", str(link.label), link.go, icon="new")
        yield leave

    def results(self) -> tuple[Results, Sequence[Button]]:
        results, buttons = super().results()
        links = link_buttons(self.context, puzzle=self.challenge.number)
        return results._replace(measures=(*results.measures, *self.source.measures())), [*buttons, *links]
