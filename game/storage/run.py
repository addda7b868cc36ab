"""What is kept of Poker Run: runs in progress, the open levels, and each level's best.

A run is saved as it stands, and not as its moves, so that it still opens after a charm has been changed.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta, field

from game.rules.bits import bit_set, members
from game.rules.cards import card_name, card_names, check_cards, parse_card, parse_cards
from game.rules.grid import CELLS, Grid
from game.rules.hands import Hand
from game.storage.dealt import DealtRecord, SavedGame
from game.storage.fields import Checked, Count, Name
from game.storage.record import keep_latest

if TYPE_CHECKING:
    from game.rules.run.board import Board
    from game.rules.run.game import Run

MODES = {f"level-{level}": level for level in range(1, 6)}
_EMPTY = "."
_MOST_CHARMS = 200

# Each charm's strength, by its id.
Charms = Annotated[dict[Name, Annotated[int, Meta(ge=1, le=99)]], Meta(max_length=_MOST_CHARMS)]
Room = Annotated[int, Meta(ge=1, le=99)]


class SavedBoard(Checked, omit_defaults=True):
    grid: str  # row by row, with a dot for an empty cell
    stock: str  # the card in hand, and then the rest of the deck
    # The order in which the finished lines were scored.
    order: Annotated[tuple[int, ...], Meta(max_length=12)] = ()
    wild: str = ""
    used: Annotated[tuple[Name, ...], Meta(max_length=_MOST_CHARMS)] = ()  # the powers that have been used
    last: str = ""  # the card that was last placed

    def __post_init__(self) -> None:
        cells, stock = self.cells, parse_cards(self.stock)
        check_cards([*(card for card in cells if card is not None), *stock])
        parse_cards(self.wild), parse_cards(self.last)
        if len(cells) != CELLS or len(stock) < cells.count(None):
            raise ValueError("the grid cannot be filled")

    @property
    def cells(self) -> Grid:
        return tuple(None if word == _EMPTY else parse_card(word) for word in self.grid.split())


class SavedRun(SavedGame, kw_only=True):
    phase: Literal["pick", "play", "room-over", "improve", "over"] = "pick"
    room: Room = 1
    hearts: Annotated[int, Meta(ge=0, le=3)] = 3
    charms: Charms = field(default_factory=dict)
    made: dict[Name, Count] = field(default_factory=dict)  # hands on earlier grids
    board: SavedBoard | None = None
    passed: bool = False
    scores: Annotated[tuple[Count, ...], Meta(max_length=99)] = ()

    def __post_init__(self) -> None:
        parse_cards(self.top)
        if (self.board is None) != (self.phase == "pick") or (self.hearts == 0) != self.over:
            raise ValueError(f"the run cannot be in the phase {self.phase}")

    @property
    def installed(self) -> bool:
        return self.mode in MODES

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def under_way(self) -> bool:
        return bool(self.charms) and not self.over

    def restore(self) -> "Run":
        """Return the run under today's rules. Any charm that the game no longer has is left out."""
        from game.rules.run.charms import CHARMS, STRONGEST
        from game.rules.run.effects import Past
        from game.rules.run.game import Run
        from game.rules.run.ruleset import Held

        charms = tuple(Held(key, min(n, STRONGEST)) for key, n in self.charms.items() if key in CHARMS)
        past = Past(self.room - 1, tuple(self.made.get(hand.key, 0) for hand in Hand))
        run = Run(
            self.deal, MODES[self.mode], self.phase, self.room, self.hearts, charms, past, None, self.passed,
            self.scores, parse_cards(self.top),
        )  # fmt: skip
        return run._replace(board=_restored_board(self.board, run) if self.board else None).settled()

    def keep(self, run: "Run") -> None:
        self.phase, self.room, self.hearts, self.charms = run.phase, run.room, run.hearts, dict(run.charms)
        self.made = {hand.key: count for hand, count in zip(Hand, run.past.in_run, strict=True) if count}
        self.board, self.passed, self.scores = run.board and _saved_board(run.board), run.passed, run.scores


