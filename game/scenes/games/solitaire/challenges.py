"""The Circuit's finishes and matches, on Solitaire's table."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from pygame import Rect

from game.rules.circuit.challenge import Challenge
from game.rules.circuit.finish import Finish
from game.rules.circuit.match import Match
from game.rules.hands import Hand
from game.rules.solitaire import move_text, parse_move
from game.rules.solitaire.match import Opponent
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button
from game.scenes.games.challenge.screen import ChallengeScreen
from game.scenes.games.challenge_source import ChallengeSource
from game.scenes.games.kind import GameKind
from game.scenes.games.solitaire import stories
from game.scenes.games.solitaire.board import draw_points
from game.scenes.games.solitaire.coming import draw_coming
from game.scenes.games.solitaire.ending import result_lines
from game.scenes.games.solitaire.layout import Needs, Panel, arrange
from game.scenes.games.solitaire.table import SHORTCUTS, Table
from game.scenes.shell.context import Context
from game.ui.focus import Target
from game.ui.layout import REST, columns, rows
from game.ui.motion import NEWS
from game.ui.painter import Painter
from game.ui.results import Measure, Results
from game.ui.rivals import RIVALS
from game.ui.theme import SMALLEST_TARGET
from game.ui.widgets import draw_button
from game.words.numbers import star_row

_COMING_HEIGHT = 66  # of eight cards in the narrowest column


def _described(attempt: Finish | Match, table: Table) -> dict[str, object]:
    return {"deal": attempt.deal, "high": 0, "computer": None, "assisted": attempt.hinted, **table.describe()}


def _next_mark(challenge: Challenge, reached: int) -> tuple[str, int] | None:
    """The next stars to be won, and what they take."""
    marks = enumerate(challenge.marks, 1)
    return next((("★" * stars, mark) for stars, mark in marks if reached < mark), None)


class FinishScreen(ChallengeScreen[Finish]):
    rules = Finish
    shortcuts = SHORTCUTS

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source)
        self.board_input = self.table = Table(self, self._moved)
        self.show_game()

    def lay_out(self) -> None:
        self.table.lay_out(self.attempt.game)
        self._shows_points = False

    def _moved(self) -> None:
        self.keep(self.attempt.play(move_text(self.table.game.moves[-1])))
        if self.attempt.over:
            self.motion.tell(*stories.last_beats(self.table.turn))

    def describe_table(self) -> dict[str, object]:
        return {**_described(self.attempt, self.table), "coming": card_list(self.attempt.coming)}

    def arrange(self, body: Rect) -> None:
        layout = arrange(body, Needs(len(self._buttons()), Panel.RESERVE))  # the cards to come, for its pile
        self.table.layout = replace(layout, panel=None, card=None)
        self._coming = coming = layout.panel or body
        self.brief_stays = bool(layout.card or layout.chart)
        if layout.card and layout.chart:
            self._coming = coming.union(layout.card)
        side = layout.buttons[-1].unionall([layout.buttons[0], layout.points or coming])
        self._covered = side  # by the brief, at first
        self._coming_at_first, self.brief = self._coming, layout.chart or layout.card or side
        if not self.brief_stays and coming.right > layout.board.grid.left:  # they have one side to share
            self._covered = side = side.unionall([coming, *layout.figures])
            upright = side.height > side.width * 2 // 3
            self._coming_at_first, self.brief = (
                rows(side, _COMING_HEIGHT, REST) if upright else columns(side, 54, REST)
            )

    def _buttons(self) -> list[Button]:
        return [self.hint_button(), self.undo_button(), self.restart_button()]

    def table_targets(self) -> Iterator[Target]:
        yield from self.table.targets([] if self.briefing else self._buttons())
        if self._flips:
            label = "Show the cards to come" if self._shows_points else "Show what each hand scores"
            yield Target("points", self._coming, self._flip, label, "Turn over")

    @property
    def _flips(self) -> bool:
        """Where the points have no room of their own, they are on the back of the cards to place."""
        return not self.briefing and self.table.layout.points is None

    def _flip(self) -> None:
        self._shows_points = not self._shows_points

    def point_out(self, move: str) -> None:
        self.table.show_hint(parse_move(move))

    def aims(self) -> Sequence[str]:
        goal = f"★★★ for {self.challenge.goal}"
        return f"{self.attempt.game.table.title} table, {goal}", goal, f"{self.challenge.goal}"

    def tally(self) -> Results:
        game, marks = self.attempt.game, enumerate(self.challenge.marks, 1)
        measures = tuple(Measure((star_row(stars),), mark) for stars, mark in marks)
        return Results(game.grid, result_lines(game), "FINAL SCORE", game.score, measures[::-1])

    def verdict(self) -> str:
        wanted = _next_mark(self.challenge, self.attempt.game.score)
        return f"{wanted[0]} needs {wanted[1] - self.attempt.game.score} more" if wanted else ""

    def paint_table(self, painter: Painter) -> None:
        game, place = self.attempt.game, self._coming
        self.table.draw(painter, ("SCORE", "GOAL"), self.challenge.goal or 0, self._buttons())
        if self.briefing:
            painter.cover(self._covered)
            painter.fill(self._covered, painter.theme.felt)
            place = self._coming_at_first
        self.paint_brief(painter)
        if self._flips and self._shows_points:
            painter.part(draw_points, place, game.table.points, frozenset[Hand]())
            return
        if self._flips and place.height >= _COMING_HEIGHT + SMALLEST_TARGET:
            place, button = rows(place, REST, SMALLEST_TARGET, gap=0)
            draw_button(painter, button, "Points")
        cards, most = game.cards[game.placed :], len(self.challenge.solution)
        painter.part(draw_coming, place, self.context.art, cards, most)


class MatchScreen(ChallengeScreen[Match]):
    rules = Match
    shortcuts = SHORTCUTS

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source)
        self.board_input = self.table = Table(self, self._moved)
        self.show_game()

    def lay_out(self) -> None:
        player, host = self.attempt.game
        self.table.lay_out(player, Opponent(self.source.host, host))

    def _moved(self) -> None:
        answer = self.table.opponent.game.placements[-1] if self.table.opponent else ""
        self.keep(self.attempt.play(f"{move_text(self.table.game.moves[-1])} {answer}"))
        if self.attempt.over:
            self.motion.tell(*stories.last_beats(self.table.turn))

    def describe_table(self) -> dict[str, object]:
        return _described(self.attempt, self.table)

    def arrange(self, body: Rect) -> None:
        layout = arrange(body, Needs(0, Panel.RIVAL))
        self.table.layout = replace(layout, card=None)
        self.brief, self.brief_stays = layout.card or layout.panel or body, layout.card is not None

    def table_targets(self) -> Iterator[Target]:
        return self.table.targets([])

    def aims(self) -> Sequence[str]:
        _, two, three = self.challenge.marks
        return f"Win by {two} for ★★, {three} for ★★★", f"★★ +{two}  ★★★ +{three}"

    def tally(self) -> Results:
        (game, host), name = self.attempt.game, str(RIVALS[self.source.host].name)
        lead = self.attempt.lead
        margin = (
            Measure(("You lost by", "Lost by"), -lead) if lead < 0 else Measure(("Your lead", "Lead"), lead)
        )
        measures, ribbon = (Measure((name,), host.score), margin), f"You beat {name}" * (lead > 0)
        return Results(game.grid, result_lines(game), "YOUR SCORE", game.score, measures, ribbon=ribbon)

    def result_buttons(self) -> list[Button]:
        return [Button("compare", "Compare grids", self._compare, ("Compare", "Grids"))]

    def _compare(self) -> None:
        self.open(self.table.comparison())

    def verdict(self) -> str:
        wanted = _next_mark(self.challenge, self.attempt.lead) if self.attempt.stars else None
        if wanted:
            return f"{wanted[0]} needs a lead of {wanted[1]}"
        return f'{RIVALS[self.source.host].name}: "{stories.remark(self.table.turn)}"'

    def paint_table(self, painter: Painter) -> None:
        turn, lead = self.table.turn, self.attempt.lead
        if turn.opponent_before and not self.motion.reached(NEWS):
            lead = turn.before.score - turn.opponent_before.game.score
        self.table.draw(painter, ("SCORE", "LEAD"), lead, [])
        self.paint_brief(painter)
