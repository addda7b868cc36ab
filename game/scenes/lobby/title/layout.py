"""Where things go on the title screen."""

from collections.abc import Sequence

from msgspec import Struct
from pygame import Rect, Surface

from game.ui import pictures
from game.ui.layout import REST, centered, clamp, columns, inset, padded_columns, rows, span
from game.ui.theme import LINE, SMALLEST_TARGET, UNIT

_LEAST_TILE, _TALLEST_TILE, _WIDEST_TILE = 45, 112, 140
_LINK_MARGIN, _TOOL_WIDTH = 12, 32
_MAIN_WIDTH = 264
_UPRIGHT = 420  # the height from which a narrow screen has room for larger targets
_FOR_THUMBS = 34, 28, 44  # the height of a link and of a mode, and the width of a tool
FANS_FROM = 100  # the width of a tile that shows its game's cards, and not its emblem


class Layout(Struct, frozen=True):
    logo: Surface
    logo_place: Rect
    main: Rect
    games: list[Rect]
    modes: list[Rect]  # one under each game
    links: list[Rect]  # with an icon and a name
    tools: list[Rect]
    tools_named: bool  # else there is room for their icons alone
    note: Rect


def arrange(body: Rect, games: int, link_widths: Sequence[int], tool_widths: Sequence[int]) -> Layout:
    room = centered(inset(body, UNIT + 1, 0), span(games, _WIDEST_TILE, 2 * UNIT), 420)
    roomy = room.height >= 280
    logo = pictures.logo(roomy and room.width >= pictures.logo(True).width)
    gap, main_height, link_height = (2 * UNIT, 36, 20) if roomy else (UNIT + 1, 34, 16)
    fans = room.width >= span(games, FANS_FROM, 2 * UNIT) and roomy
    mode_height, tool_width = SMALLEST_TARGET, _TOOL_WIDTH
    if not fans and room.height >= _UPRIGHT:
        link_height, mode_height, tool_width = _FOR_THUMBS
    if not fans:
        room = centered(room, _MAIN_WIDTH, room.height)
    tile_gap = 2 * UNIT if fans else UNIT
    links_width = sum(link_widths) + 2 * _LINK_MARGIN * len(link_widths)
    tools_named = sum(tool_widths) + UNIT * (len(tool_widths) - 1) <= room.width
    tools_width = tool_width * len(tool_widths)
    if tools_named:
        tools_width = min(room.width, sum(tool_widths) + _LINK_MARGIN * len(tool_widths))
    one_row = links_width + tools_width <= room.width
    foot_height = span(2 - one_row, link_height, 1) + LINE + 4
    spare = room.height - logo.height - main_height - mode_height - foot_height - 4 * gap
    tile_height = clamp(spare, _LEAST_TILE, _TALLEST_TILE if fans else _LEAST_TILE + 7)
    gap += clamp((spare - tile_height) // 6, 0, 3 * UNIT)
    heights = logo.height, main_height, tile_height + mode_height, foot_height
    top, main, tiles, foot = rows(centered(room, room.width, sum(heights) + 3 * gap), *heights, gap=gap)
    places = [rows(tile, REST, mode_height, gap=0) for tile in columns(tiles, *[REST] * games, gap=tile_gap)]
    foot, note = rows(foot, REST, LINE + 2, gap=2)
    if one_row:
        links, icons = columns(
            centered(foot, links_width + tools_width, foot.height), links_width, REST, gap=0
        )
    else:
        links, icons = rows(foot, REST, REST, gap=1)
        links, icons = (
            centered(links, links_width, links.height),
            centered(icons, tools_width, icons.height),
        )
    return Layout(
        logo,
        logo.get_rect(center=top.center),
        centered(main, _MAIN_WIDTH, main.height),
        [game for game, _ in places],
        [mode for _, mode in places],
        padded_columns(links, link_widths),
        padded_columns(icons, tool_widths) if tools_named else columns(icons, *[REST] * len(tool_widths)),
        tools_named,
        note,
    )
