"""Random input and resizes through every screen: no crash, no dead end, no broken invariant."""

import random
import tempfile
from pathlib import Path
from unittest import mock

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from build.player import playing
from game.engine.actions import Action, Captured, Click, Device, Drag, Point, Press, Stage, Typed
from game.rules.purse import STARTING_CASH
from game.scenes.games.registry import open_store
from tests.scenes.checks import layout_faults

ACTIONS = [action for action in Action if action not in (Action.QUIT, Action.FULLSCREEN)]
# Ways into the screens that random input would seldom come to.
OPENINGS = {
    "": [
        "",
        "daily",
        "daily book",
        "book",
        "language",
        "statistics",
        "help",
        "settings decks",
        "settings controls",
        "settings screen",
        "settings device-check",
        "video-mode",
        "solitaire-mode rival",
        "circuit",
        "circuit challenge-1",
        "circuit challenge-3",
    ],
    "--play solitaire --deal 3": ["", "menu deal", "FILL", "FILL review computer", "FILL review"],
    "--play solitaire --deal daily": ["FILL"],
    "--play solitaire --mode waste": ["", "FILL computer"],
    "--play solitaire --mode reserve": ["reserve reserve take"],
    "--play solitaire --mode shuffle": ["", "go"],
    "--play solitaire --rival 2": ["", "FILL", "FILL compare"],
    "--play video --hands 5": ["", "menu school", "menu school analyse", "menu mode edit"],
    **{f"--challenge {number}": [""] for number in (4, 10, 35, 52, 59)},
    "--play video --mode joker": [
        "",
        "go hint WAIT hint",
        "go card-0 go go go WAIT menu settings play trainer",
    ],
    "--play run --deal 7": ["", "rules", "offer-0", "offer-0 FILL", "menu mode"],
    "--play run --deal daily": ["offer-1 FILL"],
    "--players 1": ["", "FILL"],
    "--players 2": ["", "menu mode duel"],
    "--puzzle 712": [""],
    "--play video --deal 1": ["go go WAIT menu drill"],
    "--play attack --mode tournament --deal 3": ["", "go", "go go show", "go " * 7, "go " * 9],
}
# Where the wheel turns pages, cards or a dial, the way out is `go`. An edited table asks before it goes.
WAYS_OUT = {"menu": "title", "review": "go", "table-pay": "go", "run-rules": "go", "question": "yes"}


def follow(player, way):
    for word in way.split():
        if word == "FILL":
            player.do("select " * 25)
        elif word == "WAIT":
            player.wait(0)
        else:
            player.choose(word)


def act_at_random(player, chance):
    screen, display = player.context.stack.top, player.application.display
    device = chance.choice(list(Device))
    spot = tuple(chance.randrange(side) for side in display.canvas.get_size())
    roll = chance.random()
    if roll < 0.08:
        start, end = (
            chance.choice([spot, chance.choice(screen.focus.targets).rect.center]) for _ in range(2)
        )
        quits = screen.focus.at(start) and screen.focus.at(start).id == "quit"
        stages = [Stage.BEGUN, *chance.choice([[], [Stage.DROPPED], [Stage.MOVED, Stage.DROPPED]])]
        return quits or player.send(*(Drag(start, end, stage, device) for stage in stages))
    if roll < 0.35:
        target = chance.choice(screen.focus.targets)
        return target.id != "quit" and player.send(Click(target.rect.center, device))
    if roll < 0.8:
        action = chance.choice([*ACTIONS, *[Action.SELECT, Action.GO] * 4])
        leaves = screen.focus.id == "quit" and action is Action.SELECT
        return leaves or player.send(Press((action,), device, chance.choice([0.05, 9])))
    if roll < 0.85:
        return player.send(
            chance.choice([Point(spot), Typed(chance.choice("A7\b")), Captured("key:j", device)])
        )
    if roll < 0.88:
        return screen.interrupt()
    if roll < 0.95:
        return player.wait(chance.choice([0, 0.1, 2, 200]))
    display.window.size = (chance.randint(128, 1300), chance.randint(128, 900))
    return display.refresh()


def answer_late_and_out_of_order(player, chance):
    """As in real time, where a script would have each answer at once. Returns a way to let one come."""
    jobs, slow = player.context.jobs, []
    player.application.finish_thinking = lambda everything: None
    jobs.start = lambda: slow.extend(jobs._unstarted.pop() for _ in range(len(jobs._unstarted)))

    def answer_one():
        if slow:
            list(slow.pop(chance.randrange(len(slow))).run(jobs._finished))
            jobs.deliver()
            player.context.stack.top.changed()

    return answer_one


def check_invariants(player):
    assert list(layout_faults(player)) == []
    assert all(
        any(map(str.isalnum, target.label)) or len(target.label) == 1
        for target in player.context.stack.top.focus.targets
    )
    game = player.game or {}
    cards = [card for card in (*game.get("grid", ()), *game.get("cards", ()), game.get("card")) if card]
    assert len(set(cards)) == len(cards)


def ledger(video):
    """What the cash would be if no hand had been played."""
    staked = sum(hand.restore().wager for hand in video.waiting.values())
    return (
        video.cash + staked + video.total.cash_in - video.total.cash_out - STARTING_CASH * video.total.broke
    )


def reach_the_title_by_wheel(player):
    if player.context.settings.speech:
        player.press("speech")  # or its menu might have the wheel
    for _ in range(12):
        if player.scene == "title":
            return True
        if (player.game or {}).get("selected") is not None:
            player.press("back")  # the wheel keeps to the cards until a long press lets this one go
            continue
        targets = player.look()["targets"]
        player.choose(WAYS_OUT.get(player.scene) or ("menu" if "menu" in targets else "back"))
    return False


any_play = given(
    st.sampled_from([(flags, way) for flags, ways in OPENINGS.items() for way in ways]),
    st.integers(0),
    st.booleans(),
)


@pytest.mark.slow
@settings(max_examples=10)
@any_play
def test_random_play(opening, seed, late):
    play_at_random(opening, seed, late)


@pytest.mark.stress
@any_play
def test_random_play_at_length(opening, seed, late):
    play_at_random(opening, seed, late)


def play_at_random(opening, seed, late):
    chance = random.Random(seed)
    entropy = mock.patch("game.rules.deals._entropy_word", lambda: chance.getrandbits(64))
    with entropy, tempfile.TemporaryDirectory() as folder:
        with playing(Path(folder), "--size", "240x240", "--mute", *opening[0].split()) as player:
            follow(player, opening[1])
            profile = player.context.profile
            answer_one = answer_late_and_out_of_order(player, chance) if late else lambda: None
            for _ in range(80):
                before, asking = ledger(profile.video), player.scene == "question"
                act_at_random(player, chance)
                if chance.random() < 0.2:
                    answer_one()
                check_invariants(player)
                assert asking or ledger(profile.video) == before
            assert reach_the_title_by_wheel(player)
        assert not pygame.display.get_init()
        reloaded = open_store(Path(folder))
        reloaded.close()
        assert reloaded.profile == profile and reloaded.take_notices() == []
