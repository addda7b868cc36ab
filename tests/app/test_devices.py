"""Button layouts, the keypad, music, the window's place and the Device check."""

import json

import pygame
import pytest

from game.engine.actions import Device
from game.engine.display import Display, Placement
from game.engine.sound import Speaker
from tests.app.test_real_input import Hands
from tests.engine.rig import key_event, post
from tests.engine.virtual_pad import VirtualPad


def meanings(player):
    bindings = player.context.preferences.bindings
    return [bindings.press(bindings.name(f"pad:{button}")).actions[0] for button in "ax"]


@pytest.mark.parametrize(
    ("firmware", "saved", "expected"),
    [
        ("muOS", None, ["select", "go"]),
        ("knulli", None, ["undo", "hint"]),
        ("TrimUI", None, ["undo", "hint"]),
        ("knulli", False, ["select", "go"]),
        ("knulli", True, ["undo", "go"]),
    ],
)
def test_the_firmware_chooses_the_layout_unless_a_save_has(
    play, tmp_path, monkeypatch, firmware, saved, expected
):
    monkeypatch.setenv("CFW_NAME", firmware)
    if saved is not None:
        (tmp_path / "save.json").write_text(json.dumps({"version": 1, "settings": {"swap_ab": saved}}))
    assert meanings(play()) == expected


def test_nothing_is_swapped_where_knulli_has_already_done_it(play, tmp_path, monkeypatch):
    monkeypatch.setenv("CFW_NAME", "knulli")
    monkeypatch.setattr("game.scenes.shell.preferences.KNULLI_SWAPS_BACK", tmp_path)
    assert meanings(play()) == ["select", "go"]


def test_a_handhelds_prompts_name_its_buttons_from_the_start(play, monkeypatch):
    monkeypatch.setenv("POCKET_ACES_DEVICE", "miyoo")
    assert "START" in play("--play solitaire").state()["text"]


def test_one_row_swaps_both_pairs(play):
    play().choose("settings", "controls", "button-layout")
    assert meanings(play()) == ["undo", "hint"]


@pytest.mark.parametrize(("mod", "held", "focus"), [(0, [], "card-1"), (pygame.KMOD_NUM, [3], "card-2")])
def test_the_keypads_arrows_move_unless_they_are_digits(play, mod, held, focus):
    player = play("--play video --deal 1")
    hands = Hands(player)
    player.press("go")
    for key in ("KP_6", "KP_6", "KP_4"):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            key_event(kind, key, mod)
        hands.rest()
    assert (player.game["held"], player.focus) == (held, focus)


@pytest.mark.slow
def test_music_is_off_until_chosen_follows_the_game_and_waits_for_the_player(play):
    def heard():
        player.look()
        wanted = player.application.speaker._wanted
        return wanted.music[0].stem if wanted.music and wanted.attending else None

    player = play("--play solitaire")
    assert heard() is None
    player.choose("menu", "settings", "music")
    assert heard() == "solitaire"
    player.choose("back", "title", "attack", "go")
    assert heard() == "attack"
    player.choose("menu", "title", "video")
    post(pygame.WINDOWFOCUSLOST)
    player.loop.pump()
    assert heard() is None


def test_the_windows_place_is_kept_for_the_next_start(play, monkeypatch):
    given, opened = [], Display.__init__

    def note(display, *arguments, placement, **others):
        given.append(placement)
        opened(display, *arguments, **others)

    monkeypatch.setattr(Display, "__init__", note)
    monkeypatch.setattr(Display, "placement", Placement(-5, 20, 800, 600, True))
    play()
    play()
    assert given == [None, (-5, 20, 800, 600, True)]


def test_the_device_check_lights_each_control_and_reports(play, tmp_path):
    player = play()
    player.choose("settings", "device-check")
    hands = Hands(player)
    with VirtualPad() as pad:
        hands.rest()
        hands.buttons(pad, "y", "b", "left")
        hands.key("J")
        assert player.scene == "device-check"
        assert {"✓Hint", "✓Back", "✓Left", "Right", "J"} <= set(player.look()["text"])
        hands.buttons(pad, "b", "b")
    assert player.scene == "settings"
    report = (tmp_path / "device-check.txt").read_text()
    assert all(
        words in report for words in ("video driver", "Frame time", "pad:y means hint", "key:j means nothing")
    )


def test_a_sound_device_that_is_slow_to_close_is_not_closed_twice(play, monkeypatch):
    player, quits = play(), []
    with monkeypatch.context() as slow:
        slow.setattr(Speaker, "holds_device", True)
        slow.setattr(pygame, "quit", lambda: quits.append("all"))
        player.application.close()
    assert quits == [] and not pygame.display.get_init()
    player.application._is_open = False


def test_prompts_stay_with_the_keyboard_when_pads_cannot_be_looked_for(play, monkeypatch):
    def fail():
        raise pygame.error("no joystick support")

    pygame.joystick.quit()
    monkeypatch.setattr(pygame.joystick, "init", fail)
    player = play()
    before = player.context.input.device
    player.application.devices.poll()
    assert player.context.input.device == before != Device.PAD
