"""What the top strip says during a run."""

from game.rules.grid import Cell
from game.rules.run.board import Board, Move
from game.rules.run.effects import Power
from game.rules.run.game import Run
from game.rules.run.rooms import ROOMS
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.words import cell_name, move_news
from game.scenes.games.run.offers import offer_id
from game.scenes.shell.feedback import Feedback
from game.ui.fitting import fitting
from game.ui.focus import Target
from game.ui.theme import CREAM, MINT
from game.words import number, plural, tr
from game.words.cards import card_label
from game.words.charms import charm_name, rule_sentence


def heading(run: Run, deal: str, assisted: bool) -> tuple[str, tuple[str, ...]]:
    """Return the left end of the strip, and wordings for its right end."""
    room = tr("Room {number} of {rooms}", number=run.room, rooms=ROOMS)
    level = (
        tr("Level {level}, assisted", level=run.level) if assisted else tr("Level {level}", level=run.level)
    )
    details = (tr("{mode}, {deal}", mode=level, deal=deal), level)
    if run.phase == "pick":
        details = (tr("{mode}, {deal}", mode=tr("Choose a charm"), deal=deal), tr("Choose a charm"))
    return room if run.room <= ROOMS else tr("Room {number}", number=run.room), details


def standing(run: Run, width: int) -> str:
    """Say what matters most on a grid that has just come into view."""
    if run.board and run.board.can_use(Power.SWITCH):
        return _switches(run.board)
    return fitting(
        (rule_sentence(run.rule.id, run.level), tr("Target {score}", score=number(run.target))), width
    )


def tell_move(feedback: Feedback, run: Run, last: LastMove[Board], move: Move) -> None:
    """Say what a move did or, if it did nothing much, teach a new player the next thing."""
    before, board = last.before, last.after
    if board.can_use(Power.SWITCH):
        feedback.say(_switches(board), MINT)
    elif isinstance(move, Power) and before.card is not None and board.card is not None:
        old, new = card_label(before.card), card_label(board.card)
        wild = tr("{card} is wild: it stands for any card", card=new)
        feedback.say(wild if move is Power.WILD else tr("{new} in place of {old}", new=new, old=old), CREAM)
    elif run.phase == "play":
        feedback.show(fitting(move_news(last), feedback.width))
        feedback.tip("run-lines", tr("Each row, column and diagonal is a hand"))
        if any(map(board.can_use, board.rules.uses)):
            feedback.tip("run-power", tr("A charm with a number is a button: try it"))
        feedback.tip("lines", tr("A line scores when its fifth card lands"))
        feedback.tip("run-target", tr("Fill the grid, and score {target} to pass", target=number(run.target)))
        feedback.tip("run-rules", tr("Rules shows your charms and the points"))


def ribbon(run: Run, opened_a_level: bool) -> str:
    if opened_a_level and run.room == ROOMS:
        return tr("Level {level} is open", level=run.level + 1)
    return tr("You won the run") if run.passed and run.room == ROOMS else ""


def hint_words(run: Run, cells: tuple[Cell, ...], target: Target | None) -> str:
    if len(cells) == 2 and run.board:
        first, second = (card_label(run.board.grid[cell] or 0) for cell in cells)
        return tr("Hint: switch {first} and {second}", first=first, second=second)
    names = {offer_id(index): charm_name(held.id) for index, held in enumerate(run.offer)}
    move = cell_name(cells[0]) if cells else names.get(target.id, target.prompt) if target else ""
    return tr("Hint: {move}", move=move)


def _switches(board: Board) -> str:
    left = board.uses_left(Power.SWITCH)
    return plural("Switch two cards: {count} switch left", "Switch two cards: {count} switches left", left)
