"""The help text, which the Help screen and the manual both show. A `{name}` in it stands for a table."""

from typing import NamedTuple

from game.resources import ASSETS
from game.rules.attack import POINTS
from game.rules.cards import parse_cards
from game.rules.hands import SCORING_HANDS, classify
from game.rules.solitaire import TABLES
from game.ui.words import sentence

_EXAMPLES = (
    "Ts Js Qs Ks As",
    "5h 6h 7h 8h 9h",
    "9c 9d 9h 9s 4d",
    "Kc Kd Kh 3s 3d",
    "2d 6d 9d Jd Ad",
    "4c 5d 6s 7h 8c",
    "7c 7d 7s Jh 2c",
    "Qh Qs 5c 5d Ah",
    "Jc Jh 3s 8d Kc",
)
EXAMPLE_HANDS = {classify(cards): cards for cards in map(parse_cards, _EXAMPLES)}


class Section(NamedTuple):
    title: str
    blocks: list[str]  # paragraphs, `## ` headings and `{tables}`


def read_sections() -> list[Section]:
    sections: list[Section] = []
    for block in filter(None, (ASSETS / "help.md").read_text(encoding="utf-8").splitlines()):
        if block.startswith("# "):
            sections.append(Section(block[2:], []))
        else:
            sections[-1].blocks.append(block)
    return sections


def points_table(block: str) -> list[tuple[str, ...]] | None:
    """The rows, headings first, that a `{... points}` block stands for."""
    tables: dict[str, dict[str, tuple[int, ...]]] = {
        "{solitaire points}": {table.title: table.points for table in TABLES.values()},
        "{attack points}": {"Points": POINTS},
    }
    scales = tables.get(block)
    if scales is None:
        return None
    hands = [
        (sentence(hand.label), *(str(points[hand]) for points in scales.values())) for hand in SCORING_HANDS
    ]
    return [("Hand", *scales), *hands]
