"""The shelf's pages of medals."""

from collections.abc import Container, Mapping

from game.scenes.games.medal import Medal
from game.scenes.games.shelf_page import Exhibit, ShelfPage
from game.scenes.lobby.shelf.awards import medal_groups
from game.ui.medals import LARGE_MEDAL, SMALL_MEDAL, medal_picture
from game.words import plural, tr, tr_as

MEDAL_ID = "medal-"  # the id of a medal's target is this prefix and the medal's key
_ROWS_ON_A_PAGE = 5


def medal_pages(progress: Mapping[str, int], seen: Container[str]) -> list[ShelfPage]:
    """Return a row for each game and one for the Circuit, on as many pages as they need."""
    rows = [
        [_exhibit(medal, str(where), progress.get(medal.key, 0), medal.key in seen) for medal in medals]
        for where, medals in medal_groups()
    ]
    won = sum(shown.won for row in rows for shown in row)
    count = plural("{won} of {count} medal", "{won} of {count} medals", sum(map(len, rows)), won=won)
    how_to_win = tr("Practice, hints and undo win no medals")
    return [
        ShelfPage(
            f"medals-{number}",
            tr("Medals") if number == 1 else tr("Medals {page}", page=number),
            count,
            rows[first : first + _ROWS_ON_A_PAGE],
            how_to_win,
            captioned=True,
        )
        for number, first in enumerate(range(0, len(rows), _ROWS_ON_A_PAGE), 1)
    ]


def _exhibit(medal: Medal, where: str, progress: int, seen: bool) -> Exhibit:
    won = progress >= medal.goal
    if won:
        standing = tr_as("a medal", "Won") if seen else tr("Just won")
    else:
        standing = medal.standing(progress, medal.goal) if medal.standing else tr("Not yet")
    return Exhibit(
        MEDAL_ID + medal.key,
        str(medal.title),
        where,
        str(medal.asks),
        standing,
        won,
        tuple(medal_picture(medal.key, side, won=won) for side in (LARGE_MEDAL, SMALL_MEDAL)),
        min(1, progress / medal.goal),
        is_new=won and not seen,
    )
