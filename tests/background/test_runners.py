import ast
import math

import pytest

from build.paths import ROOT
from game.background import chore, runner
from game.background.between_frames import FrameRunner
from game.background.on_threads import ThreadRunner
from game.background.work import Wait, pause, until
from tests.support import PATIENCE


def noting(notes, name, slices):
    for _ in range(slices):
        notes.append(name)
        yield 0.5


def test_threads_are_chosen_where_they_start():
    assert isinstance(runner(), ThreadRunner) and runner() is runner()


def test_frames_are_chosen_where_they_do_not(no_threads):
    assert isinstance(runner(), FrameRunner)


def test_a_task_waits_until_it_is_woken(either_runner):
    notes, go = [], []

    def work():
        notes.append("waiting")
        yield from until(lambda: go)
        notes.append("woken")

    task = runner().start(work(), "test")
    assert runner().wait_for(lambda: notes, PATIENCE)
    assert not runner().wait_for(lambda: task.done, 0.01)
    go.append(True)
    task.wake()
    assert runner().wait_for(lambda: task.done, PATIENCE) and notes == ["waiting", "woken"]


def test_a_wake_that_comes_before_the_wait_is_not_lost(either_runner):
    tasks = []

    def work():
        while not tasks:
            yield Wait(0.001)
        tasks[0].wake()
        yield Wait()

    tasks.append(runner().start(work(), "test"))
    assert runner().wait_for(lambda: tasks[0].done, PATIENCE)


def test_a_pause_ends_by_itself_and_not_by_a_wake(either_runner):
    short, long = (runner().start(pause(seconds), "test") for seconds in (0.001, 3600))
    long.wake()
    assert runner().wait_for(lambda: short.done, PATIENCE)
    assert not runner().wait_for(lambda: long.done, 0.01)


def test_between_frames_tasks_take_turns_even_with_no_time_to_spare():
    frames, notes = FrameRunner(), []
    frames.start(noting(notes, "long", 100), "long")
    frames.start(noting(notes, "short", 2), "short")
    assert notes == []
    assert [frames.take_turns(0) for _ in range(4)] == [0] * 4
    assert notes == ["long", "short", "long", "short"]
    assert frames.take_turns(PATIENCE) == math.inf and len(notes) == 102


def test_between_frames_the_host_is_told_when_work_is_next_due():
    frames = FrameRunner()
    frames.start(pause(3600), "test")
    assert 3600 - PATIENCE < frames.take_turns(PATIENCE) <= 3600


def test_between_frames_an_error_reaches_the_loop_and_ends_only_its_task():
    frames, notes = FrameRunner(), []
    failing = frames.start((1 / 0 for _ in [0]), "failing")
    frames.start(noting(notes, "other", 1), "other")
    with pytest.raises(ZeroDivisionError):
        frames.take_turns(PATIENCE)
    assert failing.done and frames.take_turns(PATIENCE) == math.inf and notes == ["other"]


def test_between_frames_a_wait_for_what_cannot_come_ends():
    assert not FrameRunner().wait_for(lambda: False)


def sleeps(node):
    if isinstance(node, ast.ImportFrom):
        return node.module == "pygame.time" or any(name.name == "sleep" for name in node.names)
    return isinstance(node, ast.Attribute) and (
        node.attr == "sleep" or ast.unparse(node) in ("pygame.time", "pygame.Clock", "pygame.event.wait")
    )


def test_only_the_runner_and_the_blocking_host_sleep():
    sources = {path.relative_to(ROOT).as_posix(): path.read_text() for path in (ROOT / "game").rglob("*.py")}
    suspects = (name for name, text in sources.items() if "sleep" in text or "pygame" in text)
    sleepers = {name for name in suspects if any(map(sleeps, ast.walk(ast.parse(sources[name]))))}
    assert sleepers == {"game/background/between_frames.py", "game/engine/clock.py"}
    assert sources["game/engine/loop.py"].count("_clock.wait(") == 1


@pytest.mark.parametrize(("winerror", "tries", "fails"), [(32, 5, False), (None, 2, True)])
def test_a_chore_outlasts_a_scanner_that_holds_its_file(monkeypatch, winerror, tries, fails):
    monkeypatch.setattr(chore, "HELD_PAUSES", (0,) * len(chore.HELD_PAUSES))
    made, reported = [], []

    def rename():
        made.append(True)
        if len(made) < 5:
            raise type("HeldError", (PermissionError,), {"winerror": winerror})
        yield 1

    saving = chore.Chore("test", rename, lambda: reported.append((len(made), saving.error is not None)))
    saving.ask()
    saving.wait(PATIENCE)
    saving.stop()
    assert reported[0] == (tries, fails)
