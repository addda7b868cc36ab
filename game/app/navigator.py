"""Which screen is where. Each is imported when first opened, so that start-up pays only for one."""

import datetime
from collections.abc import Callable

from game.cues import Cue
from game.scenes.games.registry import GAMES, PLAYABLE
from game.scenes.games.screen import GameScreen
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import GameMenu, Hardware, Start
from game.scenes.shell.screen import Screen
from game.storage.circuit import CircuitRecord


class Navigator:
    def __init__(self, context: Context, hardware: Callable[[], Hardware]) -> None:
        self.context, self.stack, self._hardware = context, context.stack, hardware

    def title(self) -> None:
        from game.scenes.lobby.title.screen import TitleScreen

        self.stack.replace(0, TitleScreen(self.context))

    def play(self, game: str, start: Start) -> None:
        screen = PLAYABLE[game].open(self.context, start)
        if isinstance(screen, GameScreen) and not screen.practice:
            self._remember(game, start.day)
        self.stack.replace(0, screen)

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
        from game.scenes.games.challenge_source import CircuitSource

        source = CircuitSource(self.context, number, practice)
        if not practice:
            self._remember(CircuitRecord.name)
        self.stack.replace(0, GAMES[source.challenge.game].open_challenge(self.context, source))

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

    def languages(self) -> None:
        from game.scenes.lobby.languages import LanguagesScreen

        self.stack.push(LanguagesScreen(self.context))

    def help(self, game: str | None = None) -> None:
        from game.scenes.lobby.help.screen import HelpScreen

        self.stack.push(HelpScreen(self.context, game))

    def device_check(self) -> None:
        from game.scenes.lobby.device_check.screen import DeviceCheckScreen

        self.context.play(Cue.SELECT)
        self.stack.push(DeviceCheckScreen(self.context, self._hardware))

    def quit(self) -> None:
        self.stack.clear()

    def _remember(self, played: str, day: datetime.date | None = None) -> None:
        """Keep what the title's main button will lead back to."""
        self.context.profile.last_game, self.context.profile.last_daily = played, day
        self.context.save()

    def _over_title(self, screen: Screen) -> None:
        from game.scenes.lobby.title.screen import TitleScreen

        if not isinstance(self.stack.top, TitleScreen):
            self.title()
        self.stack.push(screen)
