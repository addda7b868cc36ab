"""What is kept of Poker Solitaire: games in progress, high scores and statistics."""

from msgspec import field

from game.rules.cards import parse_cards
from game.rules.solitaire import CELLS, TABLES, Solitaire, score_lines
from game.storage.fields import Checked, Count, Name, append_bounded, count_one, require_known
from game.storage.shelf import REMEMBERED_SCORES, SavedGame, Shelf


class SavedSolitaire(SavedGame, kw_only=True):
    placements: tuple[int, ...] = ()
    computer: Count | None = None  # its score, once Computer Play has been counted

    def __post_init__(self) -> None:
        require_known("mode", self.mode, TABLES)
        self.restore()

    @property
    def over(self) -> bool:
        return len(self.placements) == CELLS

    @property
    def under_way(self) -> bool:
        return 0 < len(self.placements) < CELLS

    def restore(self) -> Solitaire:
        game = Solitaire.dealt(TABLES[self.mode], self.deal, parse_cards(self.top))
        for cell in self.placements:
            game = game.place(cell)
        return game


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
    statistics: dict[str, SolitaireStatistics] = field(default_factory=dict)

    def statistics_of(self, mode: str) -> SolitaireStatistics:
        return self.statistics.get(mode) or SolitaireStatistics()

    def update(self, saved: SavedSolitaire, game: Solitaire) -> None:
        """Keep a move, and count the game in the same breath if the move ended it."""
        counted = saved.over
        saved.placements = game.placements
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
            count_one(tally.hands, line.hand.label)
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
