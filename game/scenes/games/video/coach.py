"""The hint and the trainer for the hand in play. Neither speaks unless the player has asked."""

from dataclasses import dataclass, field

from game.scenes.games.video.advice import RatedHold, Verdict


@dataclass
class Coach:
    """Made anew for each hand, so that a late answer about an old hand lands nowhere."""

    holds: list[RatedHold] = field(default_factory=list)  # filled once a hint has been given
    warning: Verdict | None = None  # about the cards now held
    verdict: Verdict | None = None  # about the draw
