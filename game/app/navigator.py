"""Which screen is where. Each is imported when first opened, so that start-up pays only for one."""

from game.scenes.catalog import Start
from game.scenes.context import Context
from game.scenes.game_screen import GameScreen
from game.storage.profile import GameName


def _game_screen(context: Context, game: GameName, start: Start) -> GameScreen:
    if game == "solitaire":
        from game.scenes.solitaire.play import SolitaireScreen

        return SolitaireScreen(context, start)
    if game == "video":
        from game.scenes.video.play import VideoScreen

        return VideoScreen(context, start)
    from game.scenes.attack.play import AttackScreen

    return AttackScreen(context, start)


class Navigator:
    def __init__(self, context: Context) -> None:
        self.context, self.stack = context, context.stack

    def title(self) -> None:
        from game.scenes.title import TitleScreen

        self.stack.replace(0, TitleScreen(self.context))

    def play(self, game: GameName, start: Start) -> None:
        screen = _game_screen(self.context, game, start)
        if not screen.practice:
            self.context.profile.last_game = game
            self.context.save()
        self.stack.replace(0, screen)

    def menu(self, screen: GameScreen) -> None:
        from game.scenes.menu import MenuScreen

        self.stack.top.open(MenuScreen(self.context, screen))

    def modes(self, game: GameName, current: str) -> None:
        from game.scenes.modes import ModesScreen

        self.stack.top.open(ModesScreen(self.context, game, current))

    def enter_deal(self, game: GameName, mode: str, deal: int) -> None:
        from game.scenes.deal_number import DealNumberScreen

        self.stack.top.open(DealNumberScreen(self.context, game, mode, deal))

    def daily(self) -> None:
        from game.scenes.daily.screen import DailyScreen

        self.stack.top.open(DailyScreen(self.context))

    def statistics(self, game: GameName, mode: str | None = None) -> None:
        from game.scenes.statistics.screen import StatisticsScreen

        self.stack.top.open(StatisticsScreen(self.context, game, mode))

    def settings(self) -> None:
        from game.scenes.settings.pages import SettingsScreen

        self.stack.top.open(SettingsScreen(self.context))

    def help(self, game: GameName | None = None) -> None:
        from game.scenes.help.screen import HelpScreen

        self.stack.top.open(HelpScreen(self.context, game))

    def quit(self) -> None:
        self.stack.clear()
