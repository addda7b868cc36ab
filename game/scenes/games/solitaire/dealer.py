"""Solitaire's dealer, who also deals matches."""

from collections.abc import Iterator

from game.rules.scoring import TABLES
from game.scenes.games.dealer import Dealer
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.screen import GameScreen
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.solitaire import MATCH, SavedSolitaire, SolitaireRecord
from game.words import tr


class SolitaireDealer(Dealer[SavedSolitaire, SolitaireRecord]):
    def __init__(self, screen: GameScreen, kind: DealtKind[SavedSolitaire, SolitaireRecord]) -> None:
        super().__init__(screen.context, kind, screen.practice, screen.deal_out, screen.load)

    def resumable(self, start: Start) -> SavedSolitaire | None:
        if not (rival := start.flags.get("rival")):
            return super().resumable(start)
        match = None if start.deal or start.daily else self.record.games.get(MATCH)
        wanted = match and match.under_way and match.rival == rival and start.mode in (None, match.mode)
        return match if wanted else None

    def deal(self, start: Start) -> SavedSolitaire:
        saved = super().deal(start)
        if rival := start.flags.get("rival"):
            saved.rival, saved.day = rival, None
            saved.mode = saved.mode if saved.mode in TABLES else next(iter(TABLES))
        return saved

    def like_this(self, deal: int | None) -> Start:
        return super().like_this(deal)._replace(flags={"rival": self.saved.rival} if self.saved.rival else {})

    def menu_rows(self) -> Iterator[Row]:
        for row in super().menu_rows():
            yield row._replace(value=tr("No rival")) if self.saved.rival and row.id == "new" else row

    def rematch(self) -> None:
        """Deal another match with the same rival. New game, by contrast, leaves the rival."""
        self._change_to(self.deal(self.like_this(None)))
