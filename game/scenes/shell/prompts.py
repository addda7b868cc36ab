"""What the bottom strip offers, in the names of the buttons of the device last used."""

from collections.abc import Iterable
from typing import TypeAlias

from pygame import Rect

from game.engine.actions import Action, Device
from game.engine.bindings import Bindings
from game.scenes.shell.context import Context
from game.scenes.shell.focus import Focus
from game.ui.chrome import Banner, draw_footer
from game.ui.theme import BLUE, RED
from game.words import tr
from game.words.numbers import per_cent

Prompt: TypeAlias = tuple[Action, str]
Buttons: TypeAlias = tuple[tuple[str, str], ...]  # each a button's name and its verb


def draw_prompts(context: Context, room: Rect, buttons: Buttons) -> None:
    context.painter.part(draw_footer, room, buttons, _status(context))


def prompted_buttons(context: Context, focus: Focus, others: Iterable[Prompt]) -> Buttons:
    """Return what `select` would do, and then the other prompts, which a pointer lacks."""
    device = context.input.device
    if device.points:
        pointed = focus.under_mouse
        prompts = [(Action.SELECT, pointed.prompt if pointed else tr("Choose"))]
    else:
        prompts = [(Action.SELECT, focus.target.prompt), *others]
    return labelled(prompts, context.preferences.bindings, device)


def labelled(prompts: Iterable[Prompt], bindings: Bindings, device: Device) -> Buttons:
    """Return a button and a verb for each prompt that this device has a button for. Neither comes twice."""
    prompts = list(prompts)
    if device is Device.WHEEL:  # turning comes first, and moves the focus unless the screen says otherwise
        prompts.insert(0, (Action.NEXT, dict(prompts).get(Action.NEXT, tr("Move"))))
    labels: dict[str, str] = {}
    for action, verb in prompts:
        if verb not in labels.values() and (label := bindings.label(action, device)):
            labels.setdefault(label, verb)
    return tuple(labels.items())


def _status(context: Context) -> Banner | None:
    if context.notices.cannot_save:
        return Banner(tr("Cannot save"), RED)
    loaded = context.packs.progress
    return None if loaded is None else Banner(tr("Loading deck {share}", share=per_cent(100 * loaded)), BLUE)
