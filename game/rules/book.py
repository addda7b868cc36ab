"""The puzzle book: its ten grades, which puzzle comes next, and each day's puzzle."""

from collections.abc import Iterable

from game.rules.circuit import MOST_STARS

GRADES = range(1, 11)
GRADE_SIZE = 120
PUZZLE_NUMBERS = range(1, len(GRADES) * GRADE_SIZE + 1)
DAILY_GRADES = (2, 3, 4, 6, 7, 8, 10)  # from Monday to Sunday
_SPARED_WEEKS = 5  # past daily puzzles are used last too, since a player may catch up on them


def grade_of(number: int) -> int:
    return (number - 1) // GRADE_SIZE + 1


def puzzles_in(grade: int) -> range:
    return PUZZLE_NUMBERS[(grade - 1) * GRADE_SIZE : grade * GRADE_SIZE]


def grade_after(number: int, stars: int, hinted: bool) -> int:
    """Return the grade that follows a puzzle. One that was passed by has no stars."""
    step = -1 if hinted or not stars else int(stars == MOST_STARS)
    return min(max(grade_of(number) + step, GRADES[0]), GRADES[-1])


def puzzle_of_day(week: int, weekday: int) -> int:
    """Return the number of a daily puzzle. Each weekday goes through one grade, a puzzle a week."""
    return puzzles_in(DAILY_GRADES[weekday])[week % GRADE_SIZE]


def next_puzzle(unused: Iterable[int], week: int) -> int:
    """Choose among a grade's unused puzzles: the one that will be a daily puzzle last."""
    return min(unused, key=lambda number: (week - _SPARED_WEEKS - (number - 1)) % GRADE_SIZE)
