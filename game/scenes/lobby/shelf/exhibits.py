"""What the shelf says of each medal and prize."""

from typing import NamedTuple

from game.scenes.games.medal import Medal
from game.ui.rivals import RIVALS


class Exhibit(NamedTuple):
    key: str  # of a medal, or of a prize's card back and table
    title: str
    where: str
    asks: str
    standing: str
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
        standing = "Won" if seen else "Just won"
    else:
        standing = medal.standing(progress, medal.goal) if medal.standing else "Not yet"
    share = min(1, progress / medal.goal)
    return Exhibit(
        medal.key, str(medal.title), where, str(medal.asks), standing, share, is_new=won and not seen
    )


def prize_exhibit(room: int, name: str, *, won: bool, in_use: bool) -> Exhibit:
    title, host = f"The {name.capitalize()}", RIVALS[room].title
    if won:
        asks = f"From {host}. Use both here, or either one in Settings."
    else:
        asks = f"Beat {host} in the last challenge of room {room}."
    standing = "In use" if in_use else "Won" if won else "Not yet"
    return Exhibit(name, title, "Card back and table", asks, standing, won, room=room, in_use=in_use)
