"""Poker Attack, as the lobby and the command line see it."""

import datetime
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.attack import ADJACENT, ANY, MODES, POINTS, ROUNDS, SLIDER, deal_round
from game.scenes.games.attack.words import SHORT_TITLES, TITLES
from game.scenes.games.daily_kind import Daily
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.kind import ByEar, Mode, Option, Page, hand_pays
from game.scenes.shell.navigation import Start
from game.storage.attack import AttackRecord, SavedAttack, SavedRound
from game.storage.profile import Profile
from game.ui.theme import CORAL
from game.words import later, number, tr

if TYPE_CHECKING:
    from game.scenes.games.answers import Advisor
    from game.scenes.games.challenge_source import ChallengeSource
    from game.scenes.games.medal import Medal
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen

_NOTES = {
    "any": later("Switch any two cards. {seconds} seconds a round.", seconds=ANY.seconds),
    "adjacent": later(
        "Switch cards that share an edge. {seconds} seconds a round.", seconds=ADJACENT.seconds
    ),
    "slider": later("Slide whole rows and columns. {seconds} seconds a round.", seconds=SLIDER.seconds),
    "tournament": later("One round of each: Any-Switch, Adjacent-Switch and Slider."),
}


class AttackKind(DealtKind[SavedAttack, AttackRecord]):
    record = AttackRecord
    title, short_title = later("Poker Attack"), later("Attack")
    invitation = later("Race the clock")
    fan = "9d Tc Js"
    change_mode, choose_mode = later("Change level"), later("Choose the level")
    daily = Daily("tournament", ("♦", CORAL), lambda par: tr("best {score}", score=par), series=1)
    options = (
        Option(
            "level",
            later("Attack level"),
            TITLES,
            later("The level of your next game of Poker Attack."),
            "level",
            on_first_page=True,
        ),
        Option(
            "timed",
            later("Attack clock"),
            {True: later("Timed"), False: later("Untimed practice")},
            later("Untimed games stay out of the statistics and the Best Score lists."),
            "clock",
            by_ear=ByEar(False, later("No clock?"), later("Poker Attack can be played without its clock.")),
        ),
    )

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        pays = hand_pays(POINTS)
        return {
            key: Mode((str(TITLES[key]), str(SHORT_TITLES[key])), str(_NOTES[key]), pays) for key in MODES
        }

    def points(self) -> Mapping[str, Sequence[int]]:
        return {tr("Points"): POINTS}

    def next_mode(self, profile: Profile) -> str:
        level = profile.record(self.record).options.level
        return level if level in MODES else next(iter(MODES))

    def create(self, profile: Profile, mode: str, deal: int, day: datetime.date | None) -> SavedAttack:
        timed = profile.record(self.record).options.timed or day is not None
        return SavedAttack(mode=mode, deal=deal, day=day, timed=timed, rounds=[SavedRound()])

    def suits(self, profile: Profile, saved: SavedAttack, mode: str) -> bool:
        return (saved.mode, saved.timed) == (mode, profile.record(self.record).options.timed)

    def progress(self, saved: SavedAttack) -> str:
        return tr("round {round} of {rounds}", round=len(saved.rounds), rounds=ROUNDS)

    def best(self, record: AttackRecord, mode: str) -> str:
        if not (best := record.statistics_of(mode).best):
            return ""
        if best[0].assisted:
            return tr("Best {score}, assisted", score=number(best[0].score))
        return tr("Best score {score}", score=number(best[0].score))

    def daily_par(self, deal: int) -> Work[int]:
        from game.scenes.games.attack import advice

        total = 0
        for index in range(ROUNDS):
            yield index / ROUNDS
            total += advice.best_possible(deal_round(MODES[self.daily.mode], deal, index).dealt)
        return total

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.attack.statistics import pages

        return pages(context.profile.record(self.record))

    def open(self, context: "Context", start: Start) -> "Screen":
        from game.scenes.games.attack.play import AttackScreen

        return AttackScreen(context, self, start)

    def open_challenge(self, context: "Context", source: "ChallengeSource") -> "Screen":
        from game.scenes.games.attack.puzzle import PuzzleScreen

        return PuzzleScreen(context, self, source)

    def medals(self) -> Sequence["Medal"]:
        from game.scenes.games.attack.medals import MEDALS

        return MEDALS

    def advisor(self) -> "Advisor":
        from game.scenes.games.attack.answers import ADVISOR

        return ADVISOR
