"""The whole game, played by real SDL events on a clock that the test moves."""

import pygame
import pytest

from tests.engine.rig import key_event, post
from tests.engine.virtual_pad import VirtualPad


class Hands:
    def __init__(self, player):
        self.player, self.now = player, 1000.0
        player.application.devices._clock = lambda: self.now
        self.rest(1)

    def rest(self, seconds=0.3):
        self.player.loop.pump()
        for _ in range(round(seconds / 0.01)):
            self.now += 0.01
            self.player.loop.pump()

    def key(self, *names, pause=0.3):
        for name in names:
            key_event(pygame.KEYDOWN, name)
            key_event(pygame.KEYUP, name)
            self.rest(pause)

    def buttons(self, pad, *names, pause=0.3):
        for name in names:
            pad.tap(name)
            self.rest(pause)

    def mouse(self, button, position):
        post(pygame.MOUSEBUTTONDOWN, button=button, pos=position, touch=False)
        post(pygame.MOUSEBUTTONUP, button=button, pos=position, touch=False)
        self.rest()

    def notch(self):
        post(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-1.0, flipped=False, touch=False)
        self.mouse(5, (1, 1))

    def finger(self, target):
        x, y, width, height = self.player.look()["targets"][target]
        window = self.player.application.display.window_size
        place = {"x": (x + width / 2) / window[0], "y": (y + height / 2) / window[1]}
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            post(kind, touch_id=1, finger_id=1, dx=0, dy=0, pressure=1, **place)
        self.rest(0.6)


def test_esc_cancels_a_rebinding_and_a_key_that_is_taken_over_is_told_of(play):
    player = play()
    hands = Hands(player)
    player.choose("settings", "controls", "bind-hint")
    hands.key("ESCAPE")
    assert (player.scene, player.context.settings.bindings) == ("settings-controls", {})
    hands.key("RETURN")
    assert player.scene == "rebind" and "Enter" not in player.text
    hands.key("SPACE")
    assert "Taken from: Quick" in player.text


def test_ctrl_is_bound_only_when_it_is_pressed_alone(play):
    player = play()
    hands = Hands(player)
    player.choose("settings", "controls", "bind-hint")
    key_event(pygame.KEYDOWN, "LCTRL")
    post(pygame.KEYDOWN, key=pygame.K_w, scancode=pygame.KSCAN_W, mod=pygame.KMOD_LCTRL)
    key_event(pygame.KEYUP, "LCTRL")
    hands.rest()
    assert "cannot be changed" in player.text and not player.context.settings.bindings
    player.choose("bind-hint")
    hands.key("LCTRL")
    assert player.context.settings.bindings == {"key:lctrl": "hint"}


@pytest.mark.parametrize(("is_reversed", "card"), [(False, "card-2"), (True, "card-0")])
def test_a_wheel_that_sends_keys_can_be_reversed(play, is_reversed, card):
    player = play("--play video --jog")
    player.context.change_settings(invert_wheel=is_reversed)
    player.do("go next")
    Hands(player).key("DOWN")
    assert player.look()["focus"] == card


def test_quick_play_on_the_keyboard(play):
    player = play("--play video --deal 1")
    hands = Hands(player)
    hands.key("KP_PLUS", "KP_PLUS", "MINUS", "SPACE", "2", "5", "KP_PLUS")
    assert (player.game["bet"], player.game["held"]) == (10, [1, 4])
    hands.key("SPACE", "ESCAPE")
    assert (player.game["phase"], player.scene) == ("bet", "menu")
    hands.key("ESCAPE")
    assert player.scene == "video"


def test_solitaire_on_the_keyboard(play):
    player = play("--play solitaire --deal 1")
    hands = Hands(player)
    hands.key("UP", "LEFT", "RETURN", "RETURN", "U", "SPACE")
    player.wait(0)
    assert player.game["grid"][6] == "Kd" and player.game["card"] == "Ts" and player.game["hint"] is not None


def test_initials_can_be_typed(play):
    player = play("--play attack --deal 3")
    player.do("go " * 9)
    Hands(player).key("G", "X", "BACKSPACE", "P", "RETURN")
    assert player.context.profile.attack.statistics["any"].best[0].initials == "GP"


def test_the_wheel_chooses_the_focus_wherever_the_pointer_is(play):
    player = play("--play video --deal 1")
    hands = Hands(player)
    hands.mouse(2, (1, 1))
    hands.notch()
    hands.notch()
    hands.mouse(2, (1, 1))
    assert (player.scene, player.game["held"]) == ("video", [2])


def test_a_pad_plugged_in_during_play(play):
    player = play("--play solitaire --deal 1")
    hands = Hands(player)
    with VirtualPad() as pad:
        hands.rest()
        hands.buttons(pad, "r1", "a", "down", "a", "b")
        assert player.game["grid"][13] == "Kd" and player.game["card"] == "Ts"
        assert {"A", "Place", "START"} <= set(player.look()["text"])
        hands.buttons(pad, "start", "b")
        assert (player.scene, player.game["card"]) == ("solitaire", "Ts")


def test_unplugging_the_pad_or_leaving_the_window_pauses_attack(play):
    player = play("--play attack")
    hands = Hands(player)
    with VirtualPad() as pad:
        hands.rest()
        hands.buttons(pad, "x")
        assert player.game["phase"] == "playing"
    hands.rest()
    assert player.game["phase"] == "paused"
    hands.key("P")
    assert player.game["phase"] == "playing"
    post(pygame.WINDOWFOCUSLOST)
    hands.rest()
    assert player.game["phase"] == "paused"


@pytest.mark.slow
@pytest.mark.parametrize(("game", "phase"), [("video", "hold"), ("attack", "playing")])
@pytest.mark.parametrize("gap", [0.01, 0.06, 0.12])
def test_a_bouncing_button_goes_once(play, game, phase, gap):
    player = play(f"--play {game}")
    Hands(player).key("G", "G", "G", "G", pause=gap)
    assert player.game["phase"] == phase


def test_a_press_meant_for_the_cards_does_not_dismiss_the_result(play):
    player = play("--play attack")
    hands = Hands(player)
    hands.key("G")
    player.wait(89.8)
    hands.key("RETURN")
    player.wait(0.3)
    hands.key("RETURN")
    assert player.game["phase"] == "round-over"
    player.wait(1)
    hands.key("RETURN")
    assert player.game["phase"] == "ready"


def test_a_finger_alone_plays_and_finds_its_way_about(play):
    player = play(size="480x800")
    hands = Hands(player)
    for target in (
        "video",
        "bet",
        "go",
        "card-3",
        "menu",
        "settings",
        "page-down",
        "controls",
        "page-down",
        "back",
        "back",
        "resume",
    ):
        hands.finger(target)
    assert (player.scene, player.game["bet"], player.game["held"]) == ("video", 10, [3])


@pytest.mark.parametrize("size", ["240x240", "641x483", "1366x768", "3840x2160"])
def test_a_click_lands_up_to_a_targets_last_pixel(play, size):
    player = play("--play video --deal 1", size)
    player.press("go")
    x, y, width, height = player.look()["targets"]["card-4"]
    held = []
    for spot in ((x, y), (x - 1, y), (x + width - 1, y + height - 1), (x + width, y), (x, y + height)):
        player.click(*spot)
        held.append(bool(player.game["held"]))
    assert held == [True, True, False, False, False]
