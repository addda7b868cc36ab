"""The grid serves a game that is not Solitaire."""

import subprocess
import sys
from itertools import combinations

import pytest
from pygame import Rect

from build.paths import ROOT
from game.scenes.games.grid.layout import fit_board
from game.scenes.games.registry import GAMES
from game.ui.font import SMALL
from tests.grid_game.crossways import CrosswaysKind
from tests.scenes.checks import layout_faults

STRAIGHT_FLUSH = "--play crossways --cards '5s 6s 7s 8s 9s 2h'"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "crossways", CrosswaysKind())


def test_it_imports_no_solitaire():
    code = "import sys, tests.grid_game.crossways; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True)
    assert "game.scenes.games.grid.board" in run.stdout and "solitaire" not in run.stdout


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_the_wheel_plays_it_to_its_results(play, size):
    player = play(STRAIGHT_FLUSH, size)
    assert not {"cell-3", "cell-24"} & set(player.look()["targets"])
    player.choose("cell-4")
    assert (player.game["rows"], player.game["columns"]) == (75000, 0)
    player.wait(5)
    assert "Straight flush +75000" in player.text and list(layout_faults(player)) == []
    player.do("select " * 19)
    player.wait(9)
    assert "BOTH SIDES" in player.text and player.game["grid"].count(None) == 1
    player.choose("go")
    assert player.game["grid"].count(None) == 21


def test_two_placed_cards_are_switched_and_then_placing_goes_on(play):
    player = play(STRAIGHT_FLUSH)
    player.choose("cell-9", "switch", "cell-3")
    player.press("next")
    assert player.focus == "cell-9"
    player.press("select")
    player.choose("cell-4")
    assert player.game["grid"][:10] == ["5s", "6s", "7s", "9s", "2h", None, None, None, None, "8s"]


def test_a_card_is_dragged_to_an_open_cell_but_not_to_a_closed_one(play):
    player = play(STRAIGHT_FLUSH, "240x240")
    cells = [cell.center for cell in player.context.stack.top.board.places.cells]
    player.drag(*cells[12], *cells[24])
    assert player.game["grid"][24] is None and "cannot be chosen" in player.text
    player.drag(*cells[12], *cells[4])
    assert player.game["grid"][4] == "9s"


def test_a_hint_takes_the_focus_to_its_cell(play):
    player = play(STRAIGHT_FLUSH)
    player.choose("hint")
    assert player.focus == "cell-20"


@pytest.mark.parametrize("digits", [3, 4, 5])
@pytest.mark.parametrize("size", [(192, 205), (240, 290), (300, 330), (640, 440)])
def test_the_board_keeps_to_its_room_and_its_chips_hold_their_figures(size, digits):
    room = Rect((10, 20), size)
    board = fit_board(room, digits)
    places = [*board.cells, *board.chips.values()]
    assert all(room.contains(place) for place in places)
    assert not any(first.colliderect(second) for first, second in combinations(places, 2))
    assert all(chip.width >= SMALL.width("8" * digits) + 4 for chip in board.chips.values())
