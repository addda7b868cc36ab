"""The Circuit's medals. Each counts three-star results or matches won, which a hint rules out."""

from collections.abc import Callable

from game.rules.circuit import CHALLENGE_NUMBERS, MOST_STARS, ROOM_NUMBERS, ROOM_SIZE, room_of
from game.scenes.games.medal import Medal
from game.storage.circuit import CircuitRecord
from game.storage.profile import Profile
from game.words import later, progress


def _with_three_stars(profile: Profile) -> list[int]:
    return [number for number, stars in profile.record(CircuitRecord).stars.items() if stars == MOST_STARS]


def _count(profile: Profile) -> int:
    return len(_with_three_stars(profile))


def _of_kind(kind: str) -> Callable[[Profile], int]:
    def count(profile: Profile) -> int:
        if not (numbers := _with_three_stars(profile)):
            return 0
        from game.storage.challenges import challenges

        return sum(challenges()[number].kind == kind for number in numbers)

    return count


def _best_room(profile: Profile) -> int:
    return max(map([room_of(number) for number in _with_three_stars(profile)].count, ROOM_NUMBERS))


def _hosts(profile: Profile) -> int:
    return len(profile.record(CircuitRecord).hosts_beaten)


MEDALS = (
    Medal("star", later("Gold Star"), later("Earn three stars in any challenge."), 1, _count),
    Medal(
        "jigsaw",
        later("Puzzler"),
        later("Earn three stars in fifteen puzzles."),
        15,
        _of_kind("puzzle"),
        progress.puzzles,
    ),
    Medal(
        "palette",
        later("Finishing Touch"),
        later("Earn three stars in six finishes."),
        6,
        _of_kind("finish"),
        progress.finishes,
    ),
    Medal(
        "apple",
        later("Top of the Class"),
        later("Earn three stars in six exams."),
        6,
        _of_kind("exam"),
        progress.exams,
    ),
    Medal(
        "swords",
        later("Duellist"),
        later("Earn three stars in three matches."),
        3,
        _of_kind("match"),
        progress.matches,
    ),
    Medal(
        "broom",
        later("Clean Sweep"),
        later("Earn every star of one room."),
        ROOM_SIZE,
        _best_room,
        progress.challenges,
    ),
    Medal(
        "castle", later("Grand Tour"), later("Beat all six hosts."), len(ROOM_NUMBERS), _hosts, progress.hosts
    ),
    Medal(
        "laurel",
        later("Champion"),
        later("Earn every star of the Circuit."),
        len(CHALLENGE_NUMBERS),
        _count,
        progress.challenges,
    ),
)
