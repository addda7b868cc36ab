"""The settings of the controls."""

from collections.abc import Iterator
from functools import partial

from game.engine.actions import Device
from game.engine.bindings import REBINDABLE
from game.scenes.action_names import ACTION_NAMES
from game.scenes.lists import Row
from game.scenes.settings.page import ON_OFF, SettingsPage
from game.scenes.settings.rebind import RebindScreen


class ControlsPage(SettingsPage):
    name = "settings-controls"
    title = "Controls"
    note_lines = 1
    has_side = False

    def rows(self) -> Iterator[Row]:
        yield self.option("swap_ab", "Swap A and B", ON_OFF, "For pads that have them the other way round.")
        yield self.option("invert_wheel", "Invert the wheel", ON_OFF, "On: up is next.")
        reset = partial(self.change, bindings={})
        yield Row(
            "default-controls", "Standard keys and buttons", reset, note="Forgets all that you have rebound."
        )
        for action in REBINDABLE:
            labels = (self.context.bindings.label(action, device) for device in (Device.KEYBOARD, Device.PAD))
            capture = partial(RebindScreen, self.context, action)
            row = self.link(
                f"bind-{action}", ACTION_NAMES[action], "Choose it, then press a key or a button.", capture
            )
            yield row._replace(value=" · ".join(filter(None, labels)) or "-", verb="Rebind")
