"""The Circuit's medals. They go by three stars and by matches, neither of which can be had with a hint."""

from collections.abc import Callable

from game.rules.circuit import CHALLENGE_NUMBERS, MOST_STARS, ROOM_NUMBERS, ROOM_SIZE, room_of
from game.scenes.games.medal import Medal
from game.storage.circuit import CircuitRecord
from game.storage.profile import Profile


def _mastered(profile: Profile) -> list[int]:
    return [number for number, stars in profile.record(CircuitRecord).stars.items() if stars == MOST_STARS]


def _count(profile: Profile) -> int:
    return len(_mastered(profile))


def _of_kind(kind: str) -> Callable[[Profile], int]:
    def count(profile: Profile) -> int:
        if not (numbers := _mastered(profile)):
            return 0
        from game.storage.challenges import challenges

        return sum(challenges()[number].kind == kind for number in numbers)

    return count


def _best_room(profile: Profile) -> int:
    return max(map([room_of(number) for number in _mastered(profile)].count, ROOM_NUMBERS))


def _hosts(profile: Profile) -> int:
    return len(profile.record(CircuitRecord).hosts_beaten)


MEDALS = (
    Medal("star", "Gold Star", "Earn three stars in any challenge.", 1, _count),
    Medal("jigsaw", "Puzzler", "Earn three stars in fifteen puzzles.", 15, _of_kind("puzzle"), "puzzles"),
    Medal(
        "palette", "Finishing Touch", "Earn three stars in six finishes.", 6,
        _of_kind("finish"), "finishes",
    ),
    Medal("apple", "Top of the Class", "Earn three stars in six exams.", 6, _of_kind("exam"), "exams"),
    Medal("swords", "Duellist", "Earn three stars in three matches.", 3, _of_kind("match"), "matches"),
    Medal("broom", "Clean Sweep", "Earn every star of one room.", ROOM_SIZE, _best_room, "challenges"),
    Medal("castle", "Grand Tour", "Beat all six hosts.", len(ROOM_NUMBERS), _hosts, "hosts"),
    Medal(
        "laurel", "Champion", "Earn every star of the Circuit.", len(CHALLENGE_NUMBERS),
        _count, "challenges",
    ),
)  # fmt: skip