def _restored_board(saved: SavedBoard, run: "Run") -> "Board":
    from game.rules.run.board import Board
    from game.rules.run.effects import Power
    from game.rules.run.ruleset import LINES

    grid, used = saved.cells, tuple(Power(power) for power in saved.used if power in list(Power))
    last, wild = next(iter(parse_cards(saved.last)), None), bit_set(parse_cards(saved.wild))
    board = Board(run.rules, run.past, parse_cards(saved.stock), grid, (), wild, used, last)
    full = [index for index, line in enumerate(LINES) if None not in [grid[cell] for cell in line]]
    full.sort(key=lambda index: saved.order.index(index) if index in saved.order else len(LINES))
    return board.scoring([LINES[index] for index in full])._replace(declined=run.phase != "play")


def _saved_board(board: "Board") -> SavedBoard:
    from game.rules.run.ruleset import LINES

    return SavedBoard(
        " ".join(_EMPTY if card is None else card_name(card) for card in board.grid),
        card_names(board.stock),
        tuple(LINES.index(scored.line) for scored in board.finished),
        card_names(members(board.wild)),
        tuple(map(str, board.used)),
        "" if board.last is None else card_name(board.last),
    )


class BestRun(Checked, omit_defaults=True):
    rooms: Count  # the rooms that were won
    total: Count
    charms: Charms = field(default_factory=dict)
    assisted: bool = False


class RunStatistics(Checked, omit_defaults=True):
    """The statistics of one level."""

    runs: Count = 0
    wins: Count = 0
    best_grid: Count = 0
    best: BestRun | None = None


class RunRecord(DealtRecord[SavedRun], kw_only=True):
    name = "run"

    statistics: dict[Name, RunStatistics] = field(default_factory=dict)
    levels_won: Annotated[int, Meta(ge=0, le=99)] = 0  # the highest that was won unassisted
    won_with: list[Name] = field(default_factory=list)  # the charms that a run has been won with
    won_with_unassisted: list[Name] = field(default_factory=list)
    best_unassisted_grid: Count = 0

    def is_open(self, mode: str) -> bool:
        return MODES[mode] <= self.levels_won + 1

    def has_shown(self, deal: int) -> bool:
        """Return False: a run has shuffles of its own, so it shows no other game's cards."""
        return False

    def statistics_of(self, mode: str) -> RunStatistics:
        return self.statistics.get(mode) or RunStatistics()

    def update(self, saved: SavedRun, before: "Run", run: "Run") -> None:
        """Keep a move, and count whatever it ended in the same save."""
        saved.keep(run)
        self.note_move(saved)
        tally = self.statistics.setdefault(saved.mode, RunStatistics())
        tally.runs += not before.charms
        if before.phase != "play" or run.phase == "play":
            return
        tally.best_grid = max(tally.best_grid, run.score)
        self.best_unassisted_grid = max(self.best_unassisted_grid, 0 if saved.assisted else run.score)
        is_best = not tally.best or (run.rooms_won, run.total) > (tally.best.rooms, tally.best.total)
        if is_best and (run.passed or saved.over):  # the next try replaces a missed room's score
            tally.best = BestRun(run.rooms_won, run.total, dict(run.charms), saved.assisted)
        if run.won and not before.won:
            self._count_win(saved, tally)
        if run.won or saved.over:
            self.note_daily(saved, run.total)

    def _count_win(self, saved: SavedRun, tally: RunStatistics) -> None:
        tally.wins += 1
        self.won_with = list(dict.fromkeys([*self.won_with, *saved.charms]))
        if not saved.assisted:
            self.levels_won = max(self.levels_won, MODES[saved.mode])
            self.won_with_unassisted = list(dict.fromkeys([*self.won_with_unassisted, *saved.charms]))

    def mend(self) -> Iterator[str]:
        yield from super().mend()
        yield from keep_latest(self.won_with, _MOST_CHARMS, "won_with")
        yield from keep_latest(self.won_with_unassisted, _MOST_CHARMS, "won_with_unassisted")

    def reset_statistics(self) -> None:
        self.statistics = {}
