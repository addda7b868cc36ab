"""What a move made, and the order in which the table tells it."""

from collections.abc import Iterator

from msgspec import Struct

from game.cues import Cue
from game.rules.hands import Hand
from game.rules.solitaire import COLUMNS, ROWS, Cell, Line, LineScore, Solitaire, score_lines
from game.rules.solitaire.match import Opponent
from game.ui.motion import NEWS, Beat
from game.ui.rivals import RIVALS
from game.ui.stories import LIGHT, WinSize, line_made, winning
from game.ui.words import sentence

LANDING, RIVAL_LANDING, SCORE = "landing", "rival landing", "score"

# By how many cells a move has: a card put aside, one placed, two switched.
_LANDINGS = ((10, Cue.RELEASE), (7, Cue.PLACE), (10, Cue.SWITCH))
_SIZES = (
    (Hand.ROYAL_FLUSH, WinSize.TOP),
    (Hand.FOUR_OF_A_KIND, WinSize.LARGE),
    (Hand.THREE_OF_A_KIND, WinSize.SMALL),
    (Hand.PAIR, WinSize.MONEY_BACK),
)


class Turn(Struct, frozen=True):
    """The table before and after the last move. The picture goes from one to the other."""

    before: Solitaire
    game: Solitaire
    origin: tuple[int, int] | None = None  # where the card that moved was, if not in a cell
    opponent_before: Opponent | None = None
    opponent: Opponent | None = None
    made: tuple[LineScore, ...] = ()  # the lines that it finished or bettered, the best first

    @property
    def cells(self) -> tuple[Cell, ...]:
        return () if self.before is self.game else self.game.moves[-1].cells

    @property
    def scoring(self) -> list[LineScore]:
        return [line for line in self.made if line.points]

    def then(
        self, game: Solitaire, origin: tuple[int, int] | None, opponent: Opponent | None = None
    ) -> "Turn":
        pairs = zip(score_lines(game.table, self.game.grid), score_lines(game.table, game.grid), strict=True)
        made = [new for old, new in pairs if new.finished and (not old.finished or new.points > old.points)]
        made.sort(key=lambda line: -line.points)
        return Turn(self.game, game, origin, self.opponent, opponent, tuple(made))


def line_names(line: Line) -> tuple[str, str]:
    """In full and in short."""
    if line in ROWS:
        return (f"Row {ROWS.index(line) + 1}",) * 2
    if line in COLUMNS:
        return f"Column {COLUMNS.index(line) + 1}", f"Col {COLUMNS.index(line) + 1}"
    return "Diagonal", "Diag."


def win_size(turn: Turn) -> WinSize:
    best = max(
        (line.hand for line in turn.scoring if turn.game.score > turn.before.score), default=Hand.NOTHING
    )
    return next((size for hand, size in _SIZES if best >= hand), WinSize.NONE)


def beats(turn: Turn, largest: WinSize = WinSize.TOP) -> Iterator[Beat]:
    """The card lands, each line is lit and its points fly, and only then comes the news."""
    scoring, size = turn.scoring, min(win_size(turn), largest)
    yield from _landings(turn)
    for line in scoring:
        yield from line_made(line.line, Cue.FLIP, None if line is scoring[-1] else 4)
    if turn.game.score != turn.before.score:
        yield Beat(SCORE, 12, next_in=0 if size else None, counts_from=turn.before.score)
    # No show waits for a press, since that press would place a card on a table that it hides.
    yield from winning(size, lasts=False) if size else [Beat(NEWS, 0)]


def last_beats(turn: Turn) -> Iterator[Beat]:
    """The same before the results. The total is theirs to tell, and only a royal flush gets its show."""
    if turn.cells:
        yield from _landings(turn)
        yield from (Beat((LIGHT, line.line), 16, Cue.FLIP, next_in=11) for line in turn.scoring)
        yield from winning(WinSize.TOP, lasts=False) if win_size(turn) is WinSize.TOP else [Beat("pause", 24)]
    yield Beat(SCORE, 0, counts_from=turn.before.score)


def _landings(turn: Turn) -> Iterator[Beat]:
    steps, cue = _LANDINGS[len(turn.cells)]
    yield Beat(LANDING, steps, cue)
    if turn.opponent:
        yield Beat(RIVAL_LANDING, 12, next_in=0 if turn.scoring else None)


def announcements(turn: Turn) -> tuple[str, ...]:
    """What a rival says, or else the news of any lines made: in full, then shorter."""
    if turn.opponent and (words := remark(turn)):
        said = f"{RIVALS[turn.opponent.number].name}: {words}"
        result = verdict(turn.game.score - turn.opponent.game.score)
        return (f"{result} · {said}", result) if turn.game.over else (said, words)
    if not turn.scoring:
        return tuple(f"{line_names(line.line)[0]}: no hand, no points" for line in turn.made[:1])
    best, *others = turn.scoring
    gain = f"{turn.game.score - turn.before.score:+}"
    where = f"{len(others) + 1} lines" if others else line_names(best.line)[0]
    names = sentence(", ".join(line.hand.label for line in turn.scoring))
    return f"{where}: {names} {gain}", f"{sentence(best.hand.label)} and more {gain}"


def verdict(lead: int) -> str:
    return "A draw" if not lead else f"You win by {lead}!" if lead > 0 else f"You lose by {-lead}"


def remark(turn: Turn) -> str:
    """What the rival says at the start, when the lead changes hands, and at the end."""
    if not (turn.opponent and turn.opponent_before):
        return ""
    rival, game = RIVALS[turn.opponent.number], turn.game
    lead, before = game.score - turn.opponent.game.score, turn.before.score - turn.opponent_before.game.score
    if game.over:
        lines = rival.lost if lead > 0 else rival.won if lead else ("Level! Once more?",)
    elif lead < 0 <= before or before <= 0 < lead:
        lines = rival.behind if lead > 0 else rival.ahead
    else:
        return "" if game.moves else str(rival.greeting)
    return str(lines[(game.cards[0] + game.placed) % len(lines)])
