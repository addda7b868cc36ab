"""The title's main button and its links, and the rows that a list keeps behind "More"."""

import datetime
import json

import pytest

from game.rules.circuit import CHALLENGE_NUMBERS
from game.scenes.games.registry import GAMES
from game.scenes.lobby.title.way_in import challenge_to_play
from game.scenes.shell.lists import MORE
from game.storage.circuit import CircuitRecord, SavedAttempt, Standing

DAY = datetime.date(2027, 1, 31)
LINKS = {"daily", "statistics", "settings", "help", "quit", "circuit", "book", "rival", "shelf"}


def first_press(player):
    """Return what the main button says, and the game that it opens."""
    seen = player.look()
    assert (seen["scene"], seen["focus"]) == ("title", "go")
    player.press("select")
    return seen["label"], player.game


def test_a_new_players_first_press_opens_the_first_challenge(play):
    play().choose("settings", "level")
    says, game = first_press(play())
    assert (says, game["challenge"]["number"]) == ("Play, Win your first star", 1)


@pytest.mark.parametrize(
    ("flags", "presses", "says"),
    [
        ("solitaire --mode english", "select", "Continue, Poker Solitaire, card 2 of 25"),
        ("solitaire --rival 3", "select", "Continue, Poker Solitaire, match, card 2"),
        ("solitaire --deal daily", "select", "Continue, Daily Poker Solitaire, card 2 of 25"),
        ("attack --mode slider", "go", "Continue, Poker Attack, round 1 of 3"),
        ("video --mode deuces", "", "Continue, Video Poker, $100 in hand"),
    ],
)
def test_a_returning_players_first_press_continues_the_last_game(play, flags, presses, says):
    play().press("select")
    (player := play(f"--play {flags}")).do(presses)
    left = player.game
    play("--challenge 5")
    play("--play video --deal 1")  # practice is never what the player was doing
    said, game = first_press(play())
    assert said == says
    assert all(game.get(key) == left.get(key) for key in ("name", "mode", "deal", "card", "rival"))


def test_it_continues_a_challenge_that_was_begun_after_a_game(play):
    play("--play solitaire").press("select")
    (player := play()).context.go.challenge(2)
    player.context.stack.top.progress.source.standing.playing = SavedAttempt((), hinted=True)
    says, game = first_press(play())
    assert (says, game["challenge"]["number"]) == ("Continue, The Circuit, challenge 2", 2)


def test_it_continues_a_daily_exam_until_the_game_itself_is_opened(play):
    (player := play()).context.today = lambda: DAY
    player.choose("daily", "video", "go", "go")
    cards = player.game["cards"]
    says, game = first_press(play())
    assert (says, game["cards"]) == ("Continue, Daily Video Poker", cards)
    play().choose("video")
    assert first_press(play())[0] == "Continue, Video Poker, $100 in hand"


@pytest.mark.parametrize(
    ("stars", "current", "expected"),
    [
        ({1: 1}, 1, 2),
        ({1: 3, 2: 3, 3: 3}, 1, 4),
        ({2: 1}, 2, 3),
        ({10: 1}, 10, 1),
        (dict.fromkeys(range(1, 11), 3), 10, 11),
        (dict.fromkeys(CHALLENGE_NUMBERS, 3), 60, None),
    ],
)
def test_the_next_challenge_is_an_open_one_that_has_no_star(stars, current, expected):
    standings = {str(number): Standing(stars=won) for number, won in stars.items()}
    assert challenge_to_play(CircuitRecord(challenges=standings, current=current)) == expected


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_every_documented_target_is_there_and_the_games_come_first(play, size):
    order = list(play(size=size).look()["targets"])
    assert set(order) == {"go", *GAMES, *(f"{game}-mode" for game in GAMES), *LINKS, "language"}
    assert (order[: len(GAMES) + 1], order[-1]) == (["go", *GAMES], "quit")


@pytest.mark.parametrize(("target", "scene"), [("rival", "rivals"), ("shelf", "shelf")])
def test_one_press_opens(play, target, scene):
    (player := play()).tap(target)
    assert player.scene == scene


@pytest.mark.parametrize(
    ("save", "music"),
    [
        (None, 4),
        ({"version": 1}, 0),
        ({"version": 2, "settings": {"volume": 3}}, 0),
        ({"version": 2, "settings": {"music": 9}}, 9),
    ],
)
def test_music_is_on_for_a_new_player_alone(play, tmp_path, save, music):
    if save:
        (tmp_path / "save.json").write_text(json.dumps(save))
    play("--play video")
    assert play().context.profile.settings.music == music


def test_more_opens_a_list_in_place_and_the_present_mode_is_never_behind_it(play):
    player = play("--play solitaire --mode waste")
    player.choose("menu", "mode")
    few = ["classic", "american", "waste", "shuffle", "duel", "rival", MORE, "back"]
    assert (list(player.look()["targets"]), player.focus) == (few, "waste")
    player.choose(MORE)
    assert (player.scene, player.focus) == ("modes", "english")
    assert set(player.look()["targets"]) == {*few, "english", "reserve"} - {MORE}


@pytest.mark.parametrize(
    ("screen", "target"),
    [("video-mode", "joker-two-pair"), ("video-mode", "page-up"), ("settings", "red-numbers")],
)
def test_a_script_reaches_what_is_behind_more(play, screen, target):
    (player := play()).choose(screen)
    assert not player.has_target("no-such-row") and target not in player.look()["targets"]
    assert player.has_target(target)


@pytest.mark.parametrize(
    ("game", "mode", "own_tables"),
    [("solitaire", "english", 0), ("video", "joker-two-pair", 0), ("video", "joker-two-pair", 9)],
)
def test_clicking_page_down_comes_to_every_mode(play, tmp_path, game, mode, own_tables):
    (tmp_path / "tables").mkdir()
    for index in range(own_tables):
        (tmp_path / "tables" / f"own-{index}.toml").write_text("[pays]\nflush = 11\n")
    (player := play()).choose(f"{game}-mode")
    for _ in range(20):
        if mode not in player.look()["targets"]:
            player.tap("page-down")
    player.tap(mode)
    assert player.game["mode"] == mode


def test_the_d_pad_goes_along_the_menus_icons_and_each_is_named(play):
    (player := play("--play video")).press("menu")
    player.turn_to("statistics")
    for name in ("Statistics", "Settings", "Help", "Title screen", "Quit", "Statistics"):
        assert name in player.look()["text"] and player.look()["label"] == name
        player.press("right")


@pytest.mark.parametrize("flags", ["", "--deal 1"])
def test_the_smallest_menu_shows_all_its_rows_over_a_summary(play, flags):
    player = play(f"--play video {flags}")
    player.do("go select go go menu")
    assert set(player.context.stack.top.stops) <= set(player.look()["targets"])
