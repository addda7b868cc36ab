"""The measurements. Each alternates the game with the empty window, so that both meet the same machine."""

import json
import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from build.bench.cost.lab import SMALL, Lab, Program
from build.bench.cost.screen import HEIGHT, WIDTH, BenchError, wait_until
from build.bench.cost.subjects import Subjects
from build.protocol import middle_of
from game.scenes.games.registry import GAMES

# Each limit is a multiple of the empty window's figure.
LAUNCH_LIMIT = 1.5
MEMORY_LIMIT = 1.4
IDLE_LIMIT = 1 / 5

LAUNCHES = 11
CPU_ROUNDS = 3
CPU_SECONDS = 4
PLAY_SECONDS = 20  # some 500 frames, so that the 99th percentile is not one stray frame
SETTLED_AFTER = 4  # seconds after a move, by when nothing moves
SOUND_LINGERS = 60  # seconds that the game may keep the sound device
IDLE_AFTER = 1.8  # seconds without input, by when the loop is at its slowest
TWO_STEPS = 2000 / 60  # ms
HANDS = 10_000
WARM_UP_HANDS = 4_000  # by when the bounded caches, the chart and the list of mistakes are full
GROWTH_NOISE = 0.5  # MiB: a leak of 53 bytes a hand would pass it

# What a player presses, over and over. A game that is not listed gets Solitaire's keys.
MOVES = {
    "solitaire": ("Return",),  # an arrow could stray onto Hint, and advisors have a figure of their own
    "video": ("space", "1", "3", "space", "Right"),
    "attack": ("Return", "Right", "Return", "Down", "Return", "Left", "Left"),
}
BUSY_MOVES = {
    "solitaire": ("h", *["Return"] * 6, "g"),
    "video": ("space", "1", "h", "3", "space"),
    "attack": ("g", *MOVES["attack"] * 2, "g", "Right", "Left"),
}


