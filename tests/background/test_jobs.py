import threading

import pytest

from game.background import runner
from game.background.jobs import Jobs
from tests.support import PATIENCE

on_both_runners = pytest.mark.usefixtures("either_runner")


def endless(steps):
    while True:
        steps.append(None)
        yield 0.5


def test_results_come_in_order_and_never_hold_the_caller():
    jobs, gate, results = Jobs(), threading.Event(), []
    jobs.submit("screen", gate.wait, results.append)
    jobs.submit("screen", lambda: 2, results.append)
    jobs.start()
    assert jobs.busy and not jobs.deliver() and not jobs.finish(everything=False)
    gate.set()
    assert jobs.finish(everything=True) and results == [True, 2] and not jobs.busy


@on_both_runners
def test_only_awaited_jobs_and_those_before_them_are_waited_for():
    jobs, results = Jobs(), []
    for number in range(3):
        jobs.submit("screen", lambda number=number: number, results.append, awaited=number == 1)
    jobs.finish(everything=False)
    assert results == [0, 1]
    jobs.cancel()
    assert not jobs.finish(everything=True) and results == [0, 1]


@on_both_runners
def test_an_owner_drops_its_own_jobs_even_when_they_are_done():
    jobs, results = Jobs(), []
    submitted = [
        jobs.submit(owner, lambda owner=owner: owner, results.append) for owner in ("closed", "open")
    ]
    jobs.start()
    assert runner().wait_for(lambda: submitted[1].done, PATIENCE)
    jobs.cancel("closed")
    assert jobs.deliver() and results == ["open"]


@on_both_runners
def test_an_answer_does_not_wait_for_long_work_which_shows_progress_and_can_be_stopped():
    jobs, steps, results = Jobs(), [], []
    load = jobs.submit("deck", endless(steps), results.append)
    jobs.submit("screen", lambda: "hint", results.append, awaited=True)
    assert jobs.finish(everything=False) and results == ["hint"]
    assert runner().wait_for(lambda: load.progress == 0.5, PATIENCE)
    assert jobs.deliver() and not jobs.deliver()
    jobs.cancel("deck")
    assert runner().wait_for(lambda: load.done, PATIENCE) and not jobs.busy
    jobs.deliver()
    assert results == ["hint"]


@on_both_runners
def test_an_error_comes_back_to_the_caller():
    jobs = Jobs()
    jobs.submit("screen", lambda: 1 / 0, print)
    with pytest.raises(ZeroDivisionError):
        jobs.finish(everything=True)


@on_both_runners
def test_an_awaited_job_waits_for_its_owners_long_work_and_no_other():
    def slices():
        yield from [0.5] * 100
        return "solved"

    jobs, results = Jobs(), []
    jobs.submit("deck", endless([]), results.append)
    jobs.submit("screen", slices(), results.append)
    jobs.submit("screen", lambda: "skip", results.append, awaited=True)
    assert jobs.finish(everything=False) and results == ["solved", "skip"]
    jobs.close()
