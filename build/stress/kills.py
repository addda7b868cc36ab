"""Kill the real game at random moments, and check each restart. `python -m build.stress.kills`"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from build.stress.play import ledger_gap
from build.stress.players import PLAYERS, Game, Player, State
from game.storage import notices
from game.storage.chain import NEXT, SCRATCH, SYNCING, Chain
from game.storage.document import profile_of
from game.storage.profile import Profile

OLDEST = 0.25  # seconds
CLOCK_SLACK = 4  # seconds that the Attack clock may go back: it is saved only now and then
KILLS_PER_FOLDER = 28
HANG = 120  # seconds
ON_A_SLOW_CARD = """
import os, runpy, time
sync = os.fsync
os.fsync = lambda descriptor: (time.sleep(0.2), sync(descriptor))[1]
runpy.run_module("game", run_name="__main__")
"""


class LostError(Exception):
    pass


class Sighting(NamedTuple):
    time: float
    game: Game
    results: int  # hands, games or rounds finished so far


class Kill(NamedTuple):
    time: float
    sightings: list[Sighting]
    unanswered: bool  # a command was on its way


class Outcome(NamedTuple):
    game: str
    slow: bool
    mid_save: bool
    age: float
    fault: str = ""


class Running:
    """One start of the game, driven by script."""

    def __init__(self, folder: Path, game: str, slow: bool) -> None:
        program = ["-c", ON_A_SLOW_CARD] if slow else ["-m", "game"]
        flags = ["--play", game, "--size", "320x240", "--script", "-", "--data-dir", str(folder)]
        environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            [sys.executable, *program, *flags], stdin=pipe, stdout=pipe, env=environment, bufsize=0
        )
        self.killed_at: float | None = None
        self._timer = threading.Timer(HANG, self._process.kill)
        self._timer.start()

    def ask(self, command: str = "") -> State | None:
        """The state after `command`, or None if the game is dead."""
        assert self._process.stdin and self._process.stdout
        with suppress(BrokenPipeError):
            self._process.stdin.write(f"{command}\nstate\n".encode())
        line = b""
        while not line.endswith(b"\n") and (more := self._process.stdout.read(65536)):
            line += more
        if not line.endswith(b"\n") and self.killed_at is None:
            raise LostError(f"the game hung or ended by itself after {command!r}")
        return json.loads(line) if line.endswith(b"\n") else None

    def kill_in(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = threading.Timer(seconds, self._kill)
        self._timer.start()

    def end(self) -> None:
        self._timer.cancel()
        self._kill()
        self._process.communicate()

    def _kill(self) -> None:
        self.killed_at = self.killed_at or time.monotonic()
        self._process.kill()


def stored_profile(folder: Path) -> Profile:
    survey = Chain(folder).survey()
    if notice := notices.findings(survey, playing=False):
        raise LostError(notice)
    profile = profile_of(survey.document.parts) if survey.document else Profile()
    if gap := ledger_gap(profile.video):
        raise LostError(f"the ledger is out by ${gap}")
    return profile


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


def age_of(state: State, results: int, kill: Kill, player: Player) -> float:
    """How long before the kill the player had left the position that the restart shows."""
    game, last = state["game"], kill.sightings[-1]
    if any(text.startswith(("Save ", "Bad value", "Cannot save")) for text in state["text"]):
        raise LostError(f"the screen says {state['text']}")
    if game.get("phase") == "playing":
        raise LostError("Attack came back running")
    age = _age_among_sightings(game, results, kill, player)
    if kill.unanswered and (age is None or age > OLDEST) and player.could_follow(last.game, game):
        may_have_ended = not player.ended(last.game) and (player.ended(game) or player.position(game) is None)
        age = 0.0 if 0 <= results - last.results <= may_have_ended else age
    if age is None:
        raise LostError(f"never reached: {game} with {results} results; the last seen was {last}")
    return age


def _age_among_sightings(game: Game, results: int, kill: Kill, player: Player) -> float | None:
    left_at = kill.time
    for seen in reversed(kill.sightings):
        if (player.position(seen.game), seen.results) == (player.position(game), results):
            _check_clock(seen.game, game)
            return max(0.0, kill.time - left_at)
        left_at = seen.time
    return None


def _check_clock(seen: Game, restarted: Game) -> None:
    if restarted.get("phase") == "paused" and restarted["seconds_left"] - seen["seconds_left"] > CLOCK_SLACK:
        raise LostError(f"the clock went from {seen['seconds_left']} back to {restarted['seconds_left']}")


def kill_repeatedly(seed: int, kills: int) -> list[Outcome]:
    """In one data folder, where each restart is checked and then played on."""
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
            print(f"{label}: {len(ages)} kills, oldest state {max(ages):.3f} s (bar {OLDEST}), {late} over")
    passed = not faults and all(outcome.age <= OLDEST for outcome in outcomes)
    print(f"wrong states, ledgers or damage: {len(faults)} (bar 0)")
    print("pass" if passed else "FAIL")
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
