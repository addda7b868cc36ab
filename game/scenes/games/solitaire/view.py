"""Drawing what stands round Solitaire's grid: the figures, the pile, the deck and the statistics."""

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
from game.storage.solitaire import SolitaireStatistics
from game.ui import cardart
from game.ui.card_motion import draw_turn
from game.ui.cardart import CardArt
from game.ui.chart import draw_chart
from game.ui.ledger import draw_hands_made
from game.ui.motion import Motion, between
from game.ui.painter import Painter
from game.ui.theme import GOLD
from game.ui.widgets import draw_figure, draw_titled_panel
from game.words import tr, tr_as
from game.words.cards import card_label

DRAW = "draw"  # the routine motion of the next card as it is turned up


class Figures(Struct, frozen=True):
    """The score's caption, and the number that stands beside the score."""

    score_caption: str
    other_caption: str
    other: int


def draw_figures(
    painter: Painter, layout: Layout, motion: Motion, move: LastMove[Solitaire], figures: Figures
) -> None:
    """Draw the score, the number beside it, and the score table."""
    score = motion.counted(SCORE, move.after.score)
    draw_figure(painter, layout.figures[0], figures.score_caption, str(score), GOLD)
    draw_figure(painter, layout.figures[1], figures.other_caption, str(figures.other))
    if layout.points:
        made = frozenset(line.hand for line in shown_lines(move, motion) if line.finished)
        painter.part(draw_points, layout.points, move.after.table.points, made)


def draw_spare_room(
    painter: Painter,
    art: CardArt,
    layout: Layout,
    motion: Motion,
    game: Solitaire,
    statistics: SolitaireStatistics,
) -> None:
    """Draw the panels that only a large screen has."""
    if layout.card:
        draw_deck(painter, art, layout.card, motion, game)
    if layout.extra:
        draw_hands_made(painter, layout.extra, statistics.hands)
    if layout.chart:
        draw_chart(painter, layout.chart, tr("RECENT SCORES"), statistics.recent)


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
        draw_figure(painter, rect, tr("SWITCHES"), str(len(game.placements) // 2))
        return
    title = tr("Card {number} of {cards}", number=min(game.placed + 1, CELLS), cards=CELLS)
    room = draw_titled_panel(painter, rect, title.upper())
    reach = min(size.width // 2 + 3, (room.width - size.width) // 2 - 2)
    painter.blit_centered(art.back(size), (room.centerx - reach, room.centery))
    if game.card is not None:
        face = art.face(game.card, size)
        place = face.get_rect(center=(room.centerx + reach, room.centery))
        draw_turn(painter, place, art.back(size), face, motion.progress(DRAW))


def draw_show(
    painter: Painter, art: CardArt, layout: Layout, motion: Motion, move: LastMove[Solitaire], body: Rect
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
    show.draw_gain(painter, layout.board, motion, move, layout.figures[0])
    show.draw_win(painter, art, layout.board, motion, move, body)
