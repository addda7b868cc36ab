"""The shelf's page of the card backs and felts that the Circuit's hosts give, and the using of them."""

from pygame import Rect

from game.scenes.games.challenge.prize import Prize, prize_in_use
from game.scenes.games.shelf_page import Exhibit, ShelfPage
from game.scenes.shell.context import Context
from game.scenes.shell.feedback import Feedback
from game.storage.challenges import rooms
from game.storage.circuit import CircuitRecord
from game.ui import cardart, sprites
from game.ui.painter import Painter
from game.ui.rivals import RIVALS, portrait
from game.ui.theme import CLOTHS, GOLD, theme_for
from game.ui.widgets import draw_tag
from game.words import plural, tr, tr_as, tr_asset

PRIZES = {f"prize-{room}": (room, name) for room, name in enumerate(CLOTHS, 1)}  # by the id of the target
_IN_A_ROW = 3


class Prizes:
    def __init__(self, context: Context, feedback: Feedback) -> None:
        self._context, self._feedback = context, feedback

    def page(self) -> ShelfPage:
        prizes = [self._exhibit(target_id) for target_id in PRIZES]
        won = sum(prize.won for prize in prizes)
        count = plural("{won} of {count} prize", "{won} of {count} prizes", len(prizes), won=won)
        rows = [prizes[first : first + _IN_A_ROW] for first in range(0, len(prizes), _IN_A_ROW)]
        return ShelfPage("prizes", tr("Prizes"), count, rows, "", self._draw)

    def verb(self, prize: Exhibit) -> str:
        """Say what choosing a prize does. It is "" for one that is not won."""
        return tr("Put away") if self._is_in_use(prize.id) else tr_as("a prize", "Use") if prize.won else ""

    def use(self, prize: Exhibit) -> None:
        """Play with a prize's card back and felt, or go back to the usual ones if it is in use."""
        if prize.won or self._is_in_use(prize.id):
            Prize(self._context, PRIZES[prize.id][0]).toggle()
        else:
            self._feedback.refuse(tr("Beat the host of {room} first", room=prize.title))

    def _is_in_use(self, target_id: str) -> bool:
        return prize_in_use(self._context.settings) == PRIZES[target_id][1]

    def _exhibit(self, target_id: str) -> Exhibit:
        room, name = PRIZES[target_id]
        won, host = room in self._context.profile.record(CircuitRecord).hosts_beaten, RIVALS[room].title
        if won:
            words = tr("From {host}. Use both here, or either one in Settings.", host=host)
        else:
            words = tr("Beat {host} in the last challenge of room {room}.", host=host, room=room)
        standing = tr_as("a prize", "Won") if won else tr("Not yet")
        return Exhibit(
            target_id,
            tr_asset(rooms()[room].name),
            tr("Card back and table"),
            words,
            tr("In use") if self._is_in_use(target_id) else standing,
            won,
            tuple(cardart.won_back(name, size) for size in (cardart.LARGE, cardart.MEDIUM)),
        )

    def _draw(self, painter: Painter, rect: Rect, prize: Exhibit) -> None:
        """Draw a prize's card back on its felt or, until it is won, the host who gives it."""
        room, name = PRIZES[prize.id]
        painter.blit(sprites.swatch(rect.size, theme_for(name, painter.theme.high_contrast)), rect.topleft)
        if prize.won:
            size = next((size for size in cardart.SIZES if size.height + 8 <= rect.height), cardart.SIZES[-1])
            painter.blit_centered(cardart.won_back(name, size), rect.center)
        else:
            painter.blit_centered(portrait(room, large=min(rect.size) >= 56), rect.center)
            painter.blit(sprites.veil(rect.size, painter.theme.panel, 150), rect.topleft)
        if self._is_in_use(prize.id):
            draw_tag(painter, (rect.centerx, rect.bottom - 7), tr("In use"), GOLD)
