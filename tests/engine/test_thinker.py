import threading

import pytest

from game.engine.thinker import Thinker


def test_results_come_in_order_and_never_hold_the_caller():
    thinker, gate, results = Thinker(), threading.Event(), []
    thinker.submit(gate.wait, results.append)
    thinker.submit(lambda: 2, results.append)
    thinker.start()
    assert thinker.busy and not thinker.deliver() and not thinker.finish(everything=False)
    gate.set()
    assert thinker.finish(everything=True) and results == [True, 2] and not thinker.busy


def test_only_awaited_jobs_and_those_before_them_are_waited_for():
    thinker, results = Thinker(), []
    for number in range(3):
        thinker.submit(lambda number=number: number, results.append, awaited=number == 1)
    thinker.finish(everything=False)
    assert results == [0, 1]
    thinker.cancel()
    assert not thinker.finish(everything=True) and results == [0, 1]


def test_an_error_comes_back_to_the_caller():
    thinker = Thinker()
    thinker.submit(lambda: 1 / 0, print)
    with pytest.raises(ZeroDivisionError):
        thinker.finish(everything=True)
