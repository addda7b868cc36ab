"""What the machine says under the cards."""

from msgspec import Struct

from game.rules.cards import rank_of, rank_plural
from game.rules.hands import Hand, classify, making_positions
from game.rules.purse import STARTING_CASH
from game.rules.video import VideoHand
from game.scenes.games.video import advice
from game.scenes.games.video.advice import Coach, Verdict
from game.ui.theme import CORAL, GOLD, MINT, Colour
from game.ui.words import sentence
from game.words.numbers import cents, dollars, price

BROKE = f"You are broke. Here is a new {dollars(STARTING_CASH)}"
_BEST_HOLD = "✓ The best hold"


class Message(Struct, frozen=True):
    headline: str
    colour: Colour | None = None
    detail: str = ""
    from_coach: bool = False
    is_win: bool = False


def current(hand: VideoHand | None, coach: Coach, broke: bool) -> Message:
    if hand is None:
        return Message("Set your bet, and deal")
    if coach.warning:
        return _lesson(coach.warning, "This hold costs")
    if coach.verdict and coach.verdict.cost:
        return _lesson(coach.verdict, "That cost")
    if hand.drawn:
        first = result(hand.each[0]) if hand.other_draws and hand.win else ""
        detail = BROKE if broke else _BEST_HOLD if coach.verdict else first
        return Message(result(hand), GOLD if hand.pay else None, detail, is_win=bool(hand.pay))
    if coach.best_hold is not None:
        best, yours = (
            f"{advice.hold_words(hand, held)}, {cents(coach.worths[held])}"
            for held in (coach.best_hold, hand.held)
        )
        return Message(f"Best: {best}", MINT, f"Yours: {yours}", from_coach=True)
    win = hand.win
    return Message(f"Dealt a winner: {win.line.name}" if win else "Choose the cards to keep, then draw")


def in_drill(verdict: Verdict | None) -> Message:
    if verdict is None:
        return Message("Find the best hold", None, "No cash is at stake")
    return (
        _lesson(verdict, "In play that would cost")
        if verdict.cost
        else Message(_BEST_HOLD, MINT, from_coach=True)
    )


def result(hand: VideoHand) -> str:
    """What a drawn hand pays, or why it pays nothing."""
    if hand.other_draws:
        paid = sum(bool(single.pay) for single in hand.each)
        verb = ("win" if hand.pay > hand.wager else "pay") + "s" * (paid == 1)
        return f"{paid} of {hand.hand_count} hands {verb} {dollars(hand.pay)}" if paid else "Every hand loses"
    if win := hand.win:
        verb = "wins" if win.line.pay > 1 else "pays"
        return f"{sentence(win.line.name)} {verb} {dollars(hand.pay)}"
    return f"{_unpaid_hand(hand)}: needs {hand.table.lines[-1].name}"


def _lesson(verdict: Verdict, costs: str) -> Message:
    return Message(verdict.reason, CORAL, f"{costs} {price(verdict.shown_cost)}", from_coach=True)


def _unpaid_hand(hand: VideoHand) -> str:
    natural = [card for card in hand.cards if card not in hand.table.wild]
    made = classify(natural)
    if made == Hand.PAIR:
        return f"Pair of {rank_plural(rank_of(natural[making_positions(natural)[0]]))}"
    if len(natural) < len(hand.cards):  # a wild card pairs the highest
        return f"Pair of {rank_plural(max(map(rank_of, natural)))}"
    return sentence(made.label) if made else "No hand"
