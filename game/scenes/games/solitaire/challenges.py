"""The Circuit's finishes and matches, on Solitaire's board."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from pygame import Rect

from game.rules.circuit.challenge import Challenge
from game.rules.circuit.finish import Finish
from game.rules.circuit.match import HostMatch, last_move_text
from game.rules.deals import FIRST_DEAL
from game.rules.solitaire import move_text, parse_move
from game.scenes.games.answers import card_list
from game.scenes.games.button import Button
from game.scenes.games.challenge.brief import SEAT, draw_question_mark
from game.scenes.games.challenge.prize import Prize
from game.scenes.games.challenge.rules import HandValue, hand_values
from game.scenes.games.challenge.screen import ChallengeScreen
from game.scenes.games.challenge.victory import Victory
from game.scenes.games.challenge_source import ChallengeSource
from game.scenes.games.ending import Ending
from game.scenes.games.kind import GameKind
from game.scenes.games.seen_deals import note_practice, was_practised, was_seen
from game.scenes.games.solitaire.board import SHORTCUTS, SolitaireBoard
from game.scenes.games.solitaire.coming import draw_coming
from game.scenes.games.solitaire.ending import solo_results
from game.scenes.games.solitaire.layout import Needs, Panel, arrange
from game.scenes.games.solitaire.look_back import LookBack
from game.scenes.games.solitaire.match import MatchBoard, seen_deal_words
from game.scenes.games.solitaire.pages import compare_page, review_page
from game.scenes.games.solitaire.view import Figures
from game.scenes.games.solitaire.words import counts_as_a_loss
from game.scenes.shell.context import Context
from game.scenes.shell.rows import Row
from game.storage.fields import remember_deal
from game.ui.focus import Target
from game.ui.layout import REST, columns, rows
from game.ui.painter import Painter
from game.ui.results import Measure, News, Results
from game.ui.rivals import RIVALS
from game.ui.theme import CREAM
from game.words import tr, tr_as
from game.words.numbers import star_row

_COMING_HEIGHT = 66  # the height of eight cards in the narrowest column


def _described(attempt: Finish | HostMatch, board: SolitaireBoard) -> dict[str, object]:
    """Return the keys of `state`. Scripts are promised `high` and `computer` in every game of Solitaire."""
    return {"deal": attempt.deal, "high": 0, "computer": None, "assisted": attempt.hinted, **board.describe()}


def _next_mark(challenge: Challenge, reached: int) -> tuple[str, int] | None:
    """Return the next stars to be won, and the score or lead that they take."""
    marks = enumerate(challenge.marks, 1)
    return next((("★" * stars, mark) for stars, mark in marks if reached < mark), None)


def _seen_elsewhere(context: Context, attempt: HostMatch) -> bool:
    """Return whether another game has shown the deal. Its own first card adds it to `deals_seen`."""
    deal = attempt.deal or FIRST_DEAL
    if not attempt.moves:
        return was_seen(context, deal)
    return was_practised(context, deal) or any(record.has_shown(deal) for record in context.profile.records)


class FinishScreen(ChallengeScreen[Finish]):
    shortcuts = SHORTCUTS
    board_input: SolitaireBoard

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source, Finish)
        self.board_input = SolitaireBoard(self.focus, self.feedback, context.input, self._moved)
        self.show_game()

    def lay_out(self) -> None:
        self.board_input.lay_out(self.attempt.game)

    def _moved(self) -> None:
        self.progress.keep(self.attempt.play(move_text(self.board_input.game.moves[-1])))

    def describe_board(self) -> dict[str, object]:
        return {**_described(self.attempt, self.board_input), "coming": card_list(self.attempt.coming)}

    def arrange_board(self, body: Rect) -> None:
        # The cards to come take the pile's place.
        layout = arrange(body, Needs(len(self._buttons()), Panel.RESERVE))
        self.board_input.use_layout(replace(layout, panel=None, card=None), body)
        self._coming = coming = layout.panel or body
        if layout.card and layout.chart:
            self._coming = coming.union(layout.card)
        side = layout.buttons[-1].unionall([layout.buttons[0], layout.points or coming])
        self._under_brief, self._coming_beside_brief = side, self._coming
        seat, stays = layout.figures[1], bool(layout.card or layout.chart)  # the top strip has the goal too
        if not stays and coming.height >= _COMING_HEIGHT + 22:
            self._coming, seat = rows(coming, REST, min(coming.height - _COMING_HEIGHT - 2, 56), gap=2)
        elif not stays and coming.width >= 100 + SEAT:
            self._coming, seat = columns(coming, REST, SEAT + 6, gap=2)
        self.brief.place(layout.chart or layout.card or side, seat, stays=stays)
        if not self.brief.stays and coming.right > layout.board.grid.left:  # they have one side to share
            self._under_brief = side = side.unionall([coming, *layout.figures])
            upright = side.height > side.width * 2 // 3
            self._coming_beside_brief, self.brief.rect = (
                rows(side, _COMING_HEIGHT, REST) if upright else columns(side, 54, REST)
            )

    def _buttons(self) -> list[Button]:
        return [self.helps.hint_button(), self.helps.undo_button(), self.helps.restart_button()]

    def board_targets(self) -> Iterator[Target]:
        return self.board_input.all_targets([] if self.brief.covers else self._buttons())

    def hand_values(self) -> tuple[HandValue, ...]:
        return hand_values(self.attempt.game.table.points)

    def point_out(self, move: str) -> None:
        self.board_input.point_out(parse_move(move))

    def aims(self) -> Sequence[str]:
        goal = self.challenge.goal
        return tr("Score {goal} to win ★★★", goal=goal), tr("{goal} wins ★★★", goal=goal), f"{goal} ★★★"

    def results(self) -> tuple[Results, Sequence[Button]]:
        measures = [Measure((star_row(stars),), mark) for stars, mark in enumerate(self.challenge.marks, 1)]
        results = solo_results(self.attempt.game, tuple(reversed(measures)))
        if results.score == self.challenge.goal:  # so there is no near miss to tell of
            best = News(tr("The best possible"), tr("Nobody can score more"))
            results = results._replace(news=(best, *results.news[:1]))
        return results, ()

    def verdict(self) -> str:
        score = self.attempt.game.score
        wanted = _next_mark(self.challenge, score)
        return (
            tr("For {stars}, score {points} more", stars=wanted[0], points=wanted[1] - score)
            if wanted
            else ""
        )

    def paint_board(self, painter: Painter) -> None:
        game, place, art = self.attempt.game, self._coming, self.context.art
        figures = Figures(tr("SCORE"), tr("GOAL"), self.challenge.goal or 0)
        self.board_input.draw_all(painter, art, figures, self._buttons())
        if self.brief.covers:
            painter.cover(self._under_brief)
            painter.fill(self._under_brief, painter.theme.felt)
            place = self._coming_beside_brief
        self.brief.draw(painter)
        painter.part(draw_coming, place, art, game.cards[game.placed :], len(self.challenge.solution))


class MatchScreen(ChallengeScreen[HostMatch]):
    shortcuts = SHORTCUTS
    board_input: MatchBoard

    def __init__(self, context: Context, kind: GameKind, source: ChallengeSource) -> None:
        super().__init__(context, kind, source, HostMatch)
        self._prize = Prize(context, source.host)
        self.show_game()

    def lay_out(self) -> None:
        attempt = self.attempt
        if not (attempt.hinted or self.practice) and _seen_elsewhere(self.context, attempt):
            self.progress.attempt = attempt = replace(attempt, hinted=True)
            if attempt.moves:
                self.progress.keep(attempt)
        parts = self.focus, self.feedback, self.context.input, self._moved, self.think
        self.board_input = MatchBoard(*parts, attempt.match)
        self.arrange_board(self.frame.body)
        if attempt.hinted:
            self.feedback.say(seen_deal_words(), CREAM)

    def _moved(self) -> None:
        if self.practice:
            note_practice(self.context, self.attempt.deal or FIRST_DEAL)
        else:
            remember_deal(self.context.profile.deals_seen, self.attempt.deal or FIRST_DEAL)
        self.progress.keep(self.attempt.play(last_move_text(self.board_input.match)))

    def menu_rows(self) -> Iterator[Row]:
        gives_up = self.attempt.moves and not (self.attempt.over or self.practice)
        for row in super().menu_rows():
            yield row._replace(value=counts_as_a_loss()) if gives_up and row.id == "new" else row

    def describe_board(self) -> dict[str, object]:
        return _described(self.attempt, self.board_input)

    def arrange_board(self, body: Rect) -> None:
        layout = arrange(body, Needs(0, Panel.RIVAL))
        self.board_input.use_layout(replace(layout, card=None), body)
        seat = layout.panel or body
        self.brief.place(layout.card or seat, seat, stays=layout.card is not None)

    def hand_values(self) -> tuple[HandValue, ...]:
        return hand_values(self.attempt.game.player.table.points)

    def make_ending(self, body: Rect) -> Ending:
        ending, beaten = super().make_ending(body), self.progress.news.beaten
        if beaten is None:
            return ending
        theirs = self.attempt.game.theirs.score
        return Victory(
            body, ending.results, ending.buttons, beaten=beaten, host_score=theirs, prize=self._prize
        )

    def board_targets(self) -> Iterator[Target]:
        return self.board_input.targets()

    def aims(self) -> Sequence[str]:
        _, two, three = self.challenge.marks
        whole = tr("Win by {two} for ★★, by {three} for ★★★", two=two, three=three)
        return whole, tr("Score more than {rival}", rival=RIVALS[self.progress.source.host].name)

    def results(self) -> tuple[Results, Sequence[Button]]:
        board, lead = self.board_input, self.attempt.game.lead
        if lead < 0:
            margin = Measure((tr("You lost by"), tr_as("short for: You lost by", "Lost by")), -lead)
        else:
            margin = Measure((tr("Your lead"), tr_as("short for: Your lead", "Lead")), lead)
        pages = {"compare": compare_page(board.match, board.remark), "review": review_page(board.game)}
        return board.results(margin, first=[board.outcome()]), [
            LookBack(self.context, self.focus, self.circuit_room, pages).plain_button()
        ]

    def verdict(self) -> str:
        match = self.attempt.match
        if match.seen_before:
            return seen_deal_words()
        if self.attempt.stars and (wanted := _next_mark(self.challenge, match.lead)):
            return tr("For {stars}, win by {points}", stars=wanted[0], points=wanted[1])
        return "" if self.attempt.stars else tr("Each try has new cards")

    def paint_board(self, painter: Painter) -> None:
        figures = self.board_input.figures(tr("SCORE"))
        self.board_input.draw_all(painter, self.context.art, figures, [])
        if self.brief.on_show:
            self.brief.draw(painter)
        else:  # the rival's panel shows the host
            draw_question_mark(painter, self.brief.seat)
