"""The hint and the trainer for the hand in play. Neither speaks unless the player has asked."""

from collections.abc import Callable
from functools import partial

from game.engine.thinker import Thinker
from game.rules.video import VideoHand
from game.scenes import advisors
from game.scenes.advisors import RatedHold, Verdict
from game.ui.words import cents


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

    def hint_lines(self, hand: VideoHand) -> tuple[str, str]:
        best = self.holds[0]
        worth = advisors.worth_of(self.holds, hand.held)
        return (
            f"Best: {advisors.hold_words(hand, best.positions)}, {cents(best.worth)}",
            f"Yours: {advisors.hold_words(hand, hand.held)}, {cents(worth)}",
        )
