"""The rival in a match: its face, its score and its small grid."""

from pygame import Rect

from game.rules.grid import Cell, Grid
from game.rules.solitaire.match import Match
from game.scenes.games.grid.layout import SHAPE
from game.ui import sprites
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.cardart import SIZES, CardArt, CardSize
from game.ui.fitting import fitting
from game.ui.font import SMALL
from game.ui.layout import REST, centered, centered_grid, columns, grid_size, rows
from game.ui.minicards import MINI, SLIP, THIN, any_face, draw_cards
from game.ui.motion import NEWS, Motion
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, RIVALS, SMALL_PORTRAIT, Mood, portrait
from game.ui.theme import GOLD, UNIT
from game.ui.widgets import draw_captioned
from game.words import tr, tr_as

RIVAL_LANDING = "rival-landing"  # the beat in which its card goes to its grid
_ABREAST = 76  # the width in which the score stands beside the face


def mood(lead: int, over: bool) -> Mood:
    """Return the face that a rival makes when the player has this lead."""
    return "glad" if lead < 0 else "glum" if lead and over else "calm"


def draw_rival(
    painter: Painter, panel: Rect, art: CardArt, motion: Motion, before: Match, after: Match
) -> None:
    """Draw the rival's panel, as far as the story of the move from `before` to `after` has come."""
    progress = motion.progress(RIVAL_LANDING)
    game = (after if progress == 1 else before).theirs
    if motion.reached(NEWS):
        face = mood(after.player.score - game.score, game.over)
    else:
        face = mood(before.lead, False)
    head, cells = _arrange(panel)
    name = str(RIVALS[after.rival].name)
    painter.panel(panel)
    painter.caption(
        Rect(panel.topleft, (1, 1)), tr_as("spoken", "A match with {rival}", rival=name), Heard.ALWAYS
    )
    painter.part(_draw_head, head, after.rival, face, game.score)
    painter.part(_draw_grid, cells[0].union(cells[-1]), art, cells[0].size, game.grid, game.last_cells, name)
    if 0 < progress < 1:
        place = cells[after.theirs.last_cells[0]]
        card = any_face(art, game.cards[game.placed], CardSize(*place.size))
        painter.blit(card, landing(head.center, place.topleft, progress))


def _arrange(panel: Rect) -> tuple[Rect, list[Rect]]:
    """Return the place of the face, and the largest cells that leave room for it above or beside them."""
    for size in (*SIZES, MINI, SLIP, THIN):
        width, height = grid_size(SHAPE, size, 1)
        head_height = SMALL_PORTRAIT[1] + (UNIT if panel.width >= _ABREAST else 13)
        if width <= panel.width and height + head_height + 1 <= panel.height:
            block = centered(panel, panel.width, height + LARGE_PORTRAIT[1] + 5 * UNIT)
            margin = min(2 * UNIT, (block.height - height - head_height) // 2)
            head, room = rows(block, REST, height + 2 * margin, gap=0)
            break
        if size == THIN or (width + _ABREAST <= panel.width and height <= panel.height):
            head, room = columns(centered(panel, width + 120, panel.height), REST, width + 2, gap=0)
            break
    return head, centered_grid(room, SHAPE, size, 1)


def _draw_head(painter: Painter, rect: Rect, number: int, face: Mood, score: int) -> None:
    large = rect.height > LARGE_PORTRAIT[1] and rect.width >= LARGE_PORTRAIT[0] + 54
    picture, name = portrait(number, face, large=large), str(RIVALS[number].name)
    if rect.width >= _ABREAST - 2:
        place, figure = columns(
            centered(rect, picture.width + 54, picture.height), picture.width, REST, gap=0
        )
        draw_captioned(painter, figure, name.upper(), str(score))
    else:
        place, line = rows(centered(rect, rect.width - 2, picture.height + 11), REST, SMALL.height + 2, gap=2)
        painter.caption(line, heard=Heard.AS_FIGURE)
        painter.text(fitting((tr("{rival} {score}", rival=name, score=score), str(score)), line.width), line)
    painter.blit_centered(picture, place.center)


def _draw_grid(
    painter: Painter,
    area: Rect,
    art: CardArt,
    size: tuple[int, int],
    cards: Grid,
    last: tuple[Cell, ...],
    name: str,
) -> None:
    cells = centered_grid(area, SHAPE, size, 1)
    draw_cards(painter, art, cards, cells, owner=name)
    for cell in last:
        painter.blit(sprites.veil(size, GOLD, 110), cells[cell].topleft)
