"""What the shelf says of each medal and prize."""

from typing import NamedTuple

from game.scenes.games.medal import Medal
from game.storage.challenges import rooms
from game.ui.rivals import RIVALS
from game.words import tr, tr_as, tr_asset


class Exhibit(NamedTuple):
    key: str  # of a medal, or of a prize's card back and felt
    title: str
    where: str  # the game that gives it, or the kind of prize
    asks: str  # what must be done to win it
    standing: str  # how far the player has come
    share: float  # of the way to winning it
    is_new: bool = False  # won since the last visit
    room: int = 0  # whose host gives it, if it is a prize
    in_use: bool = False

    @property
    def won(self) -> bool:
        return self.share >= 1


def medal_exhibit(medal: Medal, where: str, progress: int, *, seen: bool) -> Exhibit:
    won = progress >= medal.goal
    if won:
        standing = tr_as("medal or prize", "Won") if seen else tr("Just won")
    else:
        standing = medal.standing(progress, medal.goal) if medal.standing else tr("Not yet")
    share = min(1, progress / medal.goal)
    return Exhibit(
        medal.key, str(medal.title), where, str(medal.asks), standing, share, is_new=won and not seen
    )


def prize_exhibit(room: int, name: str, *, won: bool, in_use: bool) -> Exhibit:
    title, host = tr_asset(rooms()[room].name), RIVALS[room].title
    if won:
        asks = tr("From {host}. Use both here, or either one in Settings.", host=host)
    else:
        asks = tr("Beat {host} in the last challenge of room {room}.", host=host, room=room)
    standing = tr("In use") if in_use else tr_as("medal or prize", "Won") if won else tr("Not yet")
    return Exhibit(name, title, tr("Card back and table"), asks, standing, won, room=room, in_use=in_use)
