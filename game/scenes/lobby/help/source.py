"""The help text, which the Help screen and the manual both show.

Each line of a file is a paragraph, a heading, or a `{name}` that stands for rows which the code makes.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from game.resources import ASSETS
from game.rules.hands import SCORING_HANDS
from game.scenes.games.registry import GAMES
from game.words import tr_as, tr_asset
from game.words.hands import hand_names

_GENERAL = ("circuit", "hands", "controls", "settings")


class Section(NamedTuple):
    key: str
    title: str
    label: str  # the word on its tab
    blocks: list[str]  # the file's lines after its title, in English
    points: Mapping[str, Sequence[int]]

    def points_rows(self) -> list[tuple[str, ...]]:
        """Return the rows, headings first, that `{points}` stands for."""
        scales = self.points.values()
        hands = [(hand_names(hand)[0], *(str(scale[hand]) for scale in scales)) for hand in SCORING_HANDS]
        return [(tr_as("heading of a column of poker hands", "Hand"), *self.points), *hands]


def words_of(block: str) -> str:
    """Return the text of a heading or a paragraph, or nothing for a `{name}`."""
    return "" if block.startswith("{") else block.lstrip("# ")


def read_sections() -> list[Section]:
    games = [
        _read(kind.name, kind.help_file, str(kind.short_title), kind.points()) for kind in GAMES.values()
    ]
    return games + [_read(key, ASSETS / "help" / f"{key}.md", "", {}) for key in _GENERAL]


def _read(key: str, path: Path, label: str, points: Mapping[str, Sequence[int]]) -> Section:
    heading, *blocks = filter(None, path.read_text(encoding="utf-8").splitlines())
    title = tr_asset(words_of(heading))
    return Section(key, title, label or title, blocks, points)
