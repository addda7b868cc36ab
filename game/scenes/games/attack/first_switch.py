"""What the first puzzle's host says, step by step, to a player who has never switched two cards."""

from game.engine.actions import Action, Device
from game.engine.bindings import Bindings
from game.words import tr


def coaching(teaching: str, wanted: str | None, picked_up: bool, device: Device, bindings: Bindings) -> str:
    """Return the host's next words. `wanted` names the card to choose, or is None while a wrong one is up."""
    if wanted is None:
        return tr("Not that one. Choose it again to put it down.")
    why = tr("Good! Now the card to switch it with.") if picked_up else teaching
    # Translators: two whole sentences, one after the other.
    return tr("{why} {how}", why=why, how=_how_to_choose(wanted, device, bindings))


def _how_to_choose(card: str, device: Device, bindings: Bindings) -> str:
    if device is Device.MOUSE:
        return tr("Click the {card}.", card=card)
    if device is Device.TOUCH:
        return tr("Tap the {card}.", card=card)
    if device is Device.WHEEL:
        return tr("Turn the wheel to the {card}, and press.", card=card)
    button = bindings.label(Action.SELECT, device) or tr("Choose")
    if device is Device.KEYBOARD:
        return tr("Arrow keys to the {card}, then {button}.", card=card, button=button)
    return tr("Move to the {card}, and press {button}.", card=card, button=button)
