"""A random player for each game, and the parts of the game's `state` that must survive a kill."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from build.protocol import Json, click_on
from game.rules.purse import STARTING_CASH
from game.storage.attack import AttackRecord
from game.storage.profile import Profile
from game.storage.solitaire import SolitaireRecord
from game.storage.video import VideoRecord

State: TypeAlias = Json
Game: TypeAlias = Json  # the `game` of a state


class Player(NamedTuple):
    name: str
    command: Callable[[State, Random], str]
    position: Callable[[Game], object]  # equal before a kill and after the restart
    ended: Callable[[Game], bool]  # a result is on show
    results: Callable[[Profile], int]  # the number of results that the statistics have counted
    could_follow: Callable[[Game, Game], bool]  # whether one command can lead from the first to the second


def _click(state: State, random: Random, *prefixes: str) -> str:
    targets = [name for name in state["targets"] if name.startswith(prefixes)]
    return click_on(state, random.choice(targets)) if targets else "go"


def _differences(first: list[object], second: list[object]) -> int:
    return sum(one != other for one, other in zip(first, second, strict=True))


def _solitaire_command(state: State, random: Random) -> str:
    return "undo" if random.random() < 0.05 and not state["game"]["over"] else _click(state, random, "cell-")


def _solitaire_position(game: Game) -> object:
    # A restart may deal new cards if no game is under way.
    return (
        (game["deal"], game["grid"], game["card"], game["score"])
        if any(game["grid"]) and game["card"]
        else None
    )


def _solitaire_follows(old: Game, new: Game) -> bool:
    if _solitaire_position(new) is None:
        return old["grid"].count(None) in (1, len(old["grid"]) - 1)
    return old["deal"] == new["deal"] and _differences(old["grid"], new["grid"]) == 1


def _video_command(state: State, random: Random) -> str:
    return "go" if random.random() < 0.5 else _click(state, random, "card-", "bet", "hands")


def _video_position(game: Game) -> object:
    return game["cash"], game["bet"], (game["hands"], game["held"]) if game["phase"] == "hold" else None


def _video_follows(old: Game, new: Game) -> bool:
    if old["phase"] == "bet":
        wager = old["bet"] * len(new["hands"])
        return bool(new["cash"] == old["cash"] - (wager if new["phase"] == "hold" else 0))
    if new["phase"] == "hold":
        toggled = set(old["held"]) ^ set(new["held"])
        return (old["cards"], old["cash"], len(toggled)) == (new["cards"], new["cash"], 1)
    kept = all(old["cards"][position] in hand["cards"] for position in old["held"] for hand in new["hands"])
    return kept and new["cash"] == (old["cash"] + new["win"] or STARTING_CASH)


def _attack_command(state: State, random: Random) -> str:
    luck = random.random()
    if state["game"]["phase"] != "playing" or luck < 0.06:
        return "go"
    return "wait 1" if luck < 0.12 else _click(state, random, "cell-", "row-", "column-")


def _attack_position(game: Game) -> object:
    phase = "paused" if game["phase"] == "playing" else game["phase"]
    if phase == "over" or (phase, game["round"]) == ("ready", 1):
        return None
    return game["deal"], phase, game["round"], game["switches"], game["score"]


def _attack_follows(old: Game, new: Game) -> bool:
    if _attack_position(new) is None:
        return (old["phase"], old["round"]) == ("playing", 3)
    if old["deal"] != new["deal"]:
        return False
    if old["phase"] == "round-over":
        return (new["phase"], new["round"]) == ("ready", old["round"] + 1)
    return new["round"] == old["round"] and new["switches"] - old["switches"] in (0, 1)


PLAYERS = (
    Player(
        "solitaire",
        _solitaire_command,
        _solitaire_position,
        lambda game: game["over"],
        lambda profile: sum(tally.games for tally in profile.record(SolitaireRecord).statistics.values()),
        _solitaire_follows,
    ),
    Player(
        "video",
        _video_command,
        _video_position,
        lambda game: game["phase"] == "bet",
        lambda profile: profile.record(VideoRecord).total.deals,
        _video_follows,
    ),
    Player(
        "attack",
        _attack_command,
        _attack_position,
        lambda game: game["phase"] in ("round-over", "over"),
        lambda profile: sum(tally.rounds for tally in profile.record(AttackRecord).statistics.values()),
        _attack_follows,
    ),
)
