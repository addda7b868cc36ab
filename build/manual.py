"""`python -m build.manual`: write docs/playing.md from the text and the tables of the in-game Help."""

from collections.abc import Sequence

from build.paths import ROOT
from game.engine.actions import Device
from game.engine.bindings import Bindings
from game.rules.examples import EXAMPLE_HANDS
from game.scenes.lobby.help.source import Section, read_sections
from game.scenes.shell.action_names import action_names
from game.words.cards import card_labels
from game.words.hands import hand_name

PAGE = ROOT / "docs" / "playing.md"
_HEAD = "# Rules and controls\n\n<!-- `make docs` writes this page from assets/help, the in-game Help. -->"


def _table(rows: Sequence[Sequence[str]]) -> str:
    heading, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([heading, "|---" * len(rows[0]) + "|", *body])


def _block(section: Section, block: str) -> str:
    if block == "{points}":
        return _table(section.points_rows())
    if block == "{hands}":
        examples = [(hand_name(hand), card_labels(cards)) for hand, cards in EXAMPLE_HANDS.items()]
        return _table([("Hand", "Example"), *examples])
    if block == "{controls}":
        label, devices = Bindings({}).label, (Device.PAD, Device.KEYBOARD, Device.WHEEL, Device.MOUSE)
        controls = [
            (name, *(label(action, device) or "" for device in devices))
            for action, name in action_names().items()
        ]
        return _table([("Action", *(device.title() for device in devices)), *controls])
    return f"#{block}" if block.startswith("## ") else block.replace("$", "\\$")


def page() -> str:
    parts = [_HEAD]
    for section in read_sections():
        parts += [f"## {section.title}", *(_block(section, block) for block in section.blocks)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
