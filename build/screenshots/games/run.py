"""Poker Run in the pictures and the layout checks."""

from collections.abc import Iterator

from build.player import Player
from build.screenshots.history import MANY
from game.advice.run.moves import best_move
from game.rules.run.charms import CHARMS, STRONGEST
from game.rules.run.effects import Past
from game.rules.run.game import Run
from game.rules.run.ruleset import Held
from game.scenes.shell.navigation import Start
from game.storage.run import MODES, BestRun, RunRecord, RunStatistics, SavedRun

_SIX = (
    Held("scissors", 2),
    Held("kite", 3),
    Held("spyglass"),
    Held("beanstalk"),
    Held("jester"),
    Held("gloves"),
)
_WORDIEST = tuple(Held(key, STRONGEST - 1) for key in list(CHARMS)[-13:])
_PAST = Past(5, (9, 14, 8, 5, 9, 2, 3, 1, 0, 0))
_SCORES = (610, 1140, 1870, 2950, 6400)


def put(player: Player, run: Run) -> None:
    """Open this run, as if it had been saved."""
    player.context.go.title()
    saved = SavedRun(mode=f"level-{run.level}", deal=run.deal)
    saved.keep(run)
    record = player.context.profile.record(RunRecord)
    record.games.pop(saved.slot, None)
    record.put(saved)
    player.context.go.play("run", Start())


def played(run: Run, empty: int) -> Run:
    """Play on by the hint until so many cells are left."""
    while run.board and run.board.grid.count(None) > empty:
        run = run.play(best_move(run.board))
    return run


def tour(player: Player) -> Iterator[str]:
    put(player, Run(7))
    yield "run-pick"
    player.press("select")
    yield "run-start"
    put(player, played(Run(7).choose(0), 0))
    yield "run-passed"
    player.press("go")
    yield "run-improve"
    last = Run(11, room=6, hearts=2, charms=_SIX, past=_PAST, scores=_SCORES).deal_grid()
    put(player, played(last, 7))
    yield "run"
    player.choose("rules")
    yield "run-rules"
    put(player, played(last, 0))
    yield "run-switch"
    player.press("go")
    yield "run-won"
    player.press("go")
    yield "run-improve-five"
    far = Run(5, level=5, room=13, hearts=2, charms=_WORDIEST, past=_PAST, scores=(MANY,) * 12)
    put(player, far)
    yield "run-far-pick"
    put(player, far._replace(phase="improve", passed=True, board=played(far.deal_grid(), 0).board))
    yield "run-far-improve"
    put(player, played(far.deal_grid(), 0))
    yield "run-far"
    player.press("go")
    yield "run-missed"
    put(player, played(far._replace(hearts=1).deal_grid(), 0))
    player.press("go")
    yield "run-over"


def stories(player: Player) -> Iterator[str]:
    last = played(Run(15, room=6, charms=_SIX[:4], past=_PAST, scores=_SCORES).deal_grid(), 1)
    put(player, last)
    player.press("select")
    yield "run-tally"
    put(player, played(Run(7).choose(0), 1))
    player.press("select")
    yield "run-room"


def season(record: RunRecord) -> None:
    record.levels_won, record.won_with = 1, [held.id for held in _SIX]
    record.statistics["level-1"] = RunStatistics(9, 2, 11_480, BestRun(7, 24_450, dict(_SIX)))


def exaggerate(record: RunRecord) -> None:
    for mode in MODES:
        record.statistics[mode] = RunStatistics(MANY, MANY, MANY, BestRun(12, MANY, dict(_WORDIEST), True))
