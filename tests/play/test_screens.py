"""The title, Statistics, Settings and Help."""

import pygame
import pytest

from game.cues import Cue
from game.engine.actions import Action, Captured, Device, Press
from game.scenes.games.registry import GAMES
from tests.scenes.checks import layout_faults


def pixels(player):
    return pygame.image.tobytes(player.picture(), "RGB")


def test_the_title_offers_the_game_last_played_and_back_only_moves_to_quit(play):
    play("--play attack")
    player = play()
    assert (player.scene, player.focus, player.game) == ("title", "go", None)
    assert player.look()["label"] == "Play, Poker Attack"
    player.do("back back")
    assert player.focus == "quit"
    player.press("select")
    assert not player.running


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_mode_is_chosen_by_wheel(play, game, tmp_path):
    player = play()
    for mode in GAMES[game].modes(tmp_path):
        player.choose(f"{game}-mode", mode)
        if mode == "duel":
            assert player.scene == "opponents"
            player.choose("friend")
        assert (player.scene, player.game["mode"]) == (game, mode)
        player.choose("menu")
        assert {"resume", "new", "statistics", "settings", "help", "title", "quit"} <= set(
            player.look()["targets"]
        )
        player.choose("title")


def test_the_return_is_shown_where_the_game_is_chosen(play):
    player = play()
    player.choose("video-mode")
    assert {"97.81%", "99.54%", "100.76%"} <= set(player.look()["text"])


def test_in_statistics_the_wheel_steps_through_the_levels_and_a_press_returns(play):
    player = play("--play attack")
    player.choose("menu", "statistics")
    for title in ("Any-Switch", "Adjacent-Switch", "Slider", "Tournament"):
        assert f"Statistics: {title}" in player.text
        player.press("next")
    player.tap("later")
    assert player.look()["focus"] == "back"
    player.press("select")
    assert player.scene == "menu"


def test_statistics_are_reset_only_after_a_yes(play):
    player = play("--play video")
    player.do("go go")
    cash = player.game["cash"]
    player.choose("menu", "settings", "reset", "reset-video", "no")
    assert player.context.profile.video.total.played == 1
    player.choose("reset-video", "yes")
    player = play("--play video")
    assert (player.context.profile.video.total.played, player.game["cash"]) == (0, cash)


def test_help_opens_on_the_game_scrolls_and_leaves(play):
    player = play("--play video")
    player.choose("menu", "help")
    assert "You start with $100" in player.text
    read = ""
    for _ in range(20):
        read += " ".join(player.look()["text"])
        player.press("next")
    assert (
        "The money is not real" in read
        and "helpline" in read
        and "1 to 5 keep" in read
        and "Casinos pay" in read
    )
    player.press("select")
    assert player.scene == "menu"


def test_help_gives_the_controls_of_the_device_in_use(play):
    player = play()
    player.choose("help")
    player.do("left left")
    assert "On the pad" in player.text and "START" in player.text
    player.send(Press((Action.HINT,), Device.KEYBOARD))
    assert "On the keyboard" in player.text and "Enter" in player.text


def test_settings_change_the_picture_and_are_kept(play):
    table = "--play solitaire --cards Kh"
    plain = pixels(play(table))
    for rows in (["background"], ["red-numbers"], ["screen", "high-contrast"]):
        play().choose("settings", *rows)
        assert pixels(play(table)) != plain
        play().choose("settings", *(["default-color"] if rows == ["background"] else rows))
        assert pixels(play(table)) == plain


def test_flags_change_no_setting(play):
    player = play("--deck four-colour --sounds chip")
    player.choose("settings", "volume", "volume", "volume-lower")
    settings = play().context.profile.settings
    assert (settings.volume, settings.sound, settings.deck, settings.sound_set) == (
        8,
        True,
        "standard",
        "soft",
    )


def test_reduced_motion_draws_the_end_at_once(play):
    player = play("--play video --deal 1")
    player.context.change_settings(reduced_motion=True)
    player.choose("menu", "resume", "go")
    at_once = pixels(player)
    player.wait(3)
    assert pixels(player) == at_once


def test_routine_motion_is_over_in_a_quarter_of_a_second(play):
    for game, command in (("video", "go"), ("solitaire", "select"), ("attack", "go")):
        player = play(f"--play {game} --deal 1")
        player.press(command)
        assert player.context.stack.top.motion.moving
        player.wait(0.24)
        assert not player.context.stack.top.motion.moving


