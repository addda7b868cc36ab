"""Plays every game by script, and keeps the presses and the pictures for a device to match."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pygame

from build.package import tools
from build.package.driver import Game, Session
from build.package.smoke import DEAL
from build.protocol import Json

_REST = "wait 30"  # for every animation and notice to end


class Stage(NamedTuple):
    name: str
    commands: list[str]
    picture: pygame.Surface

    def turned_over(self) -> "Stage":
        return self._replace(picture=pygame.transform.rotate(self.picture, 180))


def _begin_games(data: Path, animated: bool) -> None:
    """Write a save in which each game is dealt and Attack has no clock, so that nothing is left to chance."""
    data.mkdir(parents=True)
    settings = {"timed": False, "reduced_motion": not animated}
    (data / "save.json").write_text(json.dumps({"version": 1, "settings": settings}))
    game = Game.from_source(data)
    for name, flags, commands in (
        ("solitaire", ("--deal", DEAL), ("select",)),
        ("video", (), ("go",)),
        ("attack", ("--deal", DEAL), ("go",)),
        ("run", ("--deal", DEAL), ("select",)),
    ):
        with game.play("--play", name, *flags) as session:
            session.state(*commands, _REST)


def rehearse(
    data: Path, size: tuple[int, int], nudge: tuple[str, str], *, animated: bool = True
) -> list[Stage]:
    """Make the data folder to start from, and play a copy of it from the title screen. Return the stages."""
    _begin_games(data, animated)
    game = Game.from_source(shutil.copytree(data, data.with_name("rehearsal")))
    with game.start("--size", "x".join(map(str, size)), "--script", "-") as session:
        player = _Player(session, game.data / "shot.png", nudge)
        player.choose("solitaire")
        player.choose("hint")
        player.choose(f"cell-{player.game['hint']}")
        player.look("a hinted move in Solitaire")
        while not player.game["over"]:
            empty = [f"cell-{cell}" for cell, card in enumerate(player.game["grid"]) if card is None]
            player.choose(player.state["focus"] if player.state["focus"] in empty else empty[0])
        player.look("a whole game of Solitaire")
        player.choose("review")
        player.look("its Review")
        while player.state["scene"] == "review":
            player.choose("go")
        player.choose("menu", "title", "run", "hint")
        player.choose(player.game["advice"][0])
        player.look("a hinted move in Poker Run")
        player.choose("menu", "title", "video", "card-1")
        tools.expect(player.game["held"] == [1], f"no card was held: {player.game}")
        player.look("a hold in Video Poker")
        player.choose("menu", "title", "attack", "go", "cell-0", "cell-1")
        tools.expect(player.game["switches"] == 1, f"no cards were switched: {player.game}")
        player.look("a switch in Attack")
        player.choose("go")
        player.look("the end of Attack's round")
    return player.stages


class _Player:
    def __init__(self, session: Session, shot: Path, nudge: tuple[str, str]) -> None:
        self._session, self._shot, self._nudge = session, shot, nudge
        self._commands: list[str] = []
        self.stages: list[Stage] = []
        self.state = session.state(_REST)

    @property
    def game(self) -> Json:
        game: Json = self.state["game"]
        return game

    def choose(self, *targets: str) -> None:
        """Turn the wheel to each target by the shorter way round, and select it."""
        for target in targets:
            order = list(self.state["targets"])
            tools.expect(target in order, f"there is no {target} among {order}")
            ahead = (order.index(target) - order.index(self.state["focus"])) % len(order)
            for _ in order:
                if self.state["focus"] != target:
                    self._press("next" if ahead <= len(order) / 2 else "prev")
            tools.expect(self.state["focus"] == target, f"the wheel does not reach {target}")
            self._press("select")

    def look(self, name: str) -> None:
        for command in self._nudge:
            self._press(command)
        self._session.state(f"shot {self._shot}")
        self.stages.append(Stage(name, self._commands, pygame.image.load(self._shot)))
        self._commands = []

    def _press(self, command: str) -> None:
        self._commands.append(command)
        self.state = self._session.state(command, _REST)
