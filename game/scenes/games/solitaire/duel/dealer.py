"""The dealer of Duels, who knows the opponent, who begins, and the count of the sitting."""

from game.rules.solitaire.duel import COMPUTER, DUEL, FRIEND, GENTLE, OPPONENTS
from game.scenes.games.solitaire.dealer import SolitaireDealer
from game.scenes.shell.navigation import Start
from game.storage.solitaire import SavedSolitaire


def flags_for(opponent: str) -> dict[str, int]:
    """Return the flags of a `Start` that asks for exactly this opponent."""
    return {"players": 2 if opponent == FRIEND else 1, "gentle": opponent == GENTLE}


def _asked_for(start: Start) -> tuple[str, ...]:
    """Return the opponents that `start` allows. A new game has the first."""
    if start.flags.get("players") == 2:
        return (FRIEND,)
    if "gentle" in start.flags:
        return (GENTLE if start.flags["gentle"] else COMPUTER,)
    return (COMPUTER, GENTLE) if "players" in start.flags else (COMPUTER, *OPPONENTS)


class DuelDealer(SolitaireDealer):
    def resumable(self, start: Start) -> SavedSolitaire | None:
        duels = [
            saved
            for saved in self.record.kept_for(DUEL)
            if saved.opponent in _asked_for(start)
            and not saved.over
            and self._has_the_cards_for(start, saved)
        ]
        return max(duels, key=lambda saved: saved.unfinished, default=None)

    def deal(self, start: Start) -> SavedSolitaire:
        saved, duels = super().deal(start._replace(mode=DUEL, flags={})), self.record.kept_for(DUEL)
        as_before = duels and not (start.mode or start.flags)
        saved.opponent = duels[0].opponent if as_before else _asked_for(start)[0]
        last = max(duels, key=lambda duel: duel.opponent == saved.opponent, default=None)
        saved.columns_begin = bool(last and not last.columns_begin and not (start.deal or start.daily))
        if start.deal and last and last.slot == saved.slot == self.record.current:
            saved.won_before = last.sitting  # a number was entered in the middle of a sitting
        return saved

    def like_this(self, deal: int | None) -> Start:
        return super().like_this(deal)._replace(flags=flags_for(self.saved.opponent))

    def new_game(self, deal: int | None = None) -> None:
        """Deal the next game of the sitting, or this one again."""
        saved = self.deal(self.like_this(deal))
        if deal:
            saved.columns_begin = self.saved.columns_begin
        saved.won_before = self.saved.sitting
        self._change_to(saved)
