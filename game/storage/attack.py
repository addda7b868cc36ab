"""What is kept of Poker Attack: games in progress, Best Score lists and statistics."""

import datetime
from collections.abc import Iterator
from functools import reduce
from typing import Annotated

from msgspec import Meta, field

from game.rules.attack import (
    MODES,
    MOST_SWITCHES,
    ROUNDS,
    STEPS_PER_SECOND,
    Attack,
    Phase,
    Round,
    apply_move,
    deal_round,
    is_legal,
    move_text,
    parse_move,
    row_hands,
    stars,
)
from game.rules.cards import parse_cards
from game.storage.daily import SERIES_STEP, former_daily_deal
from game.storage.dealt import REMEMBERED_SCORES, DealtRecord, SavedGame
from game.storage.fields import (
    LIST_PLACES,
    Checked,
    Count,
    Initials,
    Name,
    append_bounded,
    count_one,
)
from game.storage.record import Json, keep_latest, keep_ranked, migrate_hand_counts, objects_at

Percent = Annotated[int, Meta(ge=0, le=100)]

# While the cards are up, the saved clock runs ahead of the real one, so that a kill gives no time back.
_STEPS_BETWEEN_SAVES = 2 * STEPS_PER_SECOND
_STEPS_TO_WRITE = STEPS_PER_SECOND // 4  # the longest that a save takes to outlive a kill


class SavedRound(Checked, omit_defaults=True):
    moves: Annotated[list[str], Meta(max_length=MOST_SWITCHES)] = field(default_factory=list)
    steps: Count = 0
    best: Count | None = None  # the best possible score, once the finished round has been rated

    def replay(self, fresh: Round) -> Round:
        # Round.move copies the moves so far, which would make a long untimed round slow to load.
        moves = tuple(map(parse_move, self.moves))
        if not all(is_legal(fresh.level, move) for move in set(moves)):
            raise ValueError(f"a move is not one of {fresh.level.mode}")
        return Round(fresh.level, fresh.dealt, reduce(apply_move, moves, fresh.grid), moves, self.steps)


class SavedAttack(SavedGame, kw_only=True):
    rounds: Annotated[list[SavedRound], Meta(min_length=1, max_length=ROUNDS)]
    phase: Phase = "ready"
    timed: bool = True
    place_to_sign: Count | None = None  # in the Best Score list, while it waits for initials

    def __post_init__(self) -> None:
        if not self.installed:
            return
        on_last_round = len(self.rounds) == ROUNDS
        if self.phase == ("round-over" if on_last_round else "over"):
            raise ValueError(f"round {len(self.rounds)} cannot be {self.phase}")
        game = self.restore()
        if any(played.steps_left < 0 for played in game.rounds):
            raise ValueError("a round has run past its time")
        if game.phase == "paused" and not game.round.steps_left:
            raise ValueError("a round goes on with no time left")
        if game.phase == "ready" and (game.round.moves or game.round.steps_used):
            raise ValueError("a round was played before its start")

    @property
    def installed(self) -> bool:
        return self.mode in MODES

    @property
    def unfinished(self) -> bool:
        return self.under_way or self.place_to_sign is not None

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def under_way(self) -> bool:
        return not self.over and (self.phase != "ready" or len(self.rounds) > 1)

    def steps_until_due(self, game: Attack) -> int:
        """Return the steps left before the saved clock needs moving on. Below 0, a save is due."""
        return self.rounds[-1].steps - _steps_ahead(game, _STEPS_TO_WRITE)

    def restore(self) -> Attack:
        """Return the game as it was saved, except that a running round comes back paused."""
        mode = MODES[self.mode]
        rounds = []
        for index, saved in enumerate(self.rounds):
            fresh = deal_round(mode, self.deal, index, () if index else parse_cards(self.top))
            rounds.append(saved.replay(fresh))
        phase = "paused" if self.phase == "playing" else self.phase
        return Attack(mode, self.deal, tuple(rounds), phase, self.timed)


def _steps_ahead(game: Attack, ahead: int) -> int:
    """Return the steps used, and `ahead` more while the clock runs, but never the round's last step."""
    return game.round.steps_used + (min(ahead, game.round.steps_left - 1) if game.clock_runs else 0)


class BestScore(Checked, omit_defaults=True):
    initials: Initials
    score: Count
    switches: Count
    date: datetime.date
    assisted: bool = False

    @property
    def rank(self) -> tuple[int, int]:
        """The key that orders a list. Of two equal scores, the one with fewer switches ranks higher."""
        return self.score, -self.switches


class AttackStatistics(Checked):
    games: Count = 0
    rounds: Count = 0
    points: Count = 0
    switches: Count = 0
    stars: Count = 0
    hands: dict[Name, Count] = field(default_factory=dict)
    recent: list[Percent] = field(default_factory=list)  # each round's share of the best possible
    best: list[BestScore] = field(default_factory=list)

    def enter(self, entry: BestScore) -> int | None:
        """Put a game in the Best Score list, and return its place from 0 if it earns one."""
        place = sum(old.rank >= entry.rank for old in self.best)
        if place >= LIST_PLACES or not entry.score:
            return None
        self.best.insert(place, entry)
        del self.best[LIST_PLACES:]
        return place


