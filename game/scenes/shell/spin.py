"""Where a notch of a fast spin takes the focus on a screen with cards."""

from collections.abc import Sequence

from game.scenes.shell.focus import Focus
from game.ui.focus import Look, in_turn
from game.ui.layout import clamp

_LONGEST_STRIDE = 3
_STOPS_A_STRIDE = 4  # a stride is at most a quarter of the way round, so that the eye can follow it


def card_ids(focus: Focus) -> list[str]:
    return [target.id for target in focus.targets if target.look is Look.CARD]


def spin(focus: Focus, stops: Sequence[str], direction: int) -> None:
    """Move the focus a stride along `stops`. It meets no other target, and so no button that ends a round."""
    here = focus.id
    if here in stops:
        stride = max(1, min(_LONGEST_STRIDE, len(stops) // _STOPS_A_STRIDE))
        place = stops.index(here) + direction * stride
        in_one_row = len({target.rect.y for target in focus.targets if target.id in stops}) == 1
        # A hand of cards has two ends, at which a spin stops. A grid goes round.
        focus.move(stops[clamp(place, 0, len(stops) - 1) if in_one_row else place % len(stops)])
    else:
        order = [target.id for target in focus.targets if target.id == here or target.id in stops]
        focus.move(in_turn(order, here, direction))
