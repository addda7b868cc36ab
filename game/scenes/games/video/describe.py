"""The machine as a script's `state` gives it."""

from game.scenes.games.answers import card_list
from game.scenes.games.video.seat import Seat


def describe_seat(seat: Seat) -> dict[str, object]:
    hand, in_play = seat.hand, seat.in_play
    win = hand.win if hand and hand.drawn else None
    singles = hand.each if hand else []
    return {
        "phase": "hold" if in_play else "bet",
        "cards": card_list(hand.cards if hand else ()),
        "held": sorted(in_play.held) if in_play else [],
        "winning": list(win.positions if win else ()),
        "cash": seat.account.cash,
        "bet": seat.bet,
        "win": hand.pay if hand else 0,
        "hands": [{"cards": card_list(single.cards), "win": single.pay} for single in singles]
        or [{"cards": [], "win": 0}] * seat.hands,
    }
