"""Poker Attack: three timed rounds of rearranging 20 cards into four hands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, Self, TypeAlias, TypeVar

from msgspec import Struct

from game.rules.cards import Card
from game.rules.deals import numbered_deck, stacked
from game.rules.errors import IllegalMoveError, Refusal
from game.rules.hands import Hand, classify
from game.rules.notation import read_move

ROW_COUNT = 4
COLUMN_COUNT = 5
CELLS = ROW_COUNT * COLUMN_COUNT
ROUNDS = 3
STEPS_PER_SECOND = 60
MOST_SWITCHES = 9999  # keeps the save of an untimed round bounded
POINTS = (0, 10, 30, 40, 50, 60, 70, 100, 250, 500)  # indexed by Hand
STAR_PERCENTS = (50, 75, 100)  # the share of the best possible score that each star takes

Move: TypeAlias = tuple[Literal["switch"], int, int] | tuple[Literal["row", "column"], int]
Phase: TypeAlias = Literal["ready", "playing", "paused", "round-over", "over"]
_Item = TypeVar("_Item")


class Level(Struct, frozen=True):
    mode: str
    seconds: int


ANY = Level("any", 90)
ADJACENT = Level("adjacent", 120)
SLIDER = Level("slider", 180)
LEVELS = {level.mode: level for level in (ANY, ADJACENT, SLIDER)}


class AttackMode(Struct, frozen=True):
    mode: str
    levels: tuple[Level, ...]  # one for each round


MODES = {level.mode: AttackMode(level.mode, (level,) * ROUNDS) for level in LEVELS.values()}
MODES["tournament"] = AttackMode("tournament", (ANY, ADJACENT, SLIDER))


def are_neighbours(first: int, second: int) -> bool:
    (row, column), (other_row, other_column) = divmod(first, COLUMN_COUNT), divmod(second, COLUMN_COUNT)
    return abs(row - other_row) + abs(column - other_column) == 1


def move_text(move: Move) -> str:
    """Write a move as the save file does: `switch 3 11`, `row 2`."""
    return " ".join(map(str, move))


def parse_move(text: str) -> Move:
    match read_move(text):
        case "switch", (first, second):
            return "switch", first, second
        case "row", (index,):
            return "row", index
        case "column", (index,):
            return "column", index
    raise IllegalMoveError(f"there is no move {text!r}")


def is_legal(level: Level, move: Move) -> bool:
    match move:
        case ("switch", first, second):
            on_grid = first != second and 0 <= first < CELLS and 0 <= second < CELLS
            return on_grid and (level == ANY or (level == ADJACENT and are_neighbours(first, second)))
        case (kind, index):
            return level == SLIDER and 0 <= index < (ROW_COUNT if kind == "row" else COLUMN_COUNT)


def moved_cells(move: Move) -> tuple[int, ...]:
    """Return the cells of a move. Each one's card goes to the next, and the last one's to the first."""
    if move[0] == "switch":
        return move[1:]
    if move[0] == "row":
        return tuple(range(move[1] * COLUMN_COUNT, (move[1] + 1) * COLUMN_COUNT))
    return tuple(range(move[1], CELLS, COLUMN_COUNT))


def apply_move(grid: Sequence[_Item], move: Move) -> tuple[_Item, ...]:
    cells = moved_cells(move)
    moved = list(grid)
    for index, cell in enumerate(cells):
        moved[cell] = grid[cells[index - 1]]
    return tuple(moved)


def rows_of(grid: Sequence[_Item]) -> list[tuple[_Item, ...]]:
    return [tuple(grid[start : start + COLUMN_COUNT]) for start in range(0, CELLS, COLUMN_COUNT)]


def row_hands(grid: Sequence[Card]) -> list[Hand]:
    return [classify(row) for row in rows_of(grid)]


def score_grid(grid: Sequence[Card]) -> int:
    return sum(POINTS[hand] for hand in row_hands(grid))


_cached_score = lru_cache(maxsize=8)(score_grid)  # cached, since each frame and each medal asks again


def stars(score: int, best: int) -> int:
    return sum(100 * score >= percent * best for percent in STAR_PERCENTS)


class Round(NamedTuple):
    level: Level
    dealt: tuple[Card, ...]
    grid: tuple[Card, ...]
    moves: tuple[Move, ...] = ()
    steps_used: int = 0

    @property
    def score(self) -> int:
        return _cached_score(self.grid)

    @property
    def steps_left(self) -> int:
        return self.level.seconds * STEPS_PER_SECOND - self.steps_used

    def move(self, move: Move) -> Self:
        if not is_legal(self.level, move):
            raise IllegalMoveError(f"{self.level.mode} has no move {move_text(move)}")
        if len(self.moves) >= MOST_SWITCHES:
            raise IllegalMoveError(
                f"a round has {MOST_SWITCHES} switches at most", Refusal.TOO_MANY_MOVES, MOST_SWITCHES
            )
        return self._replace(grid=apply_move(self.grid, move), moves=(*self.moves, move))

    def undo(self) -> Self:
        """Take back the last move and its count, but none of the time."""
        if not self.moves:
            raise IllegalMoveError("nothing to undo yet", Refusal.NOTHING_TO_UNDO)
        came_from = apply_move(range(CELLS), self.moves[-1])
        grid = tuple(self.grid[came_from.index(cell)] for cell in range(CELLS))
        return self._replace(grid=grid, moves=self.moves[:-1])


def deal_round(mode: AttackMode, deal: int, index: int, top: Sequence[Card] = ()) -> Round:
    cards = stacked(top, numbered_deck(deal, index))[:CELLS]
    return Round(mode.levels[index], cards, cards)


class Attack(NamedTuple):
    mode: AttackMode
    deal: int
    rounds: tuple[Round, ...]  # those dealt so far; the last is being played
    phase: Phase = "ready"
    timed: bool = True

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def face_up(self) -> tuple[Card, ...] | None:
        """The cards of the round, or None while they are hidden."""
        return None if self.phase in ("ready", "paused") else self.round.grid

    @property
    def clock_runs(self) -> bool:
        return self.phase == "playing" and self.timed

    @property
    def round_is_over(self) -> bool:
        return self.phase in ("round-over", "over")

    @property
    def finished_rounds(self) -> tuple[Round, ...]:
        return self.rounds if self.round_is_over else self.rounds[:-1]

    @property
    def score(self) -> int:
        return sum(finished.score for finished in self.finished_rounds)

    @property
    def total_switches(self) -> int:
        return sum(len(played.moves) for played in self.rounds)

    def start(self) -> Self:
        """Start the round, or resume it."""
        self._expect("ready", "paused")
        return self._replace(phase="playing")

    def pause(self) -> Self:
        self._expect("playing")
        return self._replace(phase="paused")

    def move(self, move: Move) -> Self:
        return self.with_round(self.round.move(move))

    def with_round(self, played: Round) -> Self:
        """Return the game with its present round replaced, after a move or an undo."""
        self._expect("playing")
        return self._replace(rounds=(*self.rounds[:-1], played))

    def tick(self) -> Self:
        """Let one step of the clock pass, if it is running."""
        if not self.clock_runs:
            return self
        # Spelt out, since `_replace` sixty times a second is over a tenth of what a running clock costs.
        now = self.round
        later = Round(now.level, now.dealt, now.grid, now.moves, now.steps_used + 1)
        ticked = type(self)(self.mode, self.deal, (*self.rounds[:-1], later), self.phase, self.timed)
        return ticked if later.steps_left > 0 else ticked.finish_round()

    def finish_round(self) -> Self:
        self._expect("playing")
        return self._replace(phase="over" if len(self.rounds) == ROUNDS else "round-over")

    def next_round(self) -> Self:
        self._expect("round-over")
        dealt = deal_round(self.mode, self.deal, len(self.rounds))
        return self._replace(rounds=(*self.rounds, dealt), phase="ready")

    def _expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise IllegalMoveError(f"not possible while the round is {self.phase}")
