"""The puzzles of the book, and their grades."""

import hashlib
from collections import Counter
from functools import reduce

import pytest

from build.bench.book import PLAYERS, settled, sitting
from build.book.boards import proved_board
from build.book.grades import difficulty, grade
from build.book.proof import prove
from build.circuit.puzzles import moves_of
from game.advice.attack import best_score
from game.rules.attack import ANY, LEVELS, apply_move, parse_move, row_hands, rows_of, score_grid
from game.rules.book import GRADES, PUZZLE_NUMBERS, grade_of, puzzles_in
from game.rules.cards import parse_cards, rank_of
from game.rules.circuit.puzzle import Puzzle
from game.rules.hands import Hand
from game.storage.book_file import FILE, book_puzzle, puzzle_line
from game.storage.challenges import challenges


def board(number):
    return Puzzle.begun(book_puzzle(number)).game


def check_proof(number):
    puzzle, played = book_puzzle(number), board(number)
    proof = prove(played.level, played.grid, puzzle.par)
    assert (proof.goal, len(proof.solution), grade(proof)) == (puzzle.goal, puzzle.par, grade_of(number))


def test_a_number_never_changes_its_meaning():
    """Saves and daily puzzles go by number."""
    meanings = [(each.mode, each.cards, each.goal, each.par) for each in map(book_puzzle, PUZZLE_NUMBERS)]
    assert hashlib.sha256(repr(meanings).encode()).hexdigest()[:16] == "c1d491dcc4018ffd"


def test_the_book_is_large_and_its_file_small():
    assert len(FILE.read_text().splitlines()) == len(PUZZLE_NUMBERS) >= 1000
    assert FILE.stat().st_size <= 100_000


def test_every_solution_wins_three_stars_with_its_last_move():
    for puzzle in map(book_puzzle, PUZZLE_NUMBERS):
        solved = Puzzle.resumed(puzzle, puzzle.solution)
        assert (solved.stars, solved.moves) == (3, puzzle.solution)


def test_no_two_are_the_same_but_for_suits_or_the_order_of_rows():
    """Such twins would have the same ranks in each row, which not even a puzzle of the Circuit shares."""
    puzzles = [*map(book_puzzle, PUZZLE_NUMBERS), *(each for each in challenges().values() if each.par)]
    grids = [parse_cards(" ".join(puzzle.cards)) for puzzle in puzzles]
    shapes = {tuple(sorted(tuple(sorted(map(rank_of, row))) for row in rows_of(grid))) for grid in grids}
    assert len(shapes) == len(puzzles)


@pytest.mark.parametrize("wanted", GRADES)
def test_a_grade_has_every_level_and_varied_hands(wanted):
    numbers = puzzles_in(wanted)
    levels = Counter(book_puzzle(number).mode for number in numbers)
    assert levels.keys() == LEVELS.keys() and min(levels.values()) >= 20
    solved = (reduce(apply_move, map(parse_move, book_puzzle(n).solution), board(n).grid) for n in numbers)
    goals = Counter(tuple(sorted(row_hands(grid))) for grid in solved)
    assert len(goals) >= 50 and max(goals.values()) <= 8


@pytest.mark.parametrize("number", PUZZLE_NUMBERS[::59])
def test_a_sample_is_proved_again(number):
    check_proof(number)


@pytest.mark.stress
@pytest.mark.parametrize("wanted", GRADES)
def test_every_goal_par_and_grade_is_proved_again(wanted):
    for number in puzzles_in(wanted):
        check_proof(number)


@pytest.mark.parametrize("mode", LEVELS)
def test_trying_every_way_agrees_with_the_proof(mode):
    number = next(
        each.number for each in map(book_puzzle, puzzles_in(4)) if (each.mode, each.par) == (mode, 2)
    )
    puzzle, played = book_puzzle(number), board(number)
    moves = moves_of(played.level)
    after_first = {move: {apply_move(played.grid, move)} for move in moves}
    for _ in range(puzzle.par - 1):
        assert all(score_grid(grid) < puzzle.goal for grids in after_first.values() for grid in grids)
        after_first = {
            first: {apply_move(grid, move) for grid in grids for move in moves}
            for first, grids in after_first.items()
        }
    ways = sum(puzzle.goal in map(score_grid, grids) for grids in after_first.values())
    assert (ways, puzzle.goal) == (prove(played.level, played.grid, puzzle.par).ways, best_score(played.grid))


def test_the_generator_makes_what_is_shipped():
    proof = proved_board(0)
    assert puzzle_line(proof.level, proof.goal, proof.cards, proof.solution) in FILE.read_text().splitlines()


def test_a_made_hand_that_must_be_broken_is_found():
    cards = parse_cards("Ah Kh Qh Jh 2h  Th 2c 2d 2s 7c  5c 5d 5s 9c 9d  3c 3d 3s 8c 8d")
    proof = prove(ANY, cards, 1)
    assert (proof.goal, proof.ways, proof.trap, proof.broken) == (740, 1, False, Hand.FLUSH)


def test_each_of_the_four_things_makes_a_puzzle_harder():
    played = board(puzzles_in(5)[0])
    plain = prove(played.level, played.grid, 9)._replace(ways=4, trap=False, broken=Hand.NOTHING)
    changes = {"solution": plain.solution * 2, "ways": 2, "trap": True, "broken": Hand.FLUSH}
    assert all(difficulty(plain._replace(**{name: changes[name]})) > difficulty(plain) for name in changes)


@pytest.mark.stress
def test_a_weak_and_a_strong_player_settle_at_different_grades():
    weak, strong = (settled(sitting(PLAYERS[name], 0)) for name in ("weak", "strong"))
    assert weak + 2 <= strong
