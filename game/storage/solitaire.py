"""What is kept of Poker Solitaire: games in progress, high scores and statistics."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import field

from game.rules.cards import parse_cards
from game.rules.scoring import AMERICAN, TABLES
from game.rules.solitaire import MODES, Solitaire, move_text, parse_move
from game.rules.solitaire.duel import COMPUTER, DUEL, FRIEND, OPPONENTS, Duel, Side
from game.rules.solitaire.match import RIVAL_NUMBERS, Match
from game.storage.dealt import REMEMBERED_SCORES, DealtRecord, SavedGame
from game.storage.fields import Checked, Count, Name, append_bounded, count_one, require_known
from game.storage.record import Json, keep_latest, migrate_hand_counts, objects_at


def match_slot(rival: object, mode: object) -> str:
    """Return the key of a match among the games. Each rival has one for each score table."""
    return f"match-{rival}-{mode}"


@lru_cache(maxsize=8)  # each move and each listing of the modes asks again
def _replayed(mode: str, deal: int, top: str, moves: tuple[str, ...]) -> Solitaire:
    return MODES[mode].dealt(deal, parse_cards(top)).play_all(map(parse_move, moves))


@lru_cache(maxsize=2)
def _replayed_duel(first: Side, deal: int, top: str, moves: tuple[str, ...]) -> Duel:
    return Duel.dealt(AMERICAN, deal, parse_cards(top)).begun_by(first).play_all(map(parse_move, moves))


class SavedSolitaire(SavedGame, kw_only=True):
    moves: tuple[str, ...] = ()
    computer: Count | None = None  # the computer's score, once Computer Play has been counted
    rival: int | None = None
    rival_moves: tuple[str, ...] = ()
    # Only a Duel has these.
    opponent: str = COMPUTER
    columns_begin: bool = False
    undone: bool = False  # a card has just been taken back, and no other may be
    won_before: tuple[Count, Count] = (0, 0)  # games of this sitting, by rows and by columns

    def __post_init__(self) -> None:
        if self.installed:
            self.restore()
            require_known("opponent", self.opponent, OPPONENTS)
        if self.installed and self.rival is not None:
            require_known("rival", self.rival, RIVAL_NUMBERS)
            require_known("mode for a match", self.mode, TABLES)
            self.match()
            if len(self.rival_moves) != len(self.moves):
                raise ValueError("the rival has not made as many moves as the player")

    @property
    def slot(self) -> str:
        if self.mode == DUEL:
            return DUEL if self.opponent == COMPUTER else f"{DUEL}-{self.opponent}"
        return match_slot(self.rival, self.mode) if self.rival else super().slot

    @property
    def installed(self) -> bool:
        return self.mode in MODES or self.mode == DUEL

    @property
    def over(self) -> bool:
        return self.installed and self.restore().over

    @property
    def under_way(self) -> bool:
        by_computer = self.columns_begin and self.opponent != FRIEND
        return len(self.moves) > by_computer and not self.over

    @property
    def unfinished(self) -> bool:
        return self.under_way or (any(self.won_before) and not self.over)

    @property
    def sitting(self) -> tuple[int, int]:
        """The Duels that rows and columns have won in this sitting, with this one."""
        (rows, columns), winner = self.won_before, self.duel().winner
        return rows + (winner is Side.ROWS), columns + (winner is Side.COLUMNS)

    def stands_for(self, mode: str) -> bool:
        return super().stands_for(mode) and not self.rival

    def restore(self) -> Solitaire:
        return self.duel() if self.mode == DUEL else _replayed(self.mode, self.deal, self.top, self.moves)

    def duel(self) -> Duel:
        return _replayed_duel(Side(self.columns_begin), self.deal, self.top, self.moves)

    def match(self) -> Match | None:
        if self.rival is None:
            return None
        theirs = _replayed(self.mode, self.deal, self.top, self.rival_moves)
        return Match(self.rival, self.restore(), theirs, seen_before=self.assisted)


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
        if version < 3:
            _give_each_match_a_slot(data)

    def mend(self) -> Iterator[str]:
        yield from super().mend()
        for mode, tally in self.statistics.items():
            yield from keep_latest(tally.recent, REMEMBERED_SCORES, f"statistics.{mode}.recent")

    def statistics_of(self, mode: str) -> SolitaireStatistics:
        return self.statistics.get(mode) or SolitaireStatistics()

    def against(self, rival: int) -> HeadToHead:
        return self.rivals.get(str(rival)) or HeadToHead()

    def kept_for(self, mode: str) -> list[SavedSolitaire]:
        """Each opponent keeps a Duel. The open one comes first."""
        if mode != DUEL:
            return super().kept_for(mode)
        duels = [saved for saved in self.games.values() if saved.mode == DUEL]
        return sorted(duels, key=lambda saved: saved.slot != self.current)

    def matches_under_way(self) -> list[SavedSolitaire]:
        """Return the matches that are begun and not over, with the open one first."""
        matches = [saved for saved in self.games.values() if saved.rival and saved.under_way]
        return sorted(matches, key=lambda saved: saved.slot != self.current)

    def holds_a_match(self, slot: str) -> bool:
        """Return whether a new game in this slot would give up a match."""
        return any(saved.slot == slot for saved in self.matches_under_way())

    def give_up(self, slot: str) -> None:
        """If a match is under way in this slot, count it as lost and forget it."""
        if self.holds_a_match(slot):
            self.rivals.setdefault(str(self.games.pop(slot).rival), HeadToHead()).losses += 1

    def put(self, game: SavedSolitaire) -> None:
        if self.games.get(game.slot) is not game:
            self.give_up(game.slot)
        if game is self.replaced and game.mode == DUEL and game.slot in self.games:
            game.won_before = self.games[game.slot].sitting
        super().put(game)

    def update(self, saved: SavedSolitaire, played: Solitaire | Match) -> None:
        """Keep a move and any rival's answer. If that ended the game, count it, unless it is a Duel."""
        counted = saved.over
        game, match = (played.player, played) if isinstance(played, Match) else (played, None)
        saved.moves = tuple(map(move_text, game.moves))
        saved.rival_moves = tuple(map(move_text, match.theirs.moves)) if match else ()
        self.note_move(saved)
        if counted or not game.over or saved.mode == DUEL:
            return
        self.finished, score = saved, game.score
        if (match := saved.match()) and (match.won or match.lead <= 0):  # a seen deal wins nothing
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


def _give_each_match_a_slot(data: Json) -> None:
    """Move each match to its own slot. Before version 3, all matches shared the slot `match`."""
    for games in objects_at(data, "games"):
        for match in objects_at(games, "match"):
            slot = match_slot(match.get("rival"), match.get("mode"))
            games[slot] = games.pop("match")
            if data.get("current") == "match":
                data["current"] = slot
        for game in objects_at(data, "replaced"):
            if (
                game.get("rival")
                and games.setdefault(match_slot(game["rival"], game.get("mode")), game) is game
            ):
                data["replaced"] = None
