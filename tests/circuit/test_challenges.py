"""The sixty challenges, checked by means that owe nothing to the generator's."""

import hashlib
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from build.circuit.__main__ import make
from build.circuit.puzzles import best_splits, fewest_moves
from game.advice.attack import best_score
from game.advice.attack.distances import legal_moves
from game.advice.video import analyse
from game.rules.attack import LEVELS, apply_move, score_grid
from game.rules.cards import card_names
from game.rules.circuit import CHALLENGE_NUMBERS
from game.rules.circuit.exam import CLEAR_LEAD, Exam
from game.rules.circuit.finish import Finish
from game.rules.circuit.puzzle import Puzzle
from game.rules.hands import Hand, classify
from game.storage.challenges import challenges, rooms
from game.storage.tables import built_in
from game.words.hands import hand_noun


def of_kind(kind):
    return [challenge for challenge in challenges().values() if challenge.kind == kind]


def each(kind, slow=lambda challenge: False):
    marked = (pytest.param(c, id=str(c.number), marks=[pytest.mark.slow] * slow(c)) for c in of_kind(kind))
    return pytest.mark.parametrize("challenge", list(marked))


def test_a_number_never_changes_its_meaning():
    """Words may be mended. Players' stars are kept by number, so nothing else may."""
    meanings = [
        (c.number, c.kind, c.game, c.mode, c.cards, c.goal, c.par, c.marks) for c in challenges().values()
    ]
    assert hashlib.sha256(repr(meanings).encode()).hexdigest()[:16] == "7d5ac1d97f891b85"


@pytest.mark.stress
@pytest.mark.parametrize("number", [each for each in CHALLENGE_NUMBERS if each != 58])  # it takes long
def test_the_generator_makes_what_is_shipped(number):
    assert make(number) == challenges()[number]


def test_each_room_has_five_puzzles_two_finishes_two_exams_and_last_a_match():
    assert list(challenges()) == list(CHALLENGE_NUMBERS)
    for room in rooms().values():
        kinds = [challenge.kind for challenge in room.challenges]
        assert Counter(kinds) == {"puzzle": 5, "finish": 2, "exam": 2, "match": 1} and kinds[-1] == "match"


def test_par_rises_from_one_to_ten_through_all_three_levels():
    pars = [[challenge.par for challenge in room.challenges if challenge.par] for room in rooms().values()]
    assert (pars[0][0], pars[-1][-1]) == (1, 10)
    assert all(sum(room) < sum(later) and room[-1] == max(room) for room, later in pairwise(pars))
    assert {challenge.mode for challenge in of_kind("puzzle")} == set(LEVELS)


def test_no_two_puzzles_are_alike():
    for first, second in combinations(map(Puzzle.begun, of_kind("puzzle")), 2):
        assert len(set(first.game.grid) & set(second.game.grid)) <= 15
        assert len({(t.challenge.mode, t.challenge.goal, t.challenge.par) for t in (first, second)}) == 2


@each("puzzle")
def test_a_puzzle_s_goal_is_its_best_score(challenge):
    played = Puzzle.begun(challenge).game
    assert played.score < challenge.goal == best_score(played.grid)


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 2, 5, 11, 13, 15, 19, 23, 25, 29, 34])
def test_trying_every_shorter_way_finds_none(number):
    challenge = challenges()[number]
    played = Puzzle.begun(challenge).game
    grids, moves = {played.grid}, legal_moves(played.level)
    for _ in range(challenge.par - 1):
        grids |= {apply_move(grid, move) for grid in grids for move in moves}
    assert max(map(score_grid, grids)) < challenge.goal
    assert fewest_moves(played.level, best_splits(played.grid), challenge.par - 1) is None


@each("finish", slow=lambda challenge: len(challenge.solution) > 6)
def test_a_finish_has_one_best_way_and_greed_leaves_it(challenge):
    game = Finish.begun(challenge).game
    assert 3 <= len(game.empty_cells) <= 8
    scores = {way: game.place(*way).score for way in permutations(game.empty_cells)}
    (best,) = [way for way, score in scores.items() if score >= challenge.goal]
    assert scores[best] == challenge.goal == challenge.marks[-1]
    assert {sum(score >= mark for mark in challenge.marks) for score in scores.values()} == {0, 1, 2, 3}
    steps = (game.place(*best[:step]) for step in range(len(best)))
    assert any(
        now.place(cell).score < max(now.place(other).score for other in now.empty_cells)
        for now, cell in zip(steps, best, strict=True)
    )


@pytest.mark.slow
@each("exam")
def test_an_exam_has_ten_hands_with_one_clear_best_hold(challenge):
    questions = Exam.begun(challenge).game
    assert len({frozenset(question.cards) for question in questions}) == 10
    for question in questions:
        best, second, *_ = analyse(built_in(challenge.mode), question.cards)
        assert best.positions == question.best and best.ev - second.ev >= CLEAR_LEAD


def hands_needed(challenge):
    """List the lines that a puzzle's or a finish's solution makes, as their hands and their ranks."""
    if challenge.kind == "puzzle":
        grid = Puzzle.begun(challenge).play_legal(challenge.solution).game.grid
        lines = [grid[start : start + 5] for start in range(0, len(grid), 5)]
    else:
        opening = Finish.begun(challenge)
        game = opening.play_legal(challenge.solution).game
        unfinished = [
            made.line for made in game.lines if None in [opening.game.grid[cell] for cell in made.line]
        ]
        lines = [[game.grid[cell] for cell in line] for line in unfinished]
    return [(classify(line), {name[0] for name in card_names(line).split()}) for line in lines]


def test_no_challenge_needs_a_hand_before_a_brief_has_named_it():
    taught = ""
    for challenge in challenges().values():
        taught += challenge.teaching.lower()
        for hand, ranks in hands_needed(challenge) if challenge.kind in ("puzzle", "finish") else ():
            if hand > Hand.THREE_OF_A_KIND and challenge.number > 1:  # the first names the cards to switch
                assert hand_noun(hand) in taught, challenge.number
            if ranks == set("A2345"):
                assert "A-2-3-4-5" in challenge.teaching, challenge.number