def test_lowering_a_volume_stops_at_silence_and_a_pointer_is_shown_no_arrows(play):
    player = play()
    player.choose("settings", *["music-lower"] * 12)
    assert player.context.settings.music == 0
    player.press("down")
    assert "◀ Green ▶" in player.text
    x, y, *_ = player.look()["targets"]["background"]
    player.click(x + 5, y + 5)
    assert "Teal" in player.look()["text"]


def test_the_prompts_follow_a_rebinding_and_a_lockout_is_refused(play):
    player = play("--play solitaire")
    player.choose("menu", "settings", "controls", "bind-hint")
    player.send(Captured("key:return", Device.KEYBOARD))
    assert "That is the only way to select" in player.text
    player.choose("bind-hint")
    player.send(Captured("key:j", Device.KEYBOARD))
    player.choose("bind-undo")
    player.wait(7)
    assert player.scene == "settings-controls"
    text = play("--play solitaire").look()["text"]
    assert text[text.index("J") + 1] == "Hint"


def test_a_players_deck_is_chosen_with_a_preview_and_may_vanish(play, tmp_path):
    folder = tmp_path / "decks" / "{mine} 100%"
    folder.mkdir(parents=True)
    picture = pygame.Surface((200, 280))
    picture.fill((255, 0, 255))
    pygame.image.save(picture, folder / "ace_of_spades.png")
    player = play()
    player.choose("settings", "decks", "deck", "deck")
    assert pygame.mask.from_threshold(player.picture(), (255, 0, 255), (8, 8, 8)).count() > 1000
    assert "{mine} 100%" in player.text
    (folder / "ace_of_spades.png").unlink()
    folder.rmdir()
    player = play("--play video")
    assert "{mine} 100%" in player.text
    player.press("go")
    assert player.game["phase"] == "hold"


@pytest.mark.parametrize(("game", "action"), [("solitaire", "right"), ("video", "go"), ("attack", "go")])
def test_a_press_shows_on_the_table_before_the_next_step(play, game, action):
    player = play(f"--play {game} --deal 1")
    middle = pygame.Rect(0, 90, 180, 70)
    before = pygame.image.tobytes(player.picture().subsurface(middle), "RGB")
    player.loop.dispatch(Press((Action(action),), Device.KEYBOARD))
    player.loop.draw()
    assert pygame.image.tobytes(player.application.display.canvas.subsurface(middle), "RGB") != before


def prompts(player):
    player.look()
    footer = player.context.stack.top.frame.footer
    return " ".join(label.text for label in player.context.painter.labels if footer.contains(label.rect))


@pytest.mark.parametrize(
    ("game", "commands", "shown"),
    [
        ("solitaire", "next", "Turn Move Press Place Hold Menu"),
        ("solitaire", "left", "A Place Y Hint B Undo START Menu"),
        ("solitaire --mode shuffle", "select next", "Turn Move Press Switch Hold Let go"),
        ("video", "go next", "Turn Move Press Keep 10♠ Hold Menu"),
        ("attack", "go next", "Turn Move Press Pick Hold Pause"),
        ("attack", "go next select", "Turn Move Press Let go"),
        ("attack", "go select next", "Turn Move Press Switch Hold Let go"),
        ("attack", "go select hint", "Enter Let go G Done Esc Pause"),
    ],
)
def test_the_prompts_say_what_each_button_does_now(play, game, commands, shown):
    player = play(f"--play {game} --deal 1")
    player.do(commands)
    assert prompts(player) == shown


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_title_has_room_for_every_modes_name_and_its_arrow(play, game, tmp_path):
    context = play().context
    context.profile.run.levels_won = 5  # or its levels would be practice
    context.save()
    for mode in GAMES[game].modes(tmp_path):
        play(f"--play {game} --mode {mode}")
        player = play(size="1280x720")
        names = [text for text in player.look()["text"] if text.endswith(" ▼")]
        assert len(names) == len(GAMES) and not any(name.isupper() for name in names)
        assert list(layout_faults(player)) == []
        (player := play()).turn_to(f"{game}-mode")
        assert any(name in player.text for name in GAMES[game].modes(tmp_path)[mode].names)
        assert list(layout_faults(player)) == []


@pytest.mark.parametrize(
    "way",
    [
        "solitaire-mode rival",
        "video-mode edit copy-jacks wild back",
        "video menu school",
        "circuit shelf",
        "settings decks",
    ],
)
def test_opening_a_screen_makes_one_sound(play, way):
    player, heard = play(), []
    *before, last = way.split()
    player.choose(*before)
    player.turn_to(last)
    player.application.speaker.play = heard.append
    player.press("select")
    assert heard == [Cue.SELECT]
