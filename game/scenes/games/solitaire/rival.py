"""The rival in a match: its face, its words, its score and its small grid."""

from pygame import Rect

from game.rules.solitaire import Cell, Grid
from game.rules.solitaire.match import Opponent
from game.scenes.games.solitaire.layout import SHAPE
from game.scenes.games.solitaire.stories import RIVAL_LANDING, Turn
from game.ui import sprites
from game.ui.card_motion import landing
from game.ui.cardart import SIZES, CardArt, CardSize
from game.ui.fitting import balanced
from game.ui.font import SMALL
from game.ui.layout import REST, centered, centered_grid, columns, grid_size, inset, rows
from game.ui.minicards import MINI, SLIP, THIN, any_face, draw_cards
from game.ui.motion import NEWS, Motion
from game.ui.painter import Painter
from game.ui.rivals import LARGE_PORTRAIT, RIVALS, SMALL_PORTRAIT, Mood, portrait
from game.ui.theme import CREAM, GOLD, INK, LINE, UNIT
from game.ui.widgets import draw_captioned, draw_paragraph

_ABREAST = 76  # the width in which the score stands beside the face


def mood(lead: int, over: bool) -> Mood:
    """`lead` is the player's."""
    return "glad" if lead < 0 else "glum" if lead and over else "calm"


def draw_rival(painter: Painter, panel: Rect, art: CardArt, turn: Turn, motion: Motion) -> None:
    if not (turn.opponent and turn.opponent_before):
        return
    progress = motion.progress(RIVAL_LANDING)
    number, game = turn.opponent if progress == 1 else turn.opponent_before
    if motion.reached(NEWS):
        face = mood(turn.game.score - game.score, game.over)
    else:
        face = mood(turn.before.score - turn.opponent_before.game.score, False)
    head, cells = _arrange(panel)
    painter.panel(panel)
    painter.part(_draw_head, head, number, face, game.score)
    painter.part(_draw_grid, cells[0].union(cells[-1]), art, cells[0].size, game.grid, game.placements[-1:])
    if 0 < progress < 1:
        place = cells[turn.opponent.game.placements[-1]]
        card = any_face(art, game.cards[game.placed], CardSize(*place.size))
        painter.blit(card, landing(head.center, place.topleft, progress))


def _arrange(panel: Rect) -> tuple[Rect, list[Rect]]:
    """The largest cards that leave room for the face, above them or beside them."""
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
    picture, name = portrait(number, face, large=large), str(RIVALS[number].name).upper()
    if rect.width >= _ABREAST - 2:
        place, figure = columns(
            centered(rect, picture.width + 54, picture.height), picture.width, REST, gap=0
        )
        draw_captioned(painter, figure, name, str(score))
    else:
        place, line = rows(centered(rect, rect.width - 2, picture.height + 11), REST, SMALL.height + 2, gap=2)
        painter.text(f"{RIVALS[number].name} {score}", line)
    painter.blit_centered(picture, place.center)


def _draw_grid(
    painter: Painter, area: Rect, art: CardArt, size: tuple[int, int], cards: Grid, last: tuple[Cell, ...]
) -> None:
    cells = centered_grid(area, SHAPE, size, 1)
    draw_cards(painter, art, cards, cells)
    for cell in last:
        painter.blit(sprites.veil(size, GOLD, 110), cells[cell].topleft)


def draw_speech(painter: Painter, rect: Rect, number: int, face: Mood, words: str) -> None:
    """The rival's face, and what it says."""
    picture = portrait(number, face, large=rect.height >= LARGE_PORTRAIT[1])
    width = SMALL.width(words) + 4 * UNIT
    if under := rect.width < 160 and rect.height >= picture.height + 30:
        place, room = rows(centered(rect, width, picture.height + 30), picture.height, REST, gap=2 * UNIT)
    else:
        block = centered(rect, picture.width + 2 * UNIT + width, picture.height)
        place, room = columns(block, picture.width, REST, gap=2 * UNIT)
    painter.blit_centered(picture, place.center)
    bubble = centered(room, room.width, len(balanced(words, room.width - 2 * UNIT)) * LINE + 2 * UNIT)
    painter.panel(bubble, CREAM)
    for step in range(1, 4):  # its tail
        tail = Rect(0, 0, 7 - 2 * step, 1) if under else Rect(0, 0, 1, 7 - 2 * step)
        tail.center = (bubble.centerx, bubble.y - step) if under else (bubble.x - step, bubble.centery)
        painter.fill(tail, CREAM)
    draw_paragraph(painter, inset(bubble, UNIT, 0), words, INK)


def draw_verdict(painter: Painter, rect: Rect, opponent: Opponent, score: int, words: str) -> None:
    draw_speech(painter, rect, opponent.number, mood(score - opponent.game.score, True), words)
