"""What is kept of Poker Solitaire: games in progress, high scores and statistics."""

from collections.abc import Iterator
from functools import reduce

from msgspec import field

from game.rules.cards import parse_cards
from game.rules.solitaire import CELLS, TABLES, Solitaire, move_text, parse_move, score_lines
from game.storage.fields import Checked, Count, Name, append_bounded, count_one
from game.storage.record import Json, keep_latest, migrate_hand_counts, objects_at
from game.storage.shelf import REMEMBERED_SCORES, SavedGame, Shelf


class SavedSolitaire(SavedGame, kw_only=True):
    moves: tuple[str, ...] = ()
    computer: Count | None = None  # its score, once Computer Play has been counted

    def __post_init__(self) -> None:
        if self.installed:
            self.restore()

    @property
    def installed(self) -> bool:
        return self.mode in TABLES

    @property
    def over(self) -> bool:
        return len(self.moves) == CELLS

    @property
    def under_way(self) -> bool:
        return bool(self.moves) and not self.over

    def restore(self) -> Solitaire:
        dealt = Solitaire.dealt(TABLES[self.mode], self.deal, parse_cards(self.top))
        return reduce(Solitaire.play, map(parse_move, self.moves), dealt)


class SolitaireStatistics(Checked):
    games: Count = 0
    points: Count = 0
    high: Count = 0
    high_unassisted: Count = 0
    wins: Count = 0  # against the computer
    draws: Count = 0
    losses: Count = 0
    hands: dict[Name, Count] = field(default_factory=dict)
    recent: list[Count] = field(default_factory=list)


class SolitaireRecord(Shelf[SavedSolitaire], kw_only=True):
    name = "solitaire"
    title = "Solitaire"
    statistics: dict[Name, SolitaireStatistics] = field(default_factory=dict)

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        if version < 2:
            migrate_hand_counts(data, "statistics.*.hands")
            for game in objects_at(data, "games.*", "replaced"):
                cells = game.pop("placements", [])
                game["moves"] = [f"place {cell!r}" for cell in cells] if isinstance(cells, list) else cells

    def mend(self) -> Iterator[str]:
        yield from super().mend()
        for mode, tally in self.statistics.items():
            yield from keep_latest(tally.recent, REMEMBERED_SCORES, f"statistics.{mode}.recent")

    def statistics_of(self, mode: str) -> SolitaireStatistics:
        return self.statistics.get(mode) or SolitaireStatistics()

    def update(self, saved: SavedSolitaire, game: Solitaire) -> None:
        """Keep a move, and count the game in the same breath if the move ended it."""
        counted = saved.over
        saved.moves = tuple(map(move_text, game.moves))
        self.note_move(saved)
        if counted or not game.over:
            return
        score = game.score
        tally = self.statistics.setdefault(saved.mode, SolitaireStatistics())
        tally.games += 1
        tally.points += score
        tally.high = max(tally.high, score)
        if not saved.assisted:
            tally.high_unassisted = max(tally.high_unassisted, score)
        for line in score_lines(game.table, game.grid):
            count_one(tally.hands, line.hand.key)
        append_bounded(tally.recent, score, REMEMBERED_SCORES)
        self.note_daily(saved, score)

    def reset_statistics(self) -> None:
        self.statistics = {}

    def count_computer(self, saved: SavedSolitaire, score: int, computer: int) -> None:
        """Enter a game in the record against the computer, once however often it is watched."""
        if saved.computer is not None:
            return
        saved.computer = computer
        tally = self.statistics.setdefault(saved.mode, SolitaireStatistics())
        tally.wins += score > computer
        tally.draws += score == computer
        tally.losses += score < computer
