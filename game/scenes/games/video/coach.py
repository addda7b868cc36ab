"""The hint and the trainer for the hand in play. Neither speaks unless the player has asked."""

from game.scenes.games.video.advice import RatedHold, Verdict


class Coach:
    """Made anew for each hand, so that a late answer about an old hand lands nowhere."""

    def __init__(self) -> None:
        self.holds: list[RatedHold] = []  # filled once a hint has been given
        self.warning: Verdict | None = None  # about the cards now held
        self.verdict: Verdict | None = None  # about the draw
