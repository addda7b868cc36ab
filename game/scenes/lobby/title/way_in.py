"""Where the title's main button leads: into the Circuit at first, and later to what was last played."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from game.rules.circuit import CHALLENGE_NUMBERS, challenges_in, next_challenge
from game.scenes.games.daily_kind import DailyKind
from game.scenes.games.dealt_kind import DealtKind
from game.scenes.games.kind import GameKind, Names
from game.scenes.games.registry import PLAYABLE
from game.scenes.shell.context import Context
from game.scenes.shell.navigation import Start
from game.storage.circuit import CircuitRecord
from game.words import tr
from game.words.lists import listed


class WayIn(Struct, frozen=True):
    verb: str  # "Play" or "Continue"
    details: Names  # what is played, and how far it has come
    emblem: str
    go: Callable[[], None]


def way_in(context: Context) -> WayIn:
    kind = PLAYABLE.get(context.profile.last_game)
    return _into_game(context, kind) if kind else _into_circuit(context)


def challenge_to_play(record: CircuitRecord) -> int | None:
    """Return the challenge in progress, or else the next open one with no star, or else one to improve."""
    if record.standing(record.current).playing:
        return record.current
    reached = range(CHALLENGE_NUMBERS[0], challenges_in(record.last_open_room)[-1] + 1)
    if unsolved := [number for number in reached if not record.standing(number).stars]:
        return next((number for number in unsolved if number >= record.current), unsolved[0])
    return None if record.completed else next_challenge(reached[-1], record.stars)


def _into_circuit(context: Context) -> WayIn:
    record = context.profile.record(CircuitRecord)
    if (number := challenge_to_play(record)) is None:
        return WayIn(tr("The Circuit"), (tr("You are the champion"),), record.name, context.go.circuit)
    go = partial(context.go.challenge, number)
    if record.total or record.standing(number).playing:
        details = tr("The Circuit, challenge {number}", number=number)
        return WayIn(tr("Continue"), (details,), record.name, go)
    return WayIn(tr("Play"), (tr("Win your first star"),), record.name, go)


def _into_game(context: Context, kind: GameKind) -> WayIn:
    profile, start, verb = context.profile, Start(), tr("Continue")
    is_daily, day = False, profile.last_daily
    if isinstance(kind, DealtKind):
        saved = kind.waiting(profile)
        is_daily = saved is not None and saved.day is not None
        if saved and saved.under_way:
            progress = kind.progress(saved)
        else:
            verb, progress = tr("Continue") if saved and saved.unfinished else tr("Play"), ""
    elif isinstance(kind, DailyKind) and day and kind.daily_is_begun(profile, day):
        is_daily, start, progress = True, Start(daily=True, day=day), ""
    else:
        progress = kind.status(context)
    titles = [
        # Translators: a game's daily deal, such as "Daily Solitaire".
        tr("Daily {game}", game=title) if is_daily else str(title)
        for title in (kind.title, kind.short_title)
    ]
    details = (*(listed((title, progress)) for title in titles), titles[-1])
    return WayIn(verb, details, kind.emblem, partial(context.go.play, kind.name, start))
