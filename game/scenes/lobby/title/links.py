"""The title's small links. Each is a row, whose note is shown while it has the focus."""

from functools import partial

from game.rules.circuit import ALL_STARS
from game.scenes.games.registry import PLAYABLE, last_played
from game.scenes.lobby.tool_rows import settings_row, statistics_row
from game.scenes.shell.context import Context
from game.scenes.shell.rows import Row
from game.storage.circuit import CircuitRecord
from game.words import plural, tr


def ways_to_play(context: Context) -> list[Row]:
    """Return the links that are always shown with their names."""
    go, stars = context.go, context.profile.record(CircuitRecord).total
    won = plural("{won} of {count} star", "{won} of {count} stars", ALL_STARS, won=stars)
    circuit = won if stars else tr("Sixty challenges that teach the games")
    return [
        Row("circuit", tr("Circuit"), go.circuit, note=circuit, icon="castle"),
        *(row for kind in PLAYABLE.values() for row in kind.title_links(context)),
        Row("daily", tr("Daily"), go.daily, note=tr("The same cards for everyone today"), icon="calendar"),
    ]


def _open_shelf(context: Context) -> None:
    from game.scenes.lobby.shelf.screen import ShelfScreen

    context.stack.push(ShelfScreen(context))


def tools(context: Context) -> list[Row]:
    """Return the links that are shown as icons, with their names where there is room."""
    go = context.go
    statistics = partial(go.statistics, last_played(context.profile))
    return [
        Row(
            "shelf",
            tr("The shelf: all that you have won"),
            partial(_open_shelf, context),
            icon="trophy",
            short_label=tr("Shelf"),
        ),
        statistics_row(statistics),
        settings_row(go.settings),
        Row("language", tr("Language"), go.languages, icon="globe"),
        Row("help", tr("Help"), go.help, icon="help"),
        *([Row("quit", tr("Quit"), go.quit, icon="quit")] if context.abilities.can_quit else []),
    ]
