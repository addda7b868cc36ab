"""Which puzzle comes next, and what is kept."""

import datetime

import msgspec
import pytest

from game.rules.book import GRADE_SIZE, GRADES, grade_of, puzzles_in
from game.storage.book import BookRecord, daily_puzzle

MONDAY = datetime.date(2027, 2, 1)


def days(count):
    return [MONDAY + datetime.timedelta(days) for days in range(count)]


@pytest.mark.parametrize(
    ("grade", "stars", "hinted", "after"),
    [
        (5, 3, False, 6),
        (5, 2, False, 5),
        (5, 1, False, 5),
        (5, 2, True, 4),
        (10, 3, False, 10),
        (1, 2, True, 1),
    ],
)
def test_the_grade_follows_the_result(grade, stars, hinted, after):
    record = BookRecord(grade=grade, best_grade=grade)
    record.take_next(MONDAY)
    record.finish(stars, hinted)
    record.move_on(MONDAY)
    assert (grade_of(record.current), record.best_grade) == (after, max(grade, after))


def test_one_puzzle_moves_the_grade_once_and_a_hint_is_not_forgotten():
    record = BookRecord(grade=5)
    record.take_next(MONDAY)
    for _ in range(3):
        record.finish(3, False)
    assert record.grade == 6
    record.move_on(MONDAY)
    record.finish(2, True)
    record.finish(3, False)
    assert record.grade == 5


def test_none_comes_twice_before_its_grade_is_used_up():
    record = BookRecord(grade=4)
    taken = [(record.take_next(day), record.standing.seen_before) for day in days(3 * GRADE_SIZE)]
    numbers, repeats = zip(*taken, strict=True)
    for start in range(0, len(numbers), GRADE_SIZE):
        assert sorted(numbers[start : start + GRADE_SIZE]) == list(puzzles_in(4))
    assert repeats == (False,) * GRADE_SIZE + (True,) * 2 * GRADE_SIZE
    assert all(map(int.__ne__, numbers, numbers[1:]))


def test_the_book_spares_the_daily_puzzles_of_the_coming_year():
    record, coming = BookRecord(grade=4), set(map(daily_puzzle, days(365)))
    assert not coming & {record.take_next(MONDAY) for _ in range(GRADE_SIZE // 2)}


def test_the_week_grows_harder_and_no_day_repeats_for_two_years():
    grades = [grade_of(daily_puzzle(day)) for day in days(7)]
    assert grades == sorted(set(grades)) and grades[-1] == GRADES[-1]
    assert len(set(map(daily_puzzle, days(731)))) == 731
    assert daily_puzzle(MONDAY) == 237


def test_the_record_stays_small_with_the_whole_book_used():
    record = BookRecord()
    for record.grade in GRADES:
        for _ in range(GRADE_SIZE):
            record.take_next(MONDAY)
    saved = msgspec.json.encode(record)
    assert len(saved) < 800 and msgspec.json.decode(saved, type=BookRecord) == record
