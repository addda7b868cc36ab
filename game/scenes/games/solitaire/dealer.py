"""Solitaire's dealer, who also deals matches."""

from collections.abc import Iterator

from game.rules.scoring import TABLES
from game.rules.solitaire.duel import DUEL
from game.scenes.games.dealer import Dealer
from game.scenes.games.solitaire.words import counts_as_a_loss
from game.scenes.shell.navigation import Start
from game.scenes.shell.rows import Row
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.words import tr


class SolitaireDealer(Dealer[SavedSolitaire, SolitaireRecord]):
    def resumable(self, start: Start) -> SavedSolitaire | None:
        if not (rival := start.flags.get("rival")):
            return super().resumable(start)
        matches = (
            match for match in self.record.matches_under_way() if self._has_the_cards_for(start, match)
        )
        return next(
            (match for match in matches if match.rival == rival and start.mode in (None, match.mode)), None
        )

    def deal(self, start: Start) -> SavedSolitaire:
        saved = super().deal(start)
        if rival := start.flags.get("rival"):
            saved.rival, saved.day = rival, None
            saved.mode = saved.mode if saved.mode in TABLES else next(iter(TABLES))
        return saved

    def like_this(self, deal: int | None) -> Start:
        return super().like_this(deal)._replace(flags={"rival": self.saved.rival} if self.saved.rival else {})

    def new_game(self, deal: int | None = None) -> None:
        """Deal a game. With no deal number it has no rival, and any open match is given up."""
        left = self.saved.slot
        super().new_game(deal)
        if self.saved.slot != left:
            self.record.give_up(left)

    def reload(self) -> bool:
        game = self.record.game
        if self.saved.rival and self.saved.slot not in self.record.games and game and game.mode != DUEL:
            self.saved = game  # another copy of the game has given the match up
            self._load()
            return True
        return super().reload()

    def menu_rows(self) -> Iterator[Row]:
        for row in super().menu_rows():
            last = self.record.restorable if row.id == "restore" else None
            if self.record.holds_a_match((last or self.saved).slot) and not self._practice_record:
                yield row._replace(value=counts_as_a_loss())
            else:
                yield row._replace(value=tr("No rival")) if self.saved.rival and row.id == "new" else row

    def _change_to(self, saved: SavedSolitaire) -> None:
        if (saved.mode == DUEL) == (self.saved.mode == DUEL):
            super()._change_to(saved)
        else:  # a Duel has a screen of its own
            self.record.put(saved)
            self._context.go.play(self._kind.name, Start())

    def rematch(self) -> None:
        """Deal another match with the same rival. New game, by contrast, leaves the rival."""
        self._change_to(self.deal(self.like_this(None)))
