"""What the machine says under the cards."""

from msgspec import Struct

from game.rules.cards import rank_of
from game.rules.hands import Hand, classify, making_positions
from game.rules.purse import STARTING_CASH
from game.rules.video import VideoHand
from game.scenes.games.video import advice
from game.scenes.games.video.advice import Coach, Verdict
from game.ui.theme import CORAL, GOLD, MINT, Colour
from game.words import plural, tr
from game.words.cards import rank_plural
from game.words.hands import hand_name
from game.words.numbers import cents, dollars, price
from game.words.pay_lines import line_name, line_noun


def broke_words() -> str:
    return tr("You are broke. Here is a new {cash}", cash=dollars(STARTING_CASH))


class Message(Struct, frozen=True):
    headline: str
    colour: Colour | None = None
    detail: str = ""
    from_coach: bool = False
    is_win: bool = False


def current(hand: VideoHand | None, coach: Coach, broke: bool) -> Message:
    """Return what to say during play: a lesson, the result, the hint or what to do next."""
    if hand is None:
        return Message(tr("Set your bet, and deal"))
    if coach.warning:
        return _lesson(coach.warning, tr("This hold costs {price}", price=price(coach.warning.shown_cost)))
    if coach.verdict and coach.verdict.cost:
        return _lesson(coach.verdict, tr("That cost {price}", price=price(coach.verdict.shown_cost)))
    if hand.drawn:
        if broke:
            detail = broke_words()
        elif coach.verdict:
            detail = tr("✓ The best hold")
        else:
            detail = result(hand.each[0]) if hand.other_draws and hand.win else ""
        return Message(result(hand), GOLD if hand.pay else None, detail, is_win=bool(hand.pay))
    if coach.best_hold is not None:
        headline = tr("Best: {hold}", hold=advice.hold_words(hand, coach.best_hold))
        best, yours = cents(coach.worths[coach.best_hold]), cents(coach.worths[hand.held])
        detail = tr("On average it pays {best}, and yours {yours}", best=best, yours=yours)
        return Message(headline, MINT, detail, from_coach=True)
    if win := hand.win:
        return Message(tr("Dealt a winner: {hand}", hand=line_noun(win.line.pattern)))
    return Message(tr("Choose the cards to keep, then draw"))


def in_drill(verdict: Verdict | None) -> Message:
    if verdict is None:
        return Message(tr("Find the best hold"), None, tr("No cash is at stake"))
    if verdict.cost:
        return _lesson(verdict, tr("On average, yours wins {price} less", price=price(verdict.shown_cost)))
    return Message(tr("✓ The best hold"), MINT, from_coach=True)


def result(hand: VideoHand) -> str:
    """Say what a drawn hand pays, or why it pays nothing."""
    if hand.other_draws:
        return _result_of_several(hand)
    if win := hand.win:
        name, pay = line_name(win.line.pattern), dollars(hand.pay)
        if win.line.pay > 1:
            return tr("{hand} wins {pay}", hand=name, pay=pay)
        # Translators: the hand brings back only its bet.
        return tr("{hand} pays {pay}", hand=name, pay=pay)
    # Translators: what the player has, and the lowest hand that pays: "Pair of fives: needs jacks or better".
    return tr("{hand}: needs {lowest}", hand=_unpaid_hand(hand), lowest=line_noun(hand.table.easiest))


def _result_of_several(hand: VideoHand) -> str:
    paid, hands, pay = sum(bool(single.pay) for single in hand.each), hand.hand_count, dollars(hand.pay)
    if not paid:
        return tr("Every hand loses")
    if hand.pay > hand.wager:
        return plural(
            "{count} of {hands} hands wins {pay}",
            "{count} of {hands} hands win {pay}",
            paid,
            hands=hands,
            pay=pay,
        )
    return plural(
        "{count} of {hands} hands pays {pay}",
        "{count} of {hands} hands pay {pay}",
        paid,
        hands=hands,
        pay=pay,
    )


def _lesson(verdict: Verdict, cost: str) -> Message:
    return Message(verdict.reason, CORAL, cost, from_coach=True)


def _unpaid_hand(hand: VideoHand) -> str:
    natural = [card for card in hand.cards if card not in hand.table.wild]
    made = classify(natural)
    if made == Hand.PAIR:
        return tr("Pair of {ranks}", ranks=rank_plural(rank_of(natural[making_positions(natural)[0]])))
    if len(natural) < len(hand.cards):  # a wild card pairs the highest
        return tr("Pair of {ranks}", ranks=rank_plural(max(map(rank_of, natural))))
    return hand_name(made) if made else tr("No hand")
