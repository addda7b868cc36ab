"""What is kept of Poker Solitaire: games in progress, high scores and statistics."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import field

from game.rules.cards import parse_cards
from game.rules.scoring import TABLES
from game.rules.solitaire import MODES, Solitaire, move_text, parse_move
from game.rules.solitaire.match import RIVAL_NUMBERS, Match
from game.storage.dealt import REMEMBERED_SCORES, DealtRecord, SavedGame
from game.storage.fields import Checked, Count, Name, append_bounded, count_one, require_known
from game.storage.record import Json, keep_latest, migrate_hand_counts, objects_at

MATCH = "match"  # the slot of a match, which so replaces no other game


@lru_cache(maxsize=8)  # each move and each listing of the modes asks again
def _replayed(mode: str, deal: int, top: str, moves: tuple[str, ...]) -> Solitaire:
    return MODES[mode].dealt(deal, parse_cards(top)).play_all(map(parse_move, moves))


class SavedSolitaire(SavedGame, kw_only=True):
    moves: tuple[str, ...] = ()
    computer: Count | None = None  # its score, once Computer Play has been counted
    rival: int | None = None
    rival_moves: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.installed:
            self.restore()
        if self.installed and (match := self.match()):
            require_known("rival", match.rival, RIVAL_NUMBERS)
            require_known("mode for a match", self.mode, TABLES)
            if len(self.rival_moves) != len(self.moves):
                raise ValueError("the rival has not made as many moves as the player")

    @property
    def slot(self) -> str:
        return MATCH if self.rival else super().slot

    @property
    def installed(self) -> bool:
        return self.mode in MODES

    @property
    def over(self) -> bool:
        return self.installed and self.restore().over

    @property
    def under_way(self) -> bool:
        return bool(self.moves) and not self.over

    def stands_for(self, mode: str) -> bool:
        return super().stands_for(mode) and not self.rival

    def restore(self) -> Solitaire:
        return _replayed(self.mode, self.deal, self.top, self.moves)

    def match(self) -> Match | None:
        if self.rival is None:
            return None
        return Match(self.rival, self.restore(), _replayed(self.mode, self.deal, self.top, self.rival_moves))


class HeadToHead(Checked):
    """The record against one opponent."""

    wins: Count = 0
    draws: Count = 0
    losses: Count = 0

    def count(self, lead: int) -> None:
        self.wins += lead > 0
        self.draws += lead == 0
        self.losses += lead < 0


class SolitaireStatistics(HeadToHead):
    """The figures of one mode. Its wins, draws and losses are against Computer Play."""

    games: Count = 0
    points: Count = 0
    high: Count = 0
    high_unassisted: Count = 0
    hands: dict[Name, Count] = field(default_factory=dict)
    recent: list[Count] = field(default_factory=list)


class SolitaireRecord(DealtRecord[SavedSolitaire], kw_only=True):
    name = "solitaire"
    title = "Solitaire"
    statistics: dict[Name, SolitaireStatistics] = field(default_factory=dict)
    rivals: dict[Name, HeadToHead] = field(default_factory=dict)  # by number
    finished: SavedSolitaire | None = None  # the last game that ended, kept for Review

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        super().migrate(data, version)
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

    def against(self, rival: int) -> HeadToHead:
        return self.rivals.get(str(rival)) or HeadToHead()

    def update(self, saved: SavedSolitaire, played: Solitaire | Match) -> None:
        """Keep a move and any rival's answer. If that ended the game, count it in the statistics."""
        counted = saved.over
        game, match = (played.player, played) if isinstance(played, Match) else (played, None)
        saved.moves = tuple(map(move_text, game.moves))
        saved.rival_moves = tuple(map(move_text, match.theirs.moves)) if match else ()
        self.note_move(saved)
        if counted or not game.over:
            return
        self.finished, score = saved, game.score
        if match:
            self.rivals.setdefault(str(match.rival), HeadToHead()).count(match.lead)
        tally = self.statistics.setdefault(saved.mode, SolitaireStatistics())
        tally.games += 1
        tally.points += score
        tally.high = max(tally.high, score)
        if not saved.assisted:
            tally.high_unassisted = max(tally.high_unassisted, score)
        for line in game.lines:
            count_one(tally.hands, line.hand.key)
        append_bounded(tally.recent, score, REMEMBERED_SCORES)
        self.note_daily(saved, score)

    def reset_statistics(self) -> None:
        self.statistics, self.rivals = {}, {}

    def count_computer(self, saved: SavedSolitaire, score: int, computer: int) -> None:
        """Enter a game in the record against the computer, once however often it is watched."""
        if saved.computer is not None:
            return
        saved.computer = computer
        self.statistics.setdefault(saved.mode, SolitaireStatistics()).count(score - computer)
