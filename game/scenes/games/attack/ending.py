"""The end of a round: the chequered flag, any royal flush, and the results."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from game.cues import Cue
from game.rules.attack import CELLS, POINTS, Attack, Round, row_hands, rows_of, stars
from game.rules.hands import Hand
from game.scenes.games.attack.layout import Board
from game.scenes.games.attack.statistics import draw_best_scores
from game.scenes.games.attack.stories import FINISH
from game.scenes.games.button import Button
from game.scenes.games.ending import Ending
from game.storage.attack import AttackStatistics, SavedAttack
from game.ui.cardart import CardArt
from game.ui.motion import Beat, Motion
from game.ui.painter import Painter
from game.ui.results import Measure, Part, ResultLine, Results
from game.ui.stories import TOP_HAND, WinSize, winning
from game.ui.wins import draw_finish, draw_top_hand
from game.words import plural, tr, tr_as
from game.words.hands import hand_name, hand_names
from game.words.lists import sentences


def result_lines(played: Round) -> tuple[ResultLine, ...]:
    rows = enumerate(zip(row_hands(played.grid), rows_of(range(CELLS)), strict=True), 1)
    return tuple(
        ResultLine(
            (tr("Row {number}", number=number),),
            hand_names(hand) if hand else (tr("No hand"),),
            POINTS[hand],
            cells,
        )
        for number, (hand, cells) in rows
    )


def round_ending(
    body: Rect, game: Attack, saved: SavedAttack, statistics: AttackStatistics, buttons: Sequence[Button]
) -> Ending:
    """Return the ending of the last round played. It is ready once each round has its best possible score."""
    results = _game_results(game, saved, statistics) if game.phase == "over" else _round_results(game, saved)
    cue = Cue.BIG_WIN if results.ribbon else Cue.LOSE if results.stars == 0 else Cue.WIN
    ready = all(kept.best is not None for kept in saved.rounds)
    return Ending(body, results, buttons, cue if saved.place_to_sign is None else Cue.RECORD, ready=ready)


def _round_results(game: Attack, saved: SavedAttack) -> Results:
    played, number, best = game.round, len(game.rounds), saved.rounds[-1].best
    measures = _best_and_switches(best or 0, len(played.moves))
    if number > 1:
        measures += (Measure((tr("Game so far"), tr_as("short for: Game so far", "Game")), game.score),)
    return Results(
        played.grid,
        result_lines(played),
        tr("Round {number}", number=number).upper(),
        played.score,
        measures,
        stars(played.score, best or 0),
        ribbon=tr("Perfect round") if played.score == best else "",
        assisted=saved.assisted,
    )


def _game_results(game: Attack, saved: SavedAttack, statistics: AttackStatistics) -> Results:
    """Return the last round's cards, with the figures of all three rounds."""
    last, bests = _round_results(game, saved), [kept.best or 0 for kept in saved.rounds]
    measures = _best_and_switches(sum(bests), game.total_switches)
    for top in statistics.best[:1]:
        names: tuple[str, ...] = tr("Top score"), tr_as("short for: Top score", "Top")
        if top.assisted:
            names = (
                tr("Top score, assisted"),
                tr_as("short for: Top score, assisted", "Top, assisted"),
                tr_as("short for: Top score, assisted", "Top*"),
            )
        measures += (Measure(names, top.score),)
    parts = tuple(
        Part(tr("Round {number}", number=number), f"{each.score}/{best}", stars(each.score, best))
        for number, (each, best) in enumerate(zip(game.rounds, bests, strict=True), 1)
    )
    ribbon = last.ribbon
    if (place := saved.place_to_sign) is not None:
        ribbon = tr("Best Scores: number {place}", place=place + 1) if place else tr("New best score")
    return last._replace(
        caption=tr("THREE ROUNDS"),
        score=game.score,
        measures=measures,
        stars=None,
        parts=parts,
        ribbon=ribbon,
    )


def _best_and_switches(best: int, switches: int) -> tuple[Measure, ...]:
    names = tr("Best possible"), tr_as("short for: Best possible", "Best")
    return Measure(names, best), Measure((tr("Switches"),), switches)


def _out_of_time(game: Attack) -> bool:
    return game.timed and not game.round.steps_left


def verdicts(game: Attack, saved: SavedAttack) -> tuple[str, ...]:
    """Say how the round went, in longer and shorter wordings."""
    time_up = tr("Time's up.") if _out_of_time(game) else ""
    score, best = game.round.score, saved.rounds[-1].best
    short = sentences(time_up, tr("You made {score}, best possible {best}", score=score, best=best))
    if game.phase != "over":
        return (short,)
    whole = tr(
        "You made {score}, best possible {best}. Total {total}", score=score, best=best, total=game.score
    )
    return sentences(time_up, whole), short


def finish_beats(game: Attack) -> Iterator[Beat]:
    """Wave the flag and show any royal flush. This part of the story needs no best possible score."""
    yield Beat(FINISH, 80, Cue.TIME_UP) if _out_of_time(game) else Beat(FINISH, 40)
    if Hand.ROYAL_FLUSH in row_hands(game.round.grid):
        yield from winning(WinSize.TOP, lasts=False)


def draw_finish_show(
    painter: Painter, art: CardArt, board: Board, motion: Motion, game: Attack, body: Rect
) -> None:
    """Draw the beats of `finish_beats` over the board."""
    if motion.showing(FINISH):
        words = tr("Time's up") if _out_of_time(game) else tr_as("end of a race", "Finish")
        draw_finish(painter, body, words, motion.progress(FINISH))
    elif motion.showing(TOP_HAND):
        grid, royal = game.round.grid, Hand.ROYAL_FLUSH
        cells = sorted(rows_of(range(CELLS))[row_hands(grid).index(royal)], key=grid.__getitem__)
        cards = [(art.face(grid[cell], board.size), board.cells[cell].topleft) for cell in cells]
        points = plural("{count} point", "{count} points", POINTS[royal])
        draw_top_hand(painter, body, cards, hand_name(royal), points, motion.progress(TOP_HAND))


def draw_signed_list(painter: Painter, ending: Ending, statistics: AttackStatistics, place: int) -> None:
    """Draw the Best Score list in place of the results, with the entry just signed picked out."""
    layout = ending.layout
    area = layout.summary.unionall(layout.sheets)
    area.height = layout.summary.bottom - area.y
    ending.draw_buttons(painter)
    draw_best_scores(painter, area, statistics.best, place)
