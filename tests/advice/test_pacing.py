import threading

import pytest

from game.advice.solitaire import advise
from game.background.pacing import MAY_THINK
from game.rules.scoring import TABLES


@pytest.mark.parametrize("placed", [0, 23], ids=["search", "endgame"])
def test_the_advisor_stands_still_during_a_frame_and_then_gives_the_same_answer(placed):
    position, answers = (TABLES["classic"], (*range(placed), *[None] * (25 - placed)), placed), []
    expected = advise(*position)
    thread = threading.Thread(target=lambda: answers.append(advise(*position)))
    MAY_THINK.clear()
    try:
        thread.start()
        thread.join(0.1)
        assert answers == []
    finally:
        MAY_THINK.set()
    thread.join()
    assert answers == [expected]
