import json

import pytest

from game.rules.circuit import challenges_in, last_open_room, next_challenge
from game.scenes.games.registry import full_profile
from game.storage.circuit import CircuitRecord, SavedAttempt, Standing
from game.storage.document import VERSION, decode


def spread(room, total):
    """So many stars, three to a challenge from the room's first."""
    return {number: max(0, min(3, total - 3 * place)) for place, number in enumerate(challenges_in(room))}


@pytest.mark.parametrize(
    ("first", "second", "open_room"), [(0, 0, 1), (14, 0, 1), (15, 0, 2), (30, 14, 2), (15, 15, 3)]
)
def test_half_of_a_room_s_stars_open_the_next(first, second, open_room):
    assert last_open_room(spread(1, first) | spread(2, second)) == open_room


def test_the_next_challenge_is_never_behind_a_closed_door():
    assert next_challenge(9, {}) == 10
    assert next_challenge(10, spread(1, 15)) == 11
    assert next_challenge(10, spread(1, 14)) == 6
    assert next_challenge(60, dict.fromkeys(range(1, 61), 2)) is None


def test_the_best_stars_are_kept_and_two_failures_earn_the_hint():
    standing = Standing()
    standing.finish(2)
    assert not standing.may_hint
    standing.finish(1)
    assert (standing.stars, standing.may_hint) == (2, True)


def test_a_damaged_entry_costs_only_itself():
    challenges = {
        "1": {"stars": 3},
        "2": {"stars": 2, "playing": {"moves": ["row 1", 7], "hinted": True}},
        "3": {"stars": 9, "playing": {"moves": ["row 1"]}},
        "61": {"stars": 3},
        "x": {"stars": 3},
    }
    raw = json.dumps({"version": VERSION, "circuit": {"challenges": challenges, "current": 0}}).encode()
    record = decode(raw, full_profile())[1].record(CircuitRecord)
    assert record == CircuitRecord(
        challenges={"1": Standing(3), "2": Standing(2), "3": Standing(playing=SavedAttempt(("row 1",)))}
    )
