"""Turning speech on, the requests on each device, and reading a screen."""

import json
import re
import subprocess
import sys

import pygame
import pytest

from build.screenshots.profiles import season
from build.screenshots.tour import tour
from game.engine.actions import Action, Device, Press
from game.scenes.games.registry import GAMES
from game.speech.pieces import pieces_of
from game.speech.wording import spoken
from game.ui.captions import Caption
from game.ui.fitting import in_whole
from tests.app.test_real_input import Hands
from tests.engine.virtual_pad import VirtualPad
from tests.speech.listener import Listener

LONG_PRESS = Press((Action.BACK, Action.SPEECH_MENU), Device.WHEEL)


def said(player):
    return " | ".join(player.look()["spoken"])


@pytest.mark.parametrize(
    ("written", "aloud"),
    [
        ("Hint: switch 10♥ and A♠", "Hint: switch Ten of hearts and Ace of spades"),
        ("K♦ 2♣", "King of diamonds, Two of clubs"),
        ("A pair beats K Q J or 6-K", "A pair beats King, Queen, Jack or Six to King"),
        ("Hold J, Q, K or A, and press A.", "Hold Jack, Queen, King or Ace, and press A."),
        ("Bet×3", "Bet times 3"),
        ("POINTS FOR A ROW", "points for a row"),
        ("For ★★, 3/7 · ×2 ▶", "For 2 stars, 3 of 7, times 2"),
        ("★ 12/30", "12 of 30 stars"),
        ("简体中文，✓", "简体中文，chosen"),  # noqa: RUF001
        ("ペア、-", "ペア、none"),
        ("四条A", "四条A"),
        ("9/6 Jacks", "9 6 Jacks"),
        ("[[h@loU]] <break/>\x01", "h@loU break/"),
    ],
)
def test_what_is_written_for_the_eye_is_spelled_out(written, aloud):
    assert spoken(written) == aloud


def test_the_key_turns_speech_on_offers_attack_without_its_clock_once_and_is_remembered(play, tmp_path):
    listener = Listener(play())
    assert listener.heard == ""
    assert re.match("Speech on.*without its clock", listener.press("F2"))
    listener.choose("Yes")
    assert listener.press("F2") == "Speech off" and listener.press("TAB") == ""
    assert "clock" not in listener.press("F2")
    player = play("--play attack")
    assert said(player).startswith("Speech on") and player.game["seconds_left"] is None


def test_the_flag_is_for_one_run_only(play, tmp_path):
    assert "Speech on" in said(play("--speak --play video"))
    assert said(play()) == "" and not json.loads((tmp_path / "save.json").read_text())["settings"]["speech"]


def test_the_key_works_even_while_a_key_is_being_bound(play):
    player = play()
    player.choose("settings", "controls", "bind-hint")
    assert "Speech on" in Listener(player).press("F2") and not player.context.settings.bindings


@pytest.mark.parametrize("mapped", [True, False])
def test_the_pads_chords_turn_speech_on_and_make_requests(play, mapped):
    player = play("--play solitaire --deal 1")
    player.context.first_time("by-ear-attack-timed")
    hands, select = Hands(player), pygame.CONTROLLER_BUTTON_BACK if mapped else 6

    def chord(button):
        for number, down in ((select, True), (button, True), (button, False), (select, False)):
            (pad.press if down else pad.release)(number)
            hands.rest()
        return said(player)

    with VirtualPad(mapped) as pad:
        hands.rest()
        assert "Speech on" in chord(3)
        assert "Column 3: empty" in chord(2) and "Column 3: empty" in chord(0) and "score, 0" in chord(1)
    assert player.game["grid"] == [None] * 25


@pytest.mark.parametrize(
    ("item", "answer"),
    [
        ("Say it again", "Row 3, column 4, empty"),
        ("Read the lines here", "Column 4: empty"),
        ("Say the score", "score, 0"),
        ("List the keys", "Hold: Speech menu"),
        ("Menu", "Resume"),
        ("Turn speech off", "Speech off"),
    ],
)
def test_the_wheel_alone_makes_each_request_and_keeps_its_place(play, item, answer):
    player = play("--speak --play solitaire --deal 1")
    player.press("next")
    player.look()
    player.send(LONG_PRESS)
    for _ in range(12):
        if said(player).endswith(item):
            break
        player.press("next")
    player.press("select")
    assert answer in said(player) and player.application.stack.scenes[0].focus.id == "cell-13"


