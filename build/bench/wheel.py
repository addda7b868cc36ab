"""Counts the notches that a model of a hand needs on the wheel, by playing the real game with timed events.

The hand knows its target, and takes the shorter way round. It spins while the target is more than NEAR
stops away, and then goes notch by notch. One spin in five runs on for a notch too many. It sees where the
focus is after every notch. It makes the advisors' moves, since those are spread as a good player's are.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import pygame

from build.bench.timing import verdict
from build.player import Player, playing
from game.advice.attack import solve
from game.advice.solitaire.computer import best_move
from game.advice.video import analyse
from game.engine.actions import Listening
from game.engine.devices import Devices
from game.rules.attack import LEVELS
from game.rules.cards import parse_cards
from game.scenes.games.screen import GameScreen
from game.scenes.games.solitaire.play import SolitaireScreen
from game.storage.tables import built_in

NEAR = 3
OVERSHOOTS = 0.2  # the share of spins that run on
FAST, SLOW, THOUGHT = 0.05, 0.25, 0.6  # seconds before a notch of a spin, a careful one, and the first
DEALS = 20


class Hand:
    def __init__(self, player: Player, random: Random) -> None:
        self.player, self.notches, self._random, self._now = player, 0, random, 0.0
        bindings = player.context.preferences.bindings
        self._devices = Devices(player.application.display, bindings, clock=lambda: self._now)

    def notch(self, direction: int, after: float) -> None:
        """Wait so many seconds, and turn the wheel by one notch."""
        self._now += after
        self.notches += 1
        event = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-direction)
        self.player.send(*self._devices.translate([event], lambda: Listening.ACTIONS))

    def choose(self, target: str) -> None:
        wait = THOUGHT
        if abs(way := self._way_to(target)) > NEAR:
            direction = 1 if way > 0 else -1
            while self._way_to(target) * direction > NEAR:
                self.notch(direction, wait)
                wait = FAST
            if self._random.random() < OVERSHOOTS:
                self.notch(direction, FAST)
        while way := self._way_to(target):
            self.notch(1 if way > 0 else -1, max(wait, SLOW))
        self.player.press("select")

    def _way_to(self, target: str) -> int:
        """Return the fewest slow notches to a target, which are negative if they go backwards."""
        stops, screen = [self.player.focus], self.player.application.stack.top
        assert isinstance(screen, GameScreen)
        self.player.context.input.spinning = False
        before = dict(vars(screen.board_input))
        screen.turn(1)
        while self.player.focus != stops[0]:
            stops.append(self.player.focus)
            screen.turn(1)
        # This only looks round. A real lap would add stops in Any-Switch.
        vars(screen.board_input).update(before)
        ahead = stops.index(target)
        return min(ahead, ahead - len(stops), key=abs)


def _solitaire(hand: Hand) -> int:
    screen = hand.player.application.stack.top
    assert isinstance(screen, SolitaireScreen)
    while not screen.game.over:
        hand.choose(f"cell-{screen.game.play(best_move(screen.game)).last_cells[0]}")
    return 1


def _attack(level: str, hand: Hand) -> int:
    hand.choose("go")
    moves = solve(LEVELS[level], parse_cards(" ".join(hand.player.game["grid"]))).moves
    for kind, *places in moves:
        for place in places:
            hand.choose(f"{'cell' if kind == 'switch' else kind}-{place}")
    if hand.player.game["switches"] != len(moves):
        raise RuntimeError("the hand did not make the moves that it meant")
    return len(moves)


def _video(hand: Hand) -> int:
    for _ in range(10):
        hand.choose("go")
        best = analyse(built_in("jacks"), parse_cards(" ".join(hand.player.game["cards"])))[0]
        for position in sorted(best.positions):
            hand.choose(f"card-{position}")
        hand.choose("go")
    return 10


# Each task's name, its game, what plays it and returns how many of it there were, and the most allowed.
TASKS: tuple[tuple[str, str, Callable[[Hand], int], float], ...] = (
    ("A game of Solitaire", "solitaire", _solitaire, 70),
    ("A switch in Any-Switch", "attack --mode any", partial(_attack, "any"), 7),
    ("A switch in Adjacent-Switch", "attack --mode adjacent", partial(_attack, "adjacent"), 5),
    ("A slide in Slider", "attack --mode slider", partial(_attack, "slider"), 2.8),
    ("A hand of Video Poker", "video --mode jacks", _video, 5),
)


def _rounds(game: str, task: Callable[[Hand], int]) -> Iterator[tuple[int, int]]:
    """List the notches turned and the tasks done, for each deal."""
    for deal in range(1, DEALS + 1):
        arguments = f"--mute --size 240x240 --deal {deal} --play {game}".split()
        with tempfile.TemporaryDirectory() as folder, playing(Path(folder), *arguments) as player:
            done = task(hand := Hand(player, Random(deal)))
            yield hand.notches, done


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    passed = True
    for name, game, task, most in TASKS:
        notches, done = map(sum, zip(*_rounds(game, task), strict=True))
        print(f"{name:28} {notches / done:5.1f} notches (limit {most}) {verdict(notches <= most * done)}")
        passed &= notches <= most * done
    return not passed


if __name__ == "__main__":
    sys.exit(main())
