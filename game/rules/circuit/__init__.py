"""The Circuit: six rooms of ten challenges, and what opens a room."""

from collections.abc import Mapping

ROOM_NUMBERS = range(1, 7)  # a room has the number of the rival who hosts it
ROOM_SIZE = 10
CHALLENGE_NUMBERS = range(1, len(ROOM_NUMBERS) * ROOM_SIZE + 1)
MOST_STARS = 3
ALL_STARS = len(CHALLENGE_NUMBERS) * MOST_STARS
STARS_TO_OPEN = ROOM_SIZE * MOST_STARS // 2  # the stars to win in one room to open the next
FAILURES_BEFORE_HINT = 2
MOST_MOVES = 300  # in one attempt; the limit keeps the save small


def room_of(number: int) -> int:
    return (number - 1) // ROOM_SIZE + 1


def challenges_in(room: int) -> range:
    """Return the numbers of a room's challenges. The last is the match with its host."""
    return CHALLENGE_NUMBERS[(room - 1) * ROOM_SIZE : room * ROOM_SIZE]


def stars_in(room: int, stars: Mapping[int, int]) -> int:
    return sum(stars.get(number, 0) for number in challenges_in(room))


def last_open_room(stars: Mapping[int, int]) -> int:
    return next((room for room in ROOM_NUMBERS if stars_in(room, stars) < STARS_TO_OPEN), ROOM_NUMBERS[-1])


def next_challenge(number: int, stars: Mapping[int, int]) -> int | None:
    """Return the next challenge. If its room is closed, return the one of this room with the fewest stars."""
    room = room_of(number)
    if number < challenges_in(last_open_room(stars))[-1]:
        return number + 1
    if room == ROOM_NUMBERS[-1]:
        return None
    others = [other for other in challenges_in(room) if other != number]
    return min(others, key=lambda other: stars.get(other, 0))