class AttackOptions(Checked):
    level: Name = "any"
    timed: bool = True
    initials: Initials = "AAA"  # the initials that were last signed


class AttackRecord(DealtRecord[SavedAttack], kw_only=True):
    name = "attack"
    former_settings = ("level", "timed", "initials")
    options: AttackOptions = field(default_factory=AttackOptions)
    statistics: dict[Name, AttackStatistics] = field(default_factory=dict)

    @classmethod
    def migrate(cls, data: Json, version: int) -> None:
        super().migrate(data, version)
        if version < 2:
            migrate_hand_counts(data, "statistics.*.hands")
            for game in objects_at(data, "games.*", "replaced"):
                game["place_to_sign"] = game.pop("unsigned", None)
        if version < 3:
            _leave_the_dates_to_solitaire(data)

    def mend(self) -> Iterator[str]:
        yield from super().mend()
        for mode, tally in self.statistics.items():
            yield from keep_latest(tally.recent, REMEMBERED_SCORES, f"statistics.{mode}.recent")
            yield from keep_ranked(tally.best, lambda entry: entry.rank, f"statistics.{mode}.best")
        for slot, saved in self.games.items():
            if saved.place_to_sign is None or not saved.installed:
                continue
            entry, game = self.entry_to_sign(saved), saved.restore()
            if entry is None or game.phase != "over" or entry.rank != (game.score, -game.total_switches):
                saved.place_to_sign = None  # or the player would sign another game's entry
                yield f"games.{slot}.place_to_sign"

    def statistics_of(self, mode: str) -> AttackStatistics:
        return self.statistics.get(mode) or AttackStatistics()

    def update(self, saved: SavedAttack, game: Attack, initials: str, today: datetime.date) -> None:
        """Keep the game after each change, and count a round or a game that has just ended."""
        ended = game.round_is_over and saved.phase != game.phase
        if len(saved.rounds) < len(game.rounds):
            saved.rounds.append(SavedRound())
        kept = saved.rounds[-1]
        del kept.moves[len(game.round.moves) :]
        kept.moves += map(move_text, game.round.moves[len(kept.moves) :])
        kept.steps = _steps_ahead(game, _STEPS_BETWEEN_SAVES + _STEPS_TO_WRITE)
        saved.phase = game.phase
        if game.phase == "playing":
            self.note_move(saved)
        if not ended or not game.timed:
            return
        tally = self.statistics.setdefault(saved.mode, AttackStatistics())
        tally.rounds += 1
        tally.points += game.round.score
        tally.switches += len(game.round.moves)
        for hand in row_hands(game.round.grid):
            count_one(tally.hands, hand.key)
        if game.phase == "over":
            tally.games += 1
            self._close_signing(saved.mode)
            entry = BestScore(initials, game.score, game.total_switches, today, saved.assisted)
            saved.place_to_sign = tally.enter(entry)
            self.note_daily(saved, game.score)

    def rate(self, saved: SavedAttack, index: int, score: int, best: int) -> None:
        """Keep how a finished round compares with the best possible, once."""
        if saved.rounds[index].best is not None:
            return
        saved.rounds[index].best = best
        if saved.timed and not saved.assisted:
            tally = self.statistics.setdefault(saved.mode, AttackStatistics())
            tally.stars += stars(score, best)
            append_bounded(tally.recent, 100 * score // best if score < best else 100, REMEMBERED_SCORES)
        bests = [played.best for played in saved.rounds if played.best is not None]
        if len(bests) == ROUNDS:
            self.note_par(saved, sum(bests))

    def reset_statistics(self) -> None:
        self.statistics = {}
        for saved in self.games.values():
            saved.place_to_sign = None

    def entry_to_sign(self, saved: SavedAttack) -> BestScore | None:
        best, place = self.statistics_of(saved.mode).best, saved.place_to_sign
        return best[place] if place is not None and place < len(best) else None

    def _close_signing(self, mode: str) -> None:
        """Stop older games from waiting for initials, since a new entry moves their places in the list."""
        for other in self.games.values():
            if other.mode == mode:
                other.place_to_sign = None


def _leave_the_dates_to_solitaire(data: Json) -> None:
    """Give each daily game that is not begun Attack's own deal number.

    Before version 3, every game's daily deal was the date.
    """
    for game in objects_at(data, "games.*"):
        begun = game.get("phase", "ready") != "ready" or game.get("rounds") != [{}]
        if not begun and (deal := former_daily_deal(str(game.get("day")))):
            game["deal"] = deal + SERIES_STEP
    for results in objects_at(data, "daily"):
        for day, result in results.items():
            if isinstance(result, dict) and result.get("par") is None:
                result["deal"] = former_daily_deal(day)