class Figure(NamedTuple):
    label: str
    value: float
    unit: str
    empty: float | None = None  # the empty window's figure; if there is one, `limit` is a multiple of it
    limit: float | None = None

    @property
    def passed(self) -> bool:
        return self.limit is None or self.value <= self.limit * (1 if self.empty is None else self.empty)


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def launch(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the median time from starting the process to a saved game's pixels on the X server's screen."""
    for way in (subjects.source, subjects.package):
        saves = {name: lab.saved_game(way.game, name) for name in GAMES}
        times = defaultdict(list)
        for _ in range(LAUNCHES):
            starts = []
            for name, data in saves.items():
                starts += [("empty", lab.empty(way.empty)), (name, lab.game(way.game, name, data=data))]
            if lab.aisleriot_path and way is subjects.package:
                starts.append(("AisleRiot", lab.aisleriot()))
            for label, start in starts:
                with start as program:
                    times[label].append(1000 * program.launch_seconds)
        empty = median(times.pop("empty"))
        for name, each in times.items():
            limit = LAUNCH_LIMIT if name in saves else None
            yield Figure(f"launch, {way.name}, {name}", median(each), "ms", empty, limit)


def _load_every_advisor(game: Program) -> None:
    if game.script("hint", "wait 1")["game"]["hint"] is None:
        raise BenchError("Solitaire gave no hint")
    for name, commands in (("video", ("go", "hint")), ("attack", ("go", "wait 1", "go"))):
        game.script("menu")
        game.choose("title")
        if game.choose(name)["scene"] != name and game.script("select")["scene"] != name:
            raise BenchError(f"could not open {name}")
        game.script(*commands, "wait 3")


def memory(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the resident memory after some seconds of play, with sound."""
    for way in (subjects.source, subjects.package):
        with lab.empty(way.empty) as window:
            time.sleep(0.5)
            empty = window.resident_mib()
        for name in GAMES:
            with lab.game(way.game, name) as game:
                lab.play(MOVES.get(name, MOVES["solitaire"]), 3)
                yield Figure(
                    f"memory in play, {way.name}, {name}", game.resident_mib(), "MiB", empty, MEMORY_LIMIT
                )
    with lab.game(subjects.package.game, "solitaire", "--script", "-") as game:
        _load_every_advisor(game)
        yield Figure("memory with every advisor", game.resident_mib(), "MiB", empty, 2)
    if lab.aisleriot_path:
        with lab.aisleriot() as other:
            time.sleep(2)
            yield Figure("memory, AisleRiot", other.resident_mib(), "MiB", empty)


def _play_hands(game: Program, count: int) -> None:
    """Play at least this many hands. Each takes two presses, and going broke takes some more."""
    for _ in range(math.ceil(1.05 * count / 50)):
        game.script(*["go"] * 100)


def growth(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    data = lab.new_data_dir()
    with lab.game(subjects.package.game, "video", "--script", "-", data=data) as game:
        _play_hands(game, WARM_UP_HANDS)
        before = game.resident_mib()
        _play_hands(game, HANDS)
        grown = game.resident_mib() - before
    total = json.loads((data / "save.json").read_bytes())["video"]["total"]
    played = total["won"] + total["pushed"] + total["lost"]
    if played < WARM_UP_HANDS + HANDS:
        raise BenchError(f"only {played} hands were played")
    yield Figure(f"memory growth over {HANDS:,} hands", grown, "MiB", limit=GROWTH_NOISE)


def _left_alone(
    lab: Lab, subjects: Subjects, name: str, *, music: bool, until_quiet: bool
) -> tuple[float, int]:
    """Make a move with a sound, and wait. Return the per cent of a core then used, and the frames drawn.

    The wait lasts until the picture is still or, with `until_quiet`, until the sound device is released.
    """
    data = lab.new_data_dir()
    if not music:
        (data / "save.json").write_text('{"version": 3, "settings": {"music": 0}}')
    with lab.game(subjects.probed, name, data=data) as game:
        time.sleep(0.3)
        lab.screen.tap("Return")
        wait_until(game.holds_sound_device, "the move's sound", 5)
        time.sleep(SETTLED_AFTER)
        began = time.monotonic()
        if until_quiet:
            wait_until(lambda: not game.holds_sound_device(), "the sound device's release", SOUND_LINGERS)
        percent = game.cpu_percent(CPU_SECONDS)
        ended = time.monotonic()
        return percent, sum(began < frame[2] < ended for frame in game.frames())


def _cpu(
    lab: Lab, subjects: Subjects, name: str, *, music: bool = True, until_quiet: bool = False
) -> tuple[float, float, int]:
    """Return the median CPU use of a game left alone and of the empty window, and the game's frames."""
    games, empties = [], []
    for _ in range(CPU_ROUNDS):
        games.append(_left_alone(lab, subjects, name, music=music, until_quiet=until_quiet))
        with lab.empty(subjects.package.empty) as window:
            time.sleep(0.3)
            empties.append(window.cpu_percent(CPU_SECONDS))
    return median(percent for percent, _ in games), median(empties), sum(frames for _, frames in games)


def idle(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the CPU use while the player thinks, with a pad open and sound on, with and without music."""
    for music, words in ((True, "with music"), (False, "music off")):
        percent, empty, drawn = _cpu(lab, subjects, "solitaire", music=music)
        yield Figure(f"CPU while the player thinks, {words}", percent, "%", empty, IDLE_LIMIT)
        yield Figure("  frames drawn", drawn, "", limit=0)


def cpu(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the CPU use once the sound device is released, and while Attack's clock runs."""
    percent, empty, drawn = _cpu(lab, subjects, "solitaire", music=False, until_quiet=True)
    yield Figure("CPU once the sound device is released", percent, "%", empty, IDLE_LIMIT)
    yield Figure("  frames drawn", drawn, "", limit=0)
    percent, empty, drawn = _cpu(lab, subjects, "attack")
    if not drawn:
        raise BenchError("the Attack clock was not running")
    yield Figure("CPU while the Attack clock runs", percent, "%", empty, 1 / 2)


def _empty_frames(lab: Lab, subjects: Subjects, size: tuple[int, int]) -> list[list[float]]:
    """Return the frame times of three empty windows, since one's median can be a sixth off another's."""
    frames = []
    for _ in range(3):
        with lab.empty(subjects.package.empty, size) as window:
            time.sleep(1)
            frames += window.frames()
    return frames


def frames(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the 99th percentile of the frames in fast play with hints, beside the median empty frame."""
    for size in (SMALL, (WIDTH, HEIGHT)):
        for name, keys in BUSY_MOVES.items():
            empty = _empty_frames(lab, subjects, size)
            with lab.game(subjects.probed, name, size=size) as game:
                lab.play(keys, PLAY_SECONDS)
                played = game.frames()
            empty += _empty_frames(lab, subjects, size)
            for column, label, limit in (
                (0, f"busiest frame, {name}, {size[0]}x{size[1]}", 6),
                (1, "  its CPU time", None),
            ):
                busiest = _percentile([1000 * frame[column] for frame in played], 0.99)
                yield Figure(label, busiest, "ms", median(1000 * frame[column] for frame in empty), limit)


def new_screens(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    """Yield the median time of the first frame of each screen that the title leads to, in a new run."""
    with lab.game(subjects.package.game, None, "--script", "-") as game:
        title = game.script()
    empty = median(1000 * frame[0] for frame in _empty_frames(lab, subjects, SMALL))
    for target in (target for target in title["targets"] if target != "quit"):
        x, y = middle_of(title, target)
        times = []
        for _ in range(3):
            with lab.game(subjects.probed, None) as game:
                time.sleep(0.5)
                lab.screen.click(x - SMALL[0] // 2, y - SMALL[1] // 2)
                time.sleep(0.5)
                times += [1000 * wall for wall, _, _, first in game.frames() if first]
        if not times:
            raise BenchError(f"{target} opened no screen")
        yield Figure(f"first frame of a new screen, {target}", median(times), "ms", empty)


def _presses(lab: Lab, count: int, pause: float) -> list[float]:
    """Return the milliseconds from each key's press at the X server to a change on its screen."""
    jitter = random.Random(count)  # or the presses could keep time with the loop
    delays = []
    for number in range(count):
        time.sleep(pause + jitter.uniform(0, 0.05))
        delays.append(_press(lab, ("Right", "Left")[number % 2]))
    return delays


def _press(lab: Lab, key: str) -> float:
    before, began = lab.screen.middle(*SMALL), time.monotonic()
    lab.screen.tap(key)
    wait_until(lambda: lab.screen.middle(*SMALL) != before, "a press to show", 5)
    return 1000 * (time.monotonic() - began)


def latency(lab: Lab, subjects: Subjects) -> Iterator[Figure]:
    with lab.game(subjects.probed, "solitaire"):
        time.sleep(0.5)
        lab.screen.tap("Left")
        yield Figure(
            "press to frame in play, slowest of 30", max(_presses(lab, 30, 0.25)), "ms", limit=TWO_STEPS
        )
        yield Figure(
            "press to frame from idle, slowest of 8", max(_presses(lab, 8, IDLE_AFTER)), "ms", limit=50
        )
    with lab.game(subjects.probed, "attack"):
        lab.screen.tap("g")
        yield Figure(
            "press to frame, Attack clock, slowest of 6",
            max(_presses(lab, 6, IDLE_AFTER)),
            "ms",
            limit=TWO_STEPS,
        )
