"""What the bottom strip offers, in the names of the buttons of the device last used."""

from collections.abc import Iterable
from typing import TypeAlias

from game.engine.actions import Action, Device
from game.engine.bindings import Bindings

Prompt: TypeAlias = tuple[Action, str]


def labelled(prompts: Iterable[Prompt], bindings: Bindings, device: Device) -> tuple[tuple[str, str], ...]:
    """A button and a verb for each prompt that this device has a button for. Neither comes twice."""
    prompts = list(prompts)
    if device is Device.WHEEL:  # turning comes first, and moves the focus unless the screen says otherwise
        prompts.insert(0, (Action.NEXT, dict(prompts).get(Action.NEXT, "Move")))
    labels: dict[str, str] = {}
    for action, verb in prompts:
        if verb not in labels.values() and (label := bindings.label(action, device)):
            labels.setdefault(label, verb)
    return tuple(labels.items())
