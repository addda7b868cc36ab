"""Poker Solitaire, as the lobby and the command line see it."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.work import Work
from game.cues import Cue
from game.rules.grid import CELLS
from game.rules.scoring import AMERICAN, TABLES
from game.rules.solitaire import MODES
from game.rules.solitaire.duel import DUEL
from game.rules.solitaire.match import RIVAL_NUMBERS
from game.scenes.games.daily_kind import Daily
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.kind import Flag, Mode, Page, hand_pays
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.profile import Profile
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.ui.theme import CREAM
from game.words import later, number, tr

if TYPE_CHECKING:
    from game.scenes.games.answers import Advisor
    from game.scenes.games.challenge_source import ChallengeSource
    from game.scenes.games.medal import Medal
    from game.scenes.shell.context import Context
    from game.scenes.shell.screen import Screen

_OTHER_WAYS = later("Other ways to play")
_FAVOURITES = ("classic", "american", "shuffle", DUEL)
_NOTES = {
    "classic": later("Rows, columns and both diagonals score. A straight beats a full house."),
    "american": later("Rows and columns score, in the usual order of poker hands."),
    "english": later("Rows and columns score, by how hard each hand is to build here."),
    "waste": later("Throw away up to five cards that do not fit. American scoring."),
    "reserve": later("Up to five cards wait on a pile, whose top one you may play. American scoring."),
    "shuffle": later("All 25 cards are face up: switch them as you like. American scoring."),
    DUEL: later("Rows against columns on one grid, with a friend or the computer."),
}


class SolitaireKind(DealtKind[SavedSolitaire, SolitaireRecord]):
    record = SolitaireRecord
    title, short_title = later("Poker Solitaire"), later("Solitaire")
    invitation = later("Build hands in a grid")
    fan = "Kc Kd Ks"
    pays_preview = 45  # so that all the ways to play are in view
    flags = (
        Flag("rival", RIVAL_NUMBERS, "a Solitaire match with that rival, from 1 to 6", tuple(TABLES)),
        Flag("players", (1, 2), "a Solitaire Duel: 1 against the computer, or 2 friends", (DUEL,)),
    )
    daily = Daily("classic", ("♠", CREAM), lambda par: tr("computer {score}", score=par))

    def modes(self, data_dir: Path) -> Mapping[str, Mode]:
        from game.scenes.games.solitaire.words import mode_name

        tables = {key: mode.table for key, mode in MODES.items()} | {DUEL: AMERICAN}
        return {
            key: Mode(
                (mode_name(key),),
                str(_NOTES[key]),
                hand_pays(table.points),
                group=later("Scoring") if key in TABLES else _OTHER_WAYS,
                extra=key not in _FAVOURITES,
            )
            for key, table in tables.items()
        }

    def gives_up_a_match(self, context: "Context", start: Start) -> bool:
        from game.scenes.games.solitaire.dealer import SolitaireDealer

        if start.practice or "rival" not in start.flags:
            return False
        dealer = SolitaireDealer(context, self, practice=False, deal_out=lambda _: None, load=lambda: None)
        return not dealer.resumable(start) and dealer.record.holds_a_match(dealer.deal(start).slot)

    def start_mode(self, context: "Context", mode: str, practice: bool) -> None:
        if mode == DUEL:
            from game.scenes.games.solitaire.duel.opponents import OpponentsScreen

            context.stack.push(OpponentsScreen(context, self.name, practice))
        else:
            super().start_mode(context, mode, practice)

    def points(self) -> Mapping[str, Sequence[int]]:
        from game.scenes.games.solitaire.words import mode_name

        return {mode_name(key): table.points for key, table in TABLES.items()}

    def next_mode(self, profile: Profile) -> str:
        return last.mode if (last := profile.record(self.record).game) else next(iter(TABLES))

    def create(self, profile: Profile, mode: str, deal: int, day: datetime.date | None) -> SavedSolitaire:
        return SavedSolitaire(mode=mode, deal=deal, day=day)

    def progress(self, saved: SavedSolitaire) -> str:
        game = saved.restore()
        if game.card is None:
            return tr("{score} so far", score=game.score)
        if saved.rival:
            return tr("match, card {number}", number=game.placed + 1)
        return tr("card {number} of {cards}", number=game.placed + 1, cards=CELLS)

    def suits(self, profile: Profile, saved: SavedSolitaire, mode: str) -> bool:
        return not saved.rival

    def more_mode_rows(self, context: "Context", practice: bool) -> Iterator[Row]:
        note = tr("A match on the same cards, against one of six characters.")

        def choose() -> None:
            context.play(Cue.SELECT)
            self._list_rivals(context, practice)

        yield Row(
            "rival", tr("Play a rival"), choose, note=note, has_arrow=True, icon="rival", group=_OTHER_WAYS
        )

    def title_links(self, context: "Context") -> Iterator[Row]:
        choose, note = (
            partial(self._list_rivals, context, False),
            tr("Beat six characters at Poker Solitaire"),
        )
        yield Row("rival", tr("Rivals"), choose, note=note, icon="rival")

    def _list_rivals(self, context: "Context", practice: bool) -> None:
        from game.scenes.games.solitaire.rival_screens import RivalsScreen

        context.stack.push(RivalsScreen(context, self.name, practice))

    def best(self, record: SolitaireRecord, mode: str) -> str:
        high = record.statistics_of(mode).high
        return tr("High score {score}", score=number(high)) if high else ""

    def daily_par(self, deal: int) -> Work[int]:
        from game.scenes.games.solitaire import advice

        return advice.computer_score(MODES[self.daily.mode].dealt(deal))

    def statistics(self, context: "Context") -> Sequence[Page]:
        from game.scenes.games.solitaire.statistics import pages

        return pages(context.profile.record(self.record))

    def open(self, context: "Context", start: Start) -> "Screen":
        usual = None if start.daily or "rival" in start.flags else self.current_mode(context)
        if "players" in start.flags or (start.mode or usual) == DUEL:
            from game.scenes.games.solitaire.duel.play import DuelScreen

            return DuelScreen(context, self, start)
        from game.scenes.games.solitaire.play import SolitaireScreen

        return SolitaireScreen(context, self, start)

    def open_challenge(self, context: "Context", source: "ChallengeSource") -> "Screen":
        from game.scenes.games.solitaire.challenges import FinishScreen, MatchScreen

        return (MatchScreen if source.challenge.kind == "match" else FinishScreen)(context, self, source)

    def medals(self) -> Sequence["Medal"]:
        from game.scenes.games.solitaire.medals import MEDALS

        return MEDALS

    def advisor(self) -> "Advisor":
        from game.scenes.games.solitaire.answers import ADVISOR

        return ADVISOR
