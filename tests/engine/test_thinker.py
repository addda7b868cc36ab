import threading

import pytest

from game.engine.thinker import Thinker
from tests.support import eventually


def endless(steps):
    while True:
        steps.append(None)
        yield 0.5


def test_results_come_in_order_and_never_hold_the_caller():
    thinker, gate, results = Thinker(), threading.Event(), []
    thinker.submit("screen", gate.wait, results.append)
    thinker.submit("screen", lambda: 2, results.append)
    thinker.start()
    assert thinker.busy and not thinker.deliver() and not thinker.finish(everything=False)
    gate.set()
    assert thinker.finish(everything=True) and results == [True, 2] and not thinker.busy


def test_only_awaited_jobs_and_those_before_them_are_waited_for():
    thinker, results = Thinker(), []
    for number in range(3):
        thinker.submit("screen", lambda number=number: number, results.append, awaited=number == 1)
    thinker.finish(everything=False)
    assert results == [0, 1]
    thinker.cancel()
    assert not thinker.finish(everything=True) and results == [0, 1]


def test_an_owner_drops_its_own_jobs_even_when_they_are_done():
    thinker, results = Thinker(), []
    jobs = [thinker.submit(owner, lambda owner=owner: owner, results.append) for owner in ("closed", "open")]
    thinker.start()
    assert jobs[1].done.wait(20)
    thinker.cancel("closed")
    assert thinker.deliver() and results == ["open"]


def test_an_answer_does_not_wait_for_long_work_which_shows_progress_and_can_be_stopped():
    thinker, steps, results = Thinker(), [], []
    load = thinker.submit("deck", endless(steps), results.append)
    thinker.submit("screen", lambda: "hint", results.append, awaited=True)
    assert thinker.finish(everything=False) and results == ["hint"]
    eventually(lambda: load.progress == 0.5)
    assert thinker.deliver() and not thinker.deliver()
    thinker.cancel("deck")
    assert load.done.wait(20) and not thinker.busy
    thinker.deliver()
    assert results == ["hint"]


def test_an_error_comes_back_to_the_caller():
    thinker = Thinker()
    thinker.submit("screen", lambda: 1 / 0, print)
    with pytest.raises(ZeroDivisionError):
        thinker.finish(everything=True)
