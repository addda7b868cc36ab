"""Which numbered deals the player has seen, in any game. A game on such a deal is assisted."""

from game.scenes.shell.context import Context
from game.storage.daily import is_daily_deal
from game.storage.fields import remember_deal
from game.storage.record import Record


def was_seen(context: Context, deal: int, apart_from: Record | None = None) -> bool:
    """Return whether a deal's cards have been shown, leaving out the games of the record `apart_from`."""
    profile = context.profile
    shown = (record.has_shown(deal) for record in profile.records if record is not apart_from)
    return was_practised(context, deal) or deal in profile.deals_seen or any(shown)


def was_practised(context: Context, deal: int, shuffles: str = "") -> bool:
    """`shuffles` names a game whose numbers deal cards of its own, and is empty for all the others."""
    is_saved = is_daily_deal(deal) and deal in context.profile.deals_seen
    return is_saved or (shuffles, deal) in context.practised_deals


def note_practice(context: Context, deal: int, shuffles: str = "") -> None:
    """Remember until the game closes that practice has shown a deal. A daily deal's number is also saved."""
    context.practised_deals.add((shuffles, deal))
    if is_daily_deal(deal):
        remember_deal(context.profile.deals_seen, deal)
        context.save()
