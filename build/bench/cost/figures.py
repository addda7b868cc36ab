"""The measurements. Each alternates the game with the empty window, so that both meet the same machine."""

import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from statistics import median
from typing import NamedTuple

from build.bench.cost.lab import SMALL, Lab, Program
from build.bench.cost.screen import HEIGHT, WIDTH, BenchError, wait_until
from game.storage.store import Store

LAUNCHES = 7
CPU_ROUNDS = 2
CPU_SECONDS = 4
PLAY_SECONDS = 20  # some 500 frames, so that the 99th percentile is not one stray frame
SOUND_LINGERS = 4  # seconds that the game may keep the sound device after a move
IDLE_AFTER = 1.8  # seconds without input, by when the loop is at its slowest
TWO_STEPS = 2000 / 60  # ms
HANDS = 10_000
WARM_UP_HANDS = 4_000  # by when the bounded caches, the chart and the list of mistakes are full
GROWTH_NOISE = 0.5  # MiB: a leak of 53 bytes a hand would pass it

# What a player presses, over and over.
MOVES = {
    "solitaire": ("Return", "Right", "Return", "Down"),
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
    empty: float | None = None  # the empty window's, of which `bar` is then a multiple
    bar: float | None = None

    @property
    def passed(self) -> bool:
        return self.bar is None or self.value <= self.bar * (1 if self.empty is None else self.empty)


def _percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def launch(lab: Lab) -> Iterator[Figure]:
    """From starting the process to pixels on the X server's screen; the median."""
    saves = {name: lab.new_data_dir() for name in MOVES}
    for name, data in saves.items():
        with lab.game(name, "--script", "-", data=data) as game:
            game.script("select", "select", "right", "select")
    times = defaultdict(list)
    for _ in range(LAUNCHES):
        for name, data in saves.items():
            for label, start in (("empty", lab.empty()), (name, lab.game(name, data=data))):
                with start as program:
                    times[label].append(1000 * program.launch_seconds)
        if lab.aisleriot_path:
            with lab.aisleriot() as program:
                times["AisleRiot"].append(1000 * program.launch_seconds)
    empty = median(times.pop("empty"))
    for name, each in times.items():
        yield Figure(
            f"launch to first frame, {name}", median(each), "ms", empty, 2 if name in saves else None
        )


def _load_every_advisor(game: Program) -> None:
    if game.script("hint", "wait 1")["game"]["hint"] is None:
        raise BenchError("Solitaire gave no hint")
    for name, commands in (("video", ("go", "hint")), ("attack", ("go", "wait 1", "go"))):
        game.script("menu")
        game.choose("title")
        if game.choose(name)["scene"] != name and game.script("select")["scene"] != name:
            raise BenchError(f"could not open {name}")
        game.script(*commands, "wait 3")


def memory(lab: Lab) -> Iterator[Figure]:
    """Resident memory after some seconds of play, with sound."""
    for name, keys in MOVES.items():
        with lab.empty() as window:
            time.sleep(0.5)
            empty = window.resident_mib()
        with lab.game(name) as game:
            lab.play(keys, 3)
            yield Figure(f"memory in play, {name}", game.resident_mib(), "MiB", empty, 1.5)
    with lab.game("solitaire", "--script", "-") as game:
        _load_every_advisor(game)
        yield Figure("memory with every advisor", game.resident_mib(), "MiB", empty, 2)
    if lab.aisleriot_path:
        with lab.aisleriot() as other:
            time.sleep(2)
            yield Figure("memory, AisleRiot", other.resident_mib(), "MiB", empty)


def _play_hands(game: Program, count: int) -> None:
    """Two presses a hand, and some to spare for going broke."""
    for _ in range(math.ceil(1.05 * count / 50)):
        game.script(*["go"] * 100)


def growth(lab: Lab) -> Iterator[Figure]:
    data = lab.new_data_dir()
    with lab.game("video", "--script", "-", data=data) as game:
        _play_hands(game, WARM_UP_HANDS)
        before = game.resident_mib()
        _play_hands(game, HANDS)
        grown = game.resident_mib() - before
    with closing(Store(data)) as store:
        played = store.profile.video.total.played
    if played < WARM_UP_HANDS + HANDS:
        raise BenchError(f"only {played} hands were played")
    yield Figure(f"memory growth over {HANDS:,} hands", grown, "MiB", bar=GROWTH_NOISE)


def _left_alone(lab: Lab, name: str) -> tuple[float, int, bool]:
    """CPU, frames drawn and whether the sound device is held, a while after a move that made a sound."""
    with lab.game(name, probed=True) as game:
        time.sleep(0.3)
        lab.screen.tap("Return")
        wait_until(game.holds_sound_device, "the move's sound", 5)
        time.sleep(SOUND_LINGERS)
        began, percent, ended = time.monotonic(), game.cpu_percent(CPU_SECONDS), time.monotonic()
        holds_sound = game.holds_sound_device()
        return percent, sum(began < moment < ended for *_, moment in game.frames()), holds_sound


def cpu(lab: Lab) -> Iterator[Figure]:
    """With a pad open and sound on."""
    empties, thinking, running = [], [], []
    for _ in range(CPU_ROUNDS):
        thinking.append(_left_alone(lab, "solitaire"))
        with lab.empty() as window:
            time.sleep(0.3)
            empties.append(window.cpu_percent(CPU_SECONDS))
        running.append(_left_alone(lab, "attack"))
    if not all(frames for _, frames, _ in running):
        raise BenchError("the Attack clock was not running")
    empty = median(empties)
    percents, frames, holds_sound = zip(*thinking, strict=True)
    yield Figure("CPU while the player thinks", median(percents), "%", empty, 1 / 3)
    yield Figure("  frames drawn", sum(frames), "", bar=0)
    yield Figure("  sound devices held", sum(holds_sound), "", bar=0)
    yield Figure(
        "CPU while the Attack clock runs", median(percent for percent, *_ in running), "%", empty, 1 / 2
    )


def _empty_frames(lab: Lab, size: tuple[int, int]) -> list[list[float]]:
    """From several windows, since one's median can be a sixth off the next one's."""
    frames = []
    for _ in range(3):
        with lab.empty(size) as window:
            time.sleep(1)
            frames += window.frames()
    return frames


def frames(lab: Lab) -> Iterator[Figure]:
    """The 99th percentile of the game's frames in fast play with hints, against the median empty frame."""
    for size in (SMALL, (WIDTH, HEIGHT)):
        for name, keys in BUSY_MOVES.items():
            empty = _empty_frames(lab, size)
            with lab.game(name, size=size, probed=True) as game:
                lab.play(keys, PLAY_SECONDS)
                played = game.frames()
            empty += _empty_frames(lab, size)
            for column, label, bar in (
                (0, f"busiest frame, {name}, {size[0]}x{size[1]}", 4),
                (1, "  its CPU time", None),
            ):
                busiest = _percentile([1000 * frame[column] for frame in played], 0.99)
                yield Figure(label, busiest, "ms", median(1000 * frame[column] for frame in empty), bar)


def _presses(lab: Lab, count: int, pause: float) -> list[float]:
    """Milliseconds from each key's press at the X server to a change on its screen."""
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


def latency(lab: Lab) -> Iterator[Figure]:
    with lab.game("solitaire", probed=True):
        time.sleep(0.5)
        lab.screen.tap("Left")
        yield Figure(
            "press to frame in play, slowest of 30", max(_presses(lab, 30, 0.25)), "ms", bar=TWO_STEPS
        )
        yield Figure(
            "press to frame from idle, slowest of 8", max(_presses(lab, 8, IDLE_AFTER)), "ms", bar=50
        )
    with lab.game("attack", probed=True):
        lab.screen.tap("g")
        yield Figure(
            "press to frame, Attack clock, slowest of 6",
            max(_presses(lab, 6, IDLE_AFTER)),
            "ms",
            bar=TWO_STEPS,
        )
