"""Drawing what stands round Solitaire's grid: the figures, the pile, and the deck."""

from msgspec import Struct
from pygame import Rect

from game.rules.cards import Card
from game.rules.grid import CELLS
from game.rules.solitaire import Solitaire
from game.rules.solitaire.reserve import Reserve
from game.rules.solitaire.shuffle import Shuffle
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.story import LANDING, SCORE
from game.scenes.games.grid.view import draw_points, shown_lines
from game.scenes.games.solitaire.layout import Layout
from game.ui import cardart, sprites
from game.ui.card_motion import draw_turn
from game.ui.cardart import CardArt
from game.ui.layout import REST, centered, rows
from game.ui.motion import Motion, arc, between
from game.ui.painter import Painter
from game.ui.theme import BLACK, GOLD, LINE
from game.ui.widgets import draw_figure
from game.words import tr, tr_as
from game.words.cards import card_label

DRAW = "draw"  # the routine motion of the next card as it is turned up


class Figures(Struct, frozen=True):
    """The score's caption, and the figure that stands beside the score, if there is one."""

    score_caption: str
    other_caption: str = ""
    other: int | str = ""


def draw_figures(
    painter: Painter, layout: Layout, motion: Motion, move: LastMove[Solitaire], figures: Figures
) -> Rect:
    """Draw the score, the figure beside it, and the score table. Returns the score's box."""
    score, (first, *others) = motion.counted(SCORE, move.after.score), layout.figures
    if others and figures.other_caption:
        draw_figure(painter, others[0], figures.other_caption, str(figures.other))
    else:
        first = first.unionall(others)
    with painter.shifted(0, arc(motion.progress(SCORE), 2)):
        draw_figure(painter, first, figures.score_caption, str(score), GOLD)
    if layout.points:
        draw_score_table(painter, layout.points, motion, move)
    return first


def draw_score_table(painter: Painter, rect: Rect, motion: Motion, move: LastMove[Solitaire]) -> None:
    """Draw what each hand scores, with the hands that this game has made picked out."""
    made = frozenset(line.hand for line in shown_lines(move, motion) if line.finished)
    painter.part(draw_points, rect, move.after.table.points, made)


def draw_spare_room(
    painter: Painter, art: CardArt, layout: Layout, motion: Motion, move: LastMove[Solitaire], mode: str
) -> None:
    """Draw what only a large screen has on its felt: the deck, the hands won, and the rival to pass."""
    if layout.card:
        draw_deck(painter, art, layout.card, motion, move.after)
    if layout.extra or layout.chart:
        from game.scenes.games.solitaire.beside import draw_hands_won, draw_rival_to_pass

        shown = tuple(line for line in shown_lines(move, motion) if line.finished and line.points)
        if layout.extra:
            won = tuple((line, tuple(move.after.grid[cell] for cell in line.line)) for line in shown)
            painter.part(draw_hands_won, layout.extra, art.style, won)
        if layout.chart:
            painter.part(draw_rival_to_pass, layout.chart, mode, sum(line.points for line in shown))


def draw_set_aside(
    painter: Painter, art: CardArt, rect: Rect, motion: Motion, move: LastMove[Solitaire], *, taking: bool
) -> None:
    """Draw the discards or the reserve. With `taking`, its top card is in the player's hand."""
    from game.scenes.games.solitaire.pile import draw_pile

    game = move.after
    cards: tuple[Card | None, ...] = (
        game if move.cells or motion.progress(LANDING) == 1 else move.before
    ).aside
    title = tr_as("pile", "RESERVE") if isinstance(game, Reserve) else tr_as("pile", "DISCARDS")
    if taking and game.card is not None:  # the dealt card waits meanwhile
        title, cards = tr("NEXT {card}", card=card_label(game.card)), (*cards[:-1], None)
    painter.part(draw_pile, rect, art, title, cards)


def draw_deck(painter: Painter, art: CardArt, rect: Rect, motion: Motion, game: Solitaire) -> None:
    """Draw the deck with the card to place, or in Shuffle the count of switches."""
    size = cardart.LARGE
    if isinstance(game, Shuffle):
        if switches := len(game.placements) // 2:
            draw_figure(painter, centered(rect, 80, 40), tr("SWITCHES"), str(switches))
        return
    room, caption = rows(rect, REST, LINE, gap=0)
    painter.text(tr("Card {number} of {cards}", number=min(game.placed + 1, CELLS), cards=CELLS), caption)
    reach = min(size.width // 2 + 3, (room.width - size.width) // 2 - 2)
    painter.blit_centered(sprites.veil(size, BLACK, 90), (room.centerx - reach + 3, room.centery + 4))
    for depth in range(min(2, (CELLS - game.placed) // 8), -1, -1):  # the deck grows thinner
        painter.blit_centered(art.back(size), (room.centerx - reach + depth, room.centery + depth))
    if game.card is not None:
        face = art.face(game.card, size)
        place = face.get_rect(center=(room.centerx + reach, room.centery))
        draw_turn(painter, place, art.back(size), face, motion.progress(DRAW))


def draw_show(
    painter: Painter,
    art: CardArt,
    layout: Layout,
    motion: Motion,
    move: LastMove[Solitaire],
    body: Rect,
    total: Rect,
) -> None:
    """Draw a move's story over the screen: a card on its way to the pile, the lines made, and the win."""
    if not motion.telling:
        return
    from game.scenes.games.grid import show
    from game.scenes.games.solitaire.pile import slots

    if move.origin and not move.cells and move.after.aside and (progress := motion.progress(LANDING)) < 1:
        face = art.face(move.after.aside[-1], layout.board.size)
        goal = face.get_rect(center=(slots(layout.panel)[0] if layout.panel else layout.buttons[-1]).center)
        painter.blit(face, between(move.origin, goal.topleft, progress))
    show.draw_lights(painter, layout.board, motion, move)
    show.draw_gain(painter, layout.board, motion, move, total)
    show.draw_win(painter, art, layout.board, motion, move, body)
