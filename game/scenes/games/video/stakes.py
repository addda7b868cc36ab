"""Between hands: changing the bet and the number of hands, and telling the player what the cash allows."""

from game.cues import Cue
from game.rules.purse import HAND_COUNTS
from game.scenes.games.video.modes import title_of
from game.scenes.games.video.seat import Seat
from game.scenes.shell.feedback import Feedback
from game.storage.video import SavedHand
from game.words import plural, tr
from game.words.numbers import dollars


def change_bet(seat: Seat, feedback: Feedback, direction: int, *, wrap: bool) -> bool:
    """Raise (1) or lower (-1) the bet, or say why not. Return whether it changed."""
    bet = seat.account.money.with_next_bet(direction, seat.hands, wrap=wrap).bet
    if seat.in_play:
        feedback.refuse(tr("The bet changes only between hands"))
    elif bet != seat.account.bet:
        seat.account.bet = bet
        feedback.say("")
        feedback.sound(Cue.BET)
        return True
    elif direction < 0:
        feedback.refuse(tr("{bet} is the lowest bet", bet=dollars(bet)))
    else:
        feedback.refuse(tr("{bet} is the most that you can bet", bet=dollars(bet)))
    return False


def change_hands(seat: Seat, feedback: Feedback) -> bool:
    """Go on to the next number of hands that the cash covers, or say why not. Return whether it changed."""
    bet, most = seat.bet, seat.account.money.hands_covered(HAND_COUNTS[-1])
    hands = next((count for count in HAND_COUNTS if seat.hands < count <= most), 1)
    if hands == seat.hands:
        feedback.refuse(tr("Your cash covers only one hand"))
        return False
    seat.want(hands)
    feedback.sound(Cue.BET)
    if seat.bet < bet:
        feedback.say(_bet_lowered(seat))
    return True


def cut_back(seat: Seat, hands_before: int, bet_before: int) -> str:
    """Return what to say if a draw has left too little cash for the same hands or bet, and else nothing."""
    if waiting := seat.account.last_hope:
        return draw_first(waiting)
    if seat.hands < min(hands_before, seat.hands_wanted):
        return plural(
            "Your cash covers {count} hand at {bet}",
            "Your cash covers {count} hands at {bet}",
            seat.hands,
            bet=dollars(seat.bet),
        )
    return _bet_lowered(seat) if seat.bet < bet_before else ""


def draw_first(waiting: SavedHand) -> str:
    return tr("Draw your {game} hand first", game=title_of(waiting.pay_table))


def _bet_lowered(seat: Seat) -> str:
    return tr("Bet lowered to {bet} to match your cash", bet=dollars(seat.bet))
