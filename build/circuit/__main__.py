"""Writes assets/circuit.json. With challenge numbers as arguments, only those are made again."""

import sys
from random import Random

import msgspec

from build.circuit.plan import ROOMS
from game.rules.circuit import CHALLENGE_NUMBERS, ROOM_SIZE, challenges_in
from game.rules.circuit.challenge import Challenge
from game.storage.challenges import FILE, Room, challenges

SEED = 52


def make(number: int) -> Challenge:
    room, place = divmod(number - 1, ROOM_SIZE)
    return ROOMS[room].challenges[place].make(number, Random(SEED * 1000 + number))


def main() -> None:
    wanted = list(map(int, sys.argv[1:]))
    made = challenges() if wanted else {}
    for number in wanted or CHALLENGE_NUMBERS:
        made[number] = make(number)
        print(number, made[number].title, flush=True)
    rooms = [
        Room(plan.name, plan.short_name, plan.idea, tuple(made[number] for number in challenges_in(room)))
        for room, plan in enumerate(ROOMS, 1)
    ]
    FILE.write_bytes(msgspec.json.format(msgspec.json.encode(rooms), indent=1) + b"\n")


if __name__ == "__main__":
    main()
