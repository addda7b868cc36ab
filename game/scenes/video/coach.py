"""The hint and the trainer for the hand in play. Neither speaks unless the player has asked."""

from collections.abc import Callable
from functools import partial

from game.engine.thinker import Thinker
from game.rules.video import VideoHand
from game.scenes import advisors
from game.scenes.advisors import RatedHold, Verdict


class Coach:
    """Made anew for each hand, so that a late answer about an old hand lands nowhere."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self.holds: list[RatedHold] = []  # filled once a hint has been given
        self.warning: Verdict | None = None  # about the cards now held
        self.verdict: Verdict | None = None  # about the draw

    def ask_for_hint(self, hand: VideoHand, then: Callable[[], None]) -> None:
        def keep(holds: list[RatedHold]) -> None:
            self.holds = holds
            then()

        self._thinker.submit(partial(advisors.rated_holds, hand), keep)

    def judge(self, hand: VideoHand, then: Callable[[Verdict], None]) -> None:
        self._thinker.submit(partial(advisors.judge_hold, hand), then, awaited=True)
