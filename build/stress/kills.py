"""Kill the real game at random moments, and check each restart. `python -m build.stress.kills`"""

import argparse
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from build.bench.timing import verdict
from build.stress.players import PLAYERS, Player, State
from build.stress.restarts import OLDEST, Kill, Sighting, age_of, stored_profile
from build.stress.running import LostError, Running
from game.storage.chain import NEXT, SCRATCH, SYNCING

KILLS_PER_FOLDER = 28


class Outcome(NamedTuple):
    game: str
    slow: bool
    mid_save: bool
    age: float
    fault: str = ""


def play_until_killed(running: Running, player: Player, state: State, results: int, random: Random) -> Kill:
    sightings = [Sighting(time.monotonic(), state["game"], results)]
    pace = random.choice((0.002, 0.01, 0.05))
    running.kill_in(random.uniform(0, 0.8))
    unanswered = False
    while running.killed_at is None:
        answer = running.ask(player.command(state, random))
        if answer is None:
            unanswered = True
            break
        results += player.ended(answer["game"]) and not player.ended(state["game"])
        state = answer
        sightings.append(Sighting(time.monotonic(), state["game"], results))
        time.sleep(random.uniform(0, 2 * pace))
    running.end()
    assert running.killed_at is not None
    return Kill(running.killed_at, sightings, unanswered)


def kill_repeatedly(seed: int, kills: int) -> list[Outcome]:
    """Kill and restart the game in one data folder. Check each restart, and play on from it."""
    random, player, slow = Random(seed), PLAYERS[seed % len(PLAYERS)], seed % 4 == 3
    outcomes: list[Outcome] = []
    kill = None
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for remaining in range(kills, -1, -1):
            mid_save = any((folder / stage).exists() for stage in (SCRATCH, NEXT, SYNCING))
            running = None
            try:
                results = player.results(stored_profile(folder))
                running = Running(folder, player.name, slow)
                state = running.ask()
                assert state is not None
                if kill:
                    outcomes.append(
                        Outcome(player.name, slow, mid_save, age_of(state, results, kill, player))
                    )
                kill = play_until_killed(running, player, state, results, random) if remaining else None
            except LostError as error:
                return [*outcomes, Outcome(player.name, slow, mid_save, 0.0, f"seed {seed}: {error}")]
            finally:
                if running:
                    running.end()
    return outcomes


def report(outcomes: list[Outcome]) -> bool:
    faults = [outcome.fault for outcome in outcomes if outcome.fault]
    for fault in faults:
        print(fault)
    games = ", ".join(f"{name} {count}" for name, count in Counter(each.game for each in outcomes).items())
    print(
        f"{len(outcomes)} kills ({games}), {sum(each.mid_save for each in outcomes)} in the middle of a save"
    )
    for slow, label in ((False, "this disk"), (True, "200 ms syncs")):
        if ages := [outcome.age for outcome in outcomes if outcome.slow == slow]:
            late = sum(age > OLDEST for age in ages)
            print(f"{label}: {len(ages)} kills, oldest state {max(ages):.3f} s (limit {OLDEST}), {late} over")
    passed = not faults and all(outcome.age <= OLDEST for outcome in outcomes)
    print(f"wrong states, ledgers or damage: {len(faults)} (limit 0)")
    print(verdict(passed))
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=2, help="how many copies of the game run at once")
    arguments = parser.parse_args()
    each = max(1, min(KILLS_PER_FOLDER, arguments.kills // 12))
    shares = [min(each, arguments.kills - done) for done in range(0, arguments.kills, each)]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        outcomes = [
            outcome for run in pool.map(kill_repeatedly, range(len(shares)), shares) for outcome in run
        ]
    return 0 if report(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
