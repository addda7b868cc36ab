"""The end of a round: the chequered flag, any royal flush, and the results."""

from pygame import Rect

from game.cues import Cue
from game.rules.attack import CELLS, POINTS, Attack, Round, row_hands, rows_of, stars
from game.rules.hands import Hand
from game.scenes.games.attack.layout import Board
from game.scenes.games.attack.statistics import draw_best_scores
from game.scenes.games.attack.stories import FINISH, SIGNED
from game.storage.attack import AttackStatistics, SavedAttack
from game.ui.cardart import CardArt
from game.ui.fitting import fitting
from game.ui.motion import Beat, Motion
from game.ui.painter import Painter
from game.ui.results import PANEL, Measure, Part, ResultLine, Results, judging, tallying
from game.ui.results_layout import arrange_results
from game.ui.results_view import draw_results
from game.ui.stories import TOP_HAND, WinSize, winning
from game.ui.wins import draw_finish, draw_top_hand
from game.ui.words import hand_names


def result_lines(played: Round) -> tuple[ResultLine, ...]:
    rows = enumerate(zip(row_hands(played.grid), rows_of(range(CELLS)), strict=True), 1)
    return tuple(
        ResultLine((f"Row {number}",), hand_names(hand) if hand else ("No hand",), POINTS[hand], cells)
        for number, (hand, cells) in rows
    )


def _results(game: Attack, saved: SavedAttack, tally: AttackStatistics) -> Results:
    """Of the round, or after the third of all three."""
    played, number = game.round, len(game.rounds)
    bests = [kept.best or 0 for kept in saved.rounds]
    ribbon = "Perfect round" if played.score == saved.rounds[-1].best else ""
    results = Results(played.grid, result_lines(played), "", 0, ribbon=ribbon, assisted=saved.assisted)
    if game.phase != "over":
        measures = [Measure(("Best possible", "Best"), bests[-1]), Measure(("Switches",), len(played.moves))]
        measures += [Measure(("Game so far", "Game"), game.score)] * (number > 1)
        won = stars(played.score, bests[-1])
        return results._replace(
            caption=f"ROUND {number}", score=played.score, measures=tuple(measures), stars=won
        )
    measures = [Measure(("Best possible", "Best"), sum(bests)), Measure(("Switches",), game.total_switches)]
    for top in tally.best[:1]:
        names = ("Top score, assisted", "Top, assisted", "Top*") if top.assisted else ("Top score", "Top")
        measures.append(Measure(names, top.score))
    parts = tuple(
        Part(f"Round {index}", f"{each.score}/{best}", stars(each.score, best))
        for index, (each, best) in enumerate(zip(game.rounds, bests, strict=True), 1)
    )
    if (place := saved.place_to_sign) is not None:
        ribbon = f"Best Scores: number {place + 1}" if place else "New best score"
    return results._replace(
        caption="THREE ROUNDS", score=game.score, measures=tuple(measures), parts=parts, ribbon=ribbon
    )


class Ending:
    """A part of Attack's screen, from the end of a round until the next is dealt."""

    def __init__(self, body: Rect, game: Attack, saved: SavedAttack, tally: AttackStatistics) -> None:
        self._body, self._game, self._saved, self._tally = body, game, saved, tally
        self._out_of_time = game.timed and not game.round.steps_left
        self._signed = 0
        self.rated = all(kept.best is not None for kept in saved.rounds)
        self.results = _results(game, saved, tally)
        self.layout = arrange_results(body, self.results, 2)

    def verdict(self, width: int) -> str:
        game, best = self._game, self._saved.rounds[-1].best
        words = "Time's up. " * self._out_of_time + f"You made {game.round.score}, best possible {best}"
        return fitting((words + f". Total {game.score}" * (game.phase == "over"), words), width)

    def tell_finish(self, motion: Motion) -> None:
        """The part of the story that needs no best possible score."""
        flag = Beat(FINISH, 80, Cue.TIME_UP) if self._out_of_time else Beat(FINISH, 40)
        royal = Hand.ROYAL_FLUSH in row_hands(self._game.round.grid)
        motion.tell(flag, *(winning(WinSize.TOP, lasts=False) if royal else ()))

    def tell_results(self, motion: Motion) -> None:
        results = self.results
        cue = Cue.BIG_WIN if results.ribbon else Cue.LOSE if results.stars == 0 else Cue.WIN
        motion.go_on(
            *tallying(results), *judging(results, cue if self._saved.place_to_sign is None else Cue.RECORD)
        )

    def show_place(self, motion: Motion, place: int) -> None:
        """The Best Score list stands in for the results until the next press."""
        self._signed = place
        motion.tell(Beat(SIGNED, 0, lasts=True))

    def on_show(self, motion: Motion) -> bool:
        return self.rated and motion.reached(PANEL)

    def draw_results(self, painter: Painter, art: CardArt, motion: Motion) -> None:
        if motion.showing(SIGNED):
            layout = self.layout
            area = layout.summary.unionall(layout.sheets)
            area.height = layout.summary.bottom - area.y
            draw_best_scores(painter, area, self._tally.best, self._signed)
        else:
            draw_results(painter, self.layout, self.results, art, motion)

    def draw_finish(self, painter: Painter, art: CardArt, board: Board, motion: Motion) -> None:
        """Over the table."""
        if motion.showing(FINISH):
            draw_finish(
                painter, self._body, "Time's up" if self._out_of_time else "Finish", motion.progress(FINISH)
            )
        elif motion.showing(TOP_HAND):
            grid, royal = self._game.round.grid, Hand.ROYAL_FLUSH
            cells = sorted(rows_of(range(CELLS))[row_hands(grid).index(royal)], key=grid.__getitem__)
            cards = [(art.face(grid[cell], board.size), board.cells[cell].topleft) for cell in cells]
            points = f"{POINTS[royal]} points"
            draw_top_hand(painter, self._body, cards, "Royal flush", points, motion.progress(TOP_HAND))