def test_with_speech_off_a_long_press_is_still_back(play):
    player = play("--play solitaire")
    player.send(LONG_PRESS)
    assert player.scene == "menu"


def test_the_brief_setting_leaves_out_what_the_player_has_just_done(play):
    player = play("--speak --play solitaire --deal 1")
    player.context.change_settings(full_speech=False)
    assert Listener(player).press("RETURN") == "Your card: Ten of spades | Row 3, column 4, empty"


def test_a_new_press_interrupts(play):
    class Voice:
        say, hush, close = (lambda _, words: calls.append(words)), (lambda _: calls.append(None)), print

    calls, player = [], play("--play video")
    player.application.speech._voice = Voice()
    player.context.first_time("by-ear-attack-timed")
    player.do("speech next")
    assert calls[0] == "Speech on" and calls[-2] is None and calls[-1].startswith("Raise the bet")


def test_a_medal_and_a_notice_are_told(play):
    player = play("--speak --play solitaire")
    medal = GAMES["solitaire"].medals()[0]
    player.context.new_medals[medal.key] = medal.title
    player.context.notices.add("Deck mine lacks Q♥")
    player.wait(1)
    heard = said(player)
    assert f"Medal: {medal.title}" in heard and "Deck mine lacks Queen of hearts" in heard


@pytest.mark.slow
def test_help_is_read_a_whole_paragraph_at_a_time_to_its_end(play):
    player, pieces = play("--speak"), []
    player.choose("help")
    player.look()
    while len(pieces) < 400 and "End of the screen" not in pieces[-1:]:
        player.press("next")
        pieces.append(said(player))
    paragraphs = [spoken(block) for section in player.context.stack.top.sections for block in section.blocks]
    assert {words for words in paragraphs if words[0] not in "#{"} <= set(pieces)
    assert pieces[-1] == "End of the screen"


def test_a_sheet_of_one_page_is_read_to_an_end(play):
    player, pieces = play("--speak --play run --deal 7 --size 1280x720"), []
    player.choose("rules")
    for _ in range(60):
        player.press("next")
        pieces.append(said(player))
    assert pieces[-1] == "End of the screen"


def test_statistics_are_read_a_line_at_a_time_and_go_on_to_the_next_page(play):
    player = play("--speak")
    season(player.context.profile)
    player.context.go.statistics("solitaire", "classic")
    listener = Listener(player)
    assert listener.go_to("^High score, 630$", "DOWN") and listener.press("UP") == "Games, 40"
    assert listener.go_to("^Statistics: American", "DOWN")


@pytest.mark.stress
def test_at_every_stop_of_the_tour_each_word_on_screen_can_be_heard(play):
    player = play("--speak")
    season(player.context.profile)
    for stop in tour(player):
        player.look()
        screen, labels = player.context.stack.top, player.context.painter.labels
        heard = " ".join(piece.words for piece in pieces_of(screen))
        captioned = [label.rect for label in labels if isinstance(label, Caption) and label.text]
        for label in labels:
            middle = pygame.Rect(label.rect.center, (1, 1))
            if screen.frame.body.contains(middle) and middle.collidelist(captioned) < 0:
                assert in_whole(label.text) in heard or not re.search(r"\w", label.text), stop
        assert not re.search("[♠♥♦♣★☆×▶◀✓]", spoken(heard)), stop


@pytest.mark.slow
def test_with_speech_off_none_of_it_is_loaded(tmp_path):
    code = "import sys, game.cli; game.cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "--play=solitaire", f"--data-dir={tmp_path}", "--script=-"]
    modules = subprocess.check_output(command, input="select\nwait 1\n", text=True).split()
    assert "game.app.application" in modules
    assert not [name for name in modules if name.startswith(("game.speech", "prism", "subprocess"))]
