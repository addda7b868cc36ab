"""The links that the title and a game's menu both show as icons."""

from collections.abc import Callable

from game.scenes.shell.rows import Row
from game.words import tr, tr_as


def statistics_row(choose: Callable[[], None]) -> Row:
    short = tr_as("short for: Statistics", "Statistics")
    return Row("statistics", tr("Statistics"), choose, icon="statistics", short_label=short)


def settings_row(choose: Callable[[], None]) -> Row:
    short = tr_as("short for: Settings", "Settings")
    return Row("settings", tr("Settings"), choose, icon="settings", short_label=short)
