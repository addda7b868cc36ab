"""A strip of frames for each story that the games tell, to be judged by eye."""

from collections.abc import Iterator

import pygame

from build.player import Player
from build.screenshots.games import attack, circuit, run, solitaire, video
from build.screenshots.profiles import seasoned_player
from build.screenshots.sheets import sheet
from game.engine.scene import STEPS_PER_SECOND
from game.scenes.shell.navigation import Start

_FRAMES = 12


def _strip(player: Player) -> pygame.Surface:
    """Return a sheet of frames from now until nothing moves. They lie closer together at the start."""
    frames = [player.picture()]  # each picture takes a step
    while player.application.stack.top.motion.moving:
        frames.append(player.picture())
    steps = sorted({round((len(frames) - 1) * (frame / (_FRAMES - 1)) ** 1.4) for frame in range(_FRAMES)})
    return sheet({f"{step / STEPS_PER_SECOND:.2f} s": frames[step] for step in steps}, _FRAMES // 3)


def _lobby(player: Player) -> Iterator[str]:
    yield "title"
    player.context.go.play("attack", Start("any", 77))
    player.do("go menu")
    yield "menu"


def strips(size: str) -> Iterator[tuple[str, pygame.Surface]]:
    """List the stories' names and strips. A game's `stories` yields just after a press that begins one."""
    for stories in (_lobby, solitaire.stories, video.stories, attack.stories, run.stories, circuit.stories):
        with seasoned_player(size) as player:
            for name in stories(player):
                yield name, _strip(player)
