"""What the rows of a list look like."""

from collections.abc import Sequence

from pygame import Rect

from game.scenes.shell.rows import Row
from game.ui.fitting import shortened
from game.ui.font import MEDIUM, SMALL
from game.ui.layout import REST, columns, inset, padded_columns
from game.ui.painter import Painter
from game.ui.pictures import ICON_SIDE, icon
from game.ui.theme import GOLD, LINE, UNIT, mix

NAMED_BAR = ICON_SIDE + LINE + 6  # the height of a bar whose icons have their names under them


def is_roomy(rows: Sequence[Row], width: int, height: int) -> bool:
    """Return whether the labels have room for the larger font."""
    longest = max(
        MEDIUM.width(row.label) + SMALL.width(row.value) + ICON_SIDE * bool(row.icon) for row in rows
    )
    return height >= 22 and longest + 60 <= width


def draw_group(painter: Painter, slots: Sequence[Rect]) -> None:
    """Draw one panel under a group's rows, with a faint rule between each two."""
    painter.panel(slots[0].union(slots[-1]))
    rule = mix(painter.theme.panel, painter.theme.edge, 0.18)
    for slot in slots[1:]:
        painter.fill(Rect(slot.x + 2 * UNIT, slot.y, slot.width - 4 * UNIT, 1), rule)


def draw_group_title(painter: Painter, slot: Rect, title: str) -> None:
    room = Rect(slot.x + UNIT, slot.bottom - 13, slot.width - 2 * UNIT, 12)
    painter.text(shortened(title.upper(), room.width), room, painter.theme.dim, "left")


def bar_slots(bar: Rect, rows: Sequence[Row]) -> list[Rect]:
    """Share a bar among its icons: by the widths of their names if those fit, and else equally."""
    needs = [SMALL.width(row.icon_name) + 4 for row in rows]
    if bar.height >= NAMED_BAR and sum(needs) + UNIT * (len(rows) - 1) <= bar.width:
        return padded_columns(bar, needs)
    return columns(bar, *[REST] * len(rows))


def draw_bar_icon(painter: Painter, slot: Rect, row: Row, focused: bool) -> None:
    """Draw an icon, with its name under it if there is room."""
    painter.panel(slot, painter.theme.button if focused else None)
    if slot.height >= NAMED_BAR and SMALL.width(row.icon_name) + 2 <= slot.width:
        name = Rect(slot.x, slot.bottom - LINE - 2, slot.width, LINE)
        painter.text(row.icon_name, name, GOLD if focused else painter.theme.dim)
        slot = Rect(slot.x, slot.y + 2, slot.width, name.y - slot.y - 2)
    painter.blit_centered(icon(row.icon), slot.center)


def draw_row(painter: Painter, slot: Rect, row: Row, focused: bool, roomy: bool) -> None:
    value = row.value or "▶" * row.has_arrow
    on_panel = focused or not row.group
    arrows, quiet = focused and bool(row.adjust), row.quiet and not focused
    painter.part(
        _row, slot, row.icon, row.label, value, focused, on_panel, arrows, roomy and not row.quiet, quiet
    )


def _row(
    painter: Painter,
    slot: Rect,
    picture: str,
    label: str,
    value: str,
    focused: bool,
    on_panel: bool,
    arrows: bool,
    roomy: bool,
    quiet: bool,
) -> None:
    if on_panel:
        painter.panel(slot, painter.theme.button if focused else None)
    room = inset(slot, 2 * UNIT, 0)
    if picture:
        painter.blit_centered(icon(picture), (room.x + ICON_SIDE // 2, room.centery))
        room = Rect(room.x + ICON_SIDE + 5, room.y, room.width - ICON_SIDE - 5, room.height)
    font = MEDIUM if roomy else SMALL
    label = shortened(
        label, room.width - min(SMALL.width(value) + 6 + 20 * arrows, room.width // 3) * bool(value), font
    )
    colour = GOLD if focused else painter.theme.dim if quiet else None
    right = painter.text(label, room, colour, "left", font).right + 2 * UNIT
    room = Rect(right, room.y, room.right - right, room.height)
    value = shortened(value, room.width - 20 * arrows) if value else ""
    painter.text(f"◀ {value} ▶" if arrows else value, room, None if focused else painter.theme.dim, "right")
