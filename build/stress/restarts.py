"""Compares what the game shows after a restart with what it showed before the kill."""

from pathlib import Path
from typing import NamedTuple

from build.stress.play import ledger_gap
from build.stress.players import Game, Player, State
from build.stress.running import LostError
from game.scenes.games.registry import full_profile
from game.storage import notices
from game.storage.chain import Chain
from game.storage.document import profile_of
from game.storage.profile import Profile
from game.storage.video import VideoRecord

OLDEST = 0.25  # the seconds of play that a kill may lose


class Sighting(NamedTuple):
    time: float
    game: Game
    results: int  # hands, games or rounds finished so far


class Kill(NamedTuple):
    time: float
    sightings: list[Sighting]
    unanswered: bool  # whether a command had been sent and not yet answered


def stored_profile(folder: Path) -> Profile:
    survey = Chain(folder, full_profile()).survey()
    if notice := notices.findings(survey, playing=False):
        raise LostError(notice)
    profile = profile_of(survey.document.parts, full_profile()) if survey.document else full_profile()()
    if gap := ledger_gap(profile.record(VideoRecord)):
        raise LostError(f"the ledger is out by ${gap}")
    return profile


def age_of(state: State, results: int, kill: Kill, player: Player) -> float:
    """Return how many seconds before the kill the player had left the position that the restart shows."""
    game, last = state["game"], kill.sightings[-1]
    if any(text.startswith(("Save ", "Bad value", "Cannot save")) for text in state["text"]):
        raise LostError(f"the screen says {state['text']}")
    if game.get("phase") == "playing":
        raise LostError("Attack came back running")
    age = _age_among_sightings(game, results, kill, player)
    if kill.unanswered and (age is None or age > OLDEST) and player.could_follow(last.game, game):
        may_have_ended = not player.ended(last.game) and (player.ended(game) or player.position(game) is None)
        age = 0.0 if 0 <= results - last.results <= may_have_ended else age
    if age is None:
        raise LostError(f"never reached: {game} with {results} results; the last seen was {last}")
    return age


def _age_among_sightings(game: Game, results: int, kill: Kill, player: Player) -> float | None:
    left_at = kill.time
    for seen in reversed(kill.sightings):
        same = (player.position(seen.game), seen.results) == (player.position(game), results)
        if same and _clock_agrees(seen.game, game):
            return max(0.0, kill.time - left_at)
        left_at = seen.time
    return None


def _clock_agrees(seen: Game, restarted: Game) -> bool:
    return restarted.get("phase") != "paused" or restarted["seconds_left"] <= seen["seconds_left"]
