"""Which screen is where. Each is imported when first opened, so that start-up pays only for one."""

from game.scenes.games.registry import GAMES
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu, Start
from game.scenes.shell.screen import Screen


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

        self._over_title(DailyScreen(self.context))

    def circuit(self) -> None:
        from game.scenes.lobby.circuit.screen import CircuitScreen

        self._over_title(CircuitScreen(self.context))

    def challenge(self, number: int, practice: bool = False) -> None:
        from game.scenes.games.keeper import CircuitKeeper

        keeper = CircuitKeeper(self.context, number, practice)
        self.stack.replace(0, GAMES[keeper.challenge.game].open_challenge(self.context, keeper))

    def ending(self) -> None:
        from game.scenes.lobby.circuit.ending import EndingScreen

        self.circuit()
        self.stack.push(EndingScreen(self.context))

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

    def _over_title(self, screen: Screen) -> None:
        from game.scenes.lobby.title import TitleScreen

        if not isinstance(self.stack.top, TitleScreen):
            self.title()
        self.stack.push(screen)
