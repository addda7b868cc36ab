"""Which screen is where. Each is imported when first opened, so that start-up pays only for one."""

from game.scenes.games.registry import GAMES
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu, Start


class Navigator:
    def __init__(self, context: Context) -> None:
        self.context, self.stack = context, context.stack

    def title(self) -> None:
        from game.scenes.lobby.title import TitleScreen

        self.stack.replace(0, TitleScreen(self.context))

    def play(self, game: str, start: Start) -> None:
        self.stack.replace(0, GAMES[game].open(self.context, start))

    def menu(self, menu: GameMenu) -> None:
        from game.scenes.lobby.menu import MenuScreen

        self.stack.push(MenuScreen(self.context, menu))

    def modes(self, game: str, current: str, practice: bool = False) -> None:
        from game.scenes.lobby.modes import ModesScreen

        self.stack.push(ModesScreen(self.context, GAMES[game], current, practice))

    def enter_deal(self, game: str, start: Start) -> None:
        from game.scenes.lobby.deal_number import DealNumberScreen

        self.stack.push(DealNumberScreen(self.context, GAMES[game], start))

    def daily(self) -> None:
        from game.scenes.lobby.daily.screen import DailyScreen

        self.stack.push(DailyScreen(self.context))

    def statistics(self, game: str, mode: str | None = None) -> None:
        from game.scenes.lobby.statistics import StatisticsScreen

        self.stack.push(StatisticsScreen(self.context, GAMES[game], mode))

    def settings(self) -> None:
        from game.scenes.lobby.settings.pages import FIRST_PAGE
        from game.scenes.lobby.settings.screen import SettingsScreen

        self.stack.push(SettingsScreen(self.context, FIRST_PAGE))

    def help(self, game: str | None = None) -> None:
        from game.scenes.lobby.help.screen import HelpScreen

        self.stack.push(HelpScreen(self.context, game))

    def quit(self) -> None:
        self.stack.clear()
