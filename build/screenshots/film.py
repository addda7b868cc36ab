"""The README's animation: the best moments of each game, as they are played."""

from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from build.package.tools import expect
from build.player import Player
from build.protocol import targets_of
from build.screenshots.games import run
from build.screenshots.moves import best_attack_moves
from build.screenshots.profiles import seasoned_player
from game.background.work import finished
from game.rules.cards import parse_cards
from game.rules.grid import CELLS
from game.scenes.games.solitaire.advice import best_move
from game.scenes.shell.navigation import Start
from game.storage.solitaire import SolitaireRecord

_FRAME_MILLISECONDS = 50
_ZOOM = 2


def _scenes(player: Player) -> Iterator[float]:
    """Play the games, and yield after each press how many seconds to film."""
    go = player.context.go
    player.press("left")  # so that the prompts are a pad's
    next(run.stories(player))
    expect(player.game["score"] >= player.game["target"], "the film would open with a lost room")
    yield 5.7
    go.play("video", Start("funky", cards=parse_cards("Th 7s Qh Kh Ah Jh")))
    player.press("go")
    player.wait(1)
    for command in ("select", "right", *("right", "select") * 3):
        player.press(command)
        yield 0.2
    player.press("go")
    yield 3.8
    go.play("attack", Start("any", 77))
    player.press("go")
    yield 0.5
    for move in best_attack_moves(player):
        for target, seconds in zip(targets_of([move]), (0.2, 0.75), strict=True):
            player.choose(target)
            yield seconds
    player.press("go")
    yield 4.6
    go.play("solitaire", Start("classic", 4127))
    for left in reversed(range(CELLS)):  # as the hints would say, but unassisted
        saved = player.context.profile.record(SolitaireRecord).games["classic"]
        player.choose(f"cell-{finished(best_move(saved.restore())).cells[0]}")
        yield 0.9 * (left < 3)
    yield 4.2


def make_film(path: Path) -> None:
    frames = []
    with seasoned_player("320x240") as player:
        for seconds in _scenes(player):
            for _ in range(round(seconds * 1000 / _FRAME_MILLISECONDS)):
                player.wait(2 / 60)  # taking the picture is the third step
                picture = pygame.transform.scale_by(player.picture(), _ZOOM)
                frames.append(
                    Image.frombytes("RGB", picture.get_size(), pygame.image.tobytes(picture, "RGB"))
                )
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=_FRAME_MILLISECONDS, loop=0)
