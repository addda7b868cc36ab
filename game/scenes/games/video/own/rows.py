"""The last rows of the list of games: hands whose file has gone, files with mistakes, and the editor."""

from collections.abc import Callable, Iterator
from functools import partial

from game.cues import Cue
from game.scenes.games.video.modes import OWN_GROUP, mode_of, title_of
from game.scenes.games.video.own.problem import ProblemScreen
from game.scenes.shell.context import Context
from game.scenes.shell.rows import Row
from game.scenes.shell.screen import Screen
from game.storage.tables import BUILT_IN, built_in, own_tables
from game.storage.video import VideoRecord
from game.words import tr, tr_as


def own_rows(context: Context, current: str, play: Callable[[str], None], practice: bool) -> Iterator[Row]:
    own = own_tables(context.data_dir)

    def opening(screen: Callable[[], Screen]) -> Callable[[], None]:
        def open_screen() -> None:
            context.play(Cue.SELECT)
            context.stack.push(screen())

        return open_screen

    def sources() -> Screen:
        from game.scenes.games.video.own.editor import ChoiceScreen, EditorScreen

        choices = [
            Row(
                f"copy-{table.mode}",
                title_of(table),
                opening(partial(EditorScreen, context, table, play)),
                verb=tr("Copy"),
                group=mode_of(table).group,
            )
            for table in (*map(built_in, BUILT_IN), *own.tables.values())
        ]
        return ChoiceScreen(context, tr("Start from which game?"), choices, f"copy-{current}")

    for mode, hand in context.profile.record(VideoRecord).own.waiting.items():
        if mode not in own.tables and not practice:
            note = tr("Its file has gone or is wrong, but its last hand can be finished.")
            title = hand.pay_table.title
            yield Row(f"finish-{mode}", title, partial(play, mode), tr("A hand waits"), note, group=OWN_GROUP)
    for number, problem in enumerate(own.problems, 1):
        show = opening(partial(ProblemScreen, context, str(problem)))
        note, value = tr("It could not be used. Choose it to see why."), tr_as("a file", "✗ Left out")
        yield Row(f"problem-{number}", problem.file, show, value, note, verb=tr("Why?"), group=OWN_GROUP)
    label, note = tr("Copy and edit"), tr("Change a game's pays, and keep it as a table of your own.")
    yield Row(
        "edit", label, opening(sources), note=note, has_arrow=True, icon="edit", group=OWN_GROUP, extra=True
    )
