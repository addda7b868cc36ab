"""Poker Solitaire by mouse and finger."""

import pygame
import pytest

from build.protocol import middle_of
from game.engine.actions import Device, Drag, Point, Stage
from game.rules.cards import parse_card
from tests.support import pixels

NOWHERE = (120, 235)


def drag(player, start, end):
    state = player.look()
    player.drag(
        *(part for at in (start, end) for part in (middle_of(state, at) if isinstance(at, str) else at))
    )


def test_the_card_is_dragged_to_its_cell(play):
    player = play("--play solitaire --cards 'As Kd'")
    drag(player, "cell-12", "cell-3")
    assert (player.game["grid"][3], player.game["grid"][12], player.game["card"]) == ("As", None, "Kd")


def test_the_large_card_is_dragged_too(play):
    player = play("--play solitaire --cards As", "1280x720")
    drag(player, (230, 250), "cell-3")
    assert player.game["grid"][3] == "As"


def test_a_finger_carries_the_card_and_an_abandoned_drag_changes_nothing(play):
    player = play("--play solitaire --mode shuffle --deal 1")
    before, start, end = player.game, middle_of(player.look(), "cell-0"), middle_of(player.look(), "cell-18")
    still = pixels(player.picture().subsurface(end, (6, 6)))
    player.send(Drag(start, start, Stage.BEGUN, Device.TOUCH), Drag(start, end, Stage.MOVED, Device.TOUCH))
    assert pixels(player.picture().subsurface(end, (6, 6))) != still
    player.do("menu back")
    assert player.game == before


@pytest.mark.parametrize("mode", ["classic", "waste", "reserve", "shuffle"])
@pytest.mark.parametrize("end", [NOWHERE, "hint", "menu"])
def test_a_drag_that_ends_nowhere_changes_nothing(play, mode, end):
    player = play(f"--play solitaire --mode {mode} --deal 1")
    before = player.game
    drag(player, "cell-12", end)
    assert (player.scene, player.game) == ("solitaire", before)


def test_a_placed_card_cannot_be_dragged_or_covered(play):
    player = play("--play solitaire --deal 1")
    taken = middle_of(player.look(), "cell-0")
    player.choose("cell-0")
    before = player.game
    drag(player, taken, "cell-9")
    assert player.game == before and "stays where it is" in player.text
    drag(player, "cell-9", taken)
    assert player.game == before and "That cell is taken" in player.text


def test_cards_are_dragged_to_the_waste_and_to_and_from_the_reserve(play):
    player = play("--play solitaire --mode waste --cards 'As Kd'")
    drag(player, "cell-12", "discard")
    assert (player.game["discards"], player.game["card"]) == (4, "Kd")
    player = play("--play solitaire --mode reserve --cards 'As Kd Qh'")
    drag(player, "cell-12", "take")
    drag(player, "cell-12", "reserve")
    drag(player, "take", NOWHERE)
    assert (player.game["reserve"], player.game["taking"]) == (["As", "Kd"], False)
    drag(player, "take", "cell-4")
    assert (player.game["reserve"], player.game["grid"][4], player.game["card"]) == (["As"], "Kd", "Qh")


def test_shuffle_switches_by_drag_and_by_two_clicks(play):
    player = play("--play solitaire --mode shuffle --cards 'As Kd Qh'")
    drag(player, "cell-0", "cell-2")
    player.tap("cell-1")
    assert player.game["selected"] == 1
    player.tap("cell-0")
    assert (player.game["grid"][:3], player.game["selected"]) == (["Kd", "Qh", "As"], None)


@pytest.mark.parametrize("size", ["240x240", "640x480"])
def test_the_next_card_is_the_pointer_but_never_hides_the_one_just_placed(play, size):
    player = play("--play solitaire --cards 'As Ks Qs Js Ts 5h'", size)
    screen = player.context.stack.top
    for cell in range(5):
        player.tap(f"cell-{cell}")
    player.wait(5)
    ten, size = screen.board_input.places.cells[4], screen.board_input.places.size
    face = player.context.art.face(parse_card("Ts"), size).subsurface(
        pygame.Rect((0, 0), size).inflate(-8, -8)
    )
    for across in range(-size.width, size.width // 2, 3):
        player.send(Point((ten.centerx + across, ten.centery)))
        player.wait(0.2)
        assert pixels(player.picture().subsurface(ten.inflate(-8, -8))) == pixels(face)
    assert not screen.hides_pointer
    player.send(Point(screen.board_input.places.cells[12].center))
    assert screen.hides_pointer
