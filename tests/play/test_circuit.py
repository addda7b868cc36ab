import json
import subprocess
import sys

import pytest
from pygame import Rect

from build.screenshots.games.circuit import award, beat_host, choices_for, solve
from game.advice.solitaire import advise
from game.cli import main
from game.engine.actions import Choice, Device
from game.rules.cards import parse_card
from game.rules.circuit import room_of
from game.rules.scoring import TABLES
from game.scenes.games.challenge.words import star_needs
from game.scenes.games.solitaire.coming import card_places
from game.storage.challenges import challenges
from game.storage.circuit import CircuitRecord, Standing
from tests.scenes.checks import layout_faults, shows_face
from tests.support import sweep

PROVED = [number for number, challenge in challenges().items() if challenge.solution]


def record(player):
    return player.context.profile.record(CircuitRecord)


def stars(player):
    return player.game["challenge"]["stars"]


def said(player):
    return " ".join(player.look()["text"])


def enter(play, number, **standing):
    player = play()
    award(player, 6)
    record(player).challenges[str(number)] = Standing(**standing)
    player.choose("circuit")
    player.choose_by_id(f"challenge-{number}")
    return player


def play_well(player):
    while not (game := player.game)["over"]:
        grid = tuple(card and parse_card(card) for card in game["grid"])
        player.choose_by_id(f"cell-{advise(TABLES['classic'], grid, parse_card(game['card'])).cell}")


@pytest.mark.parametrize("number", PROVED)
@pytest.mark.slow
def test_a_script_wins_three_stars(number, tmp_path, capsys):
    challenge, script = challenges()[number], tmp_path / "script"
    choices = [f"choose {target}" for move in challenge.solution for target in choices_for(move)]
    script.write_text("\n".join(["state", *choices, "state"]))
    data = tmp_path / "data"
    assert main(["--challenge", str(number), "--mute", "--data-dir", str(data), "--script", str(script)]) == 0
    first, last = map(json.loads, capsys.readouterr().out.splitlines())
    about = {"number": number, "kind": challenge.kind, "goal": challenge.goal, "par": challenge.par}
    assert (first["scene"], first["game"]["mode"]) == (challenge.game, challenge.mode)
    assert first["game"]["challenge"] == about | {"stars": None}
    assert last["game"]["challenge"] == about | {"stars": 3}
    assert not list(data.glob("save*"))


@pytest.mark.parametrize("arguments", ["0", "61", "one", "3 --play video", "3 --deal daily", "3 --rival 1"])
def test_a_wrong_challenge_argument_is_named(arguments, play, capsys):
    with pytest.raises(SystemExit, match="2"):
        play(f"--challenge {arguments}")
    assert arguments.split()[-2:][0] in capsys.readouterr().err


@pytest.mark.parametrize(
    ("game", "number"), [("attack", 1), ("video", 3), ("solitaire", 4), ("solitaire", 10)]
)
def test_a_challenge_has_all_of_its_game_s_keys(play, game, number):
    ordinary = play(f"--play {game}").game
    assert ordinary["challenge"] is None
    assert set(play(f"--challenge {number}").game) >= set(ordinary)


@pytest.mark.slow
def test_a_start_loads_only_the_record(tmp_path):
    code = "import sys; from game.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    run = [sys.executable, "-c", code, "--mute", "--data-dir", str(tmp_path), "--script", "-"]
    modules = subprocess.run(run, input="", capture_output=True, text=True, check=True).stdout.split()
    loaded = {name for name in modules if "circuit" in name or "challenge" in name}
    assert loaded == {"game.rules.circuit", "game.storage.circuit"}


def test_the_wheel_alone_wins_a_room_and_opens_the_next(play):
    player = play()
    assert player.focus == "go"
    player.choose("circuit")
    assert [name for name in player.look()["targets"] if "challenge" in name] == [
        f"challenge-{n}" for n in range(1, 11)
    ]
    player.press("select")
    for number in range(1, 6):
        assert player.game["challenge"]["number"] == number
        for move in challenges()[number].solution:
            player.choose(*choices_for(move))
        player.wait(20)
        assert ("The Pond is open" in player.text) == (number == 5)
        player.press("select")
    player = play()
    assert player.look()["label"] == "Continue, The Circuit, challenge 6"
    player.turn_to("circuit")
    assert "15 of 180 stars" in player.text
    player.choose("circuit")
    assert player.focus == "challenge-6" and "challenge-20" in player.look()["targets"]
    assert "challenge-21" not in player.look()["targets"]


@pytest.mark.parametrize(("wasted", "won"), [(1, 2), (2, 2), (3, 1)])
def test_a_puzzle_s_stars_go_by_its_moves(play, wasted, won):
    player = enter(play, 1, stars=2)
    player.choose(*["cell-0", "cell-1"] * wasted)
    solve(player, 1)
    assert (stars(player), record(player).stars[1]) == (won, 2)


@pytest.mark.parametrize("number", [23, 4])
def test_undo_is_free(play, number):
    player = enter(play, number)
    player.do("select undo")
    solve(player, number)
    assert stars(player) == 3


@pytest.mark.slow
@pytest.mark.parametrize(("mistakes", "won"), [(1, 2), (2, 1), (3, 1), (4, 0)])
def test_an_exam_s_stars_go_by_its_mistakes_and_no_cash_moves(play, mistakes, won):
    player = enter(play, 3)
    for _ in range(mistakes):
        player.press("go")
        player.wait(1)
        assert "✓BEST" in player.text and "beat" in player.text
        player.press("go")
    solve(player, 3, slice(mistakes, None))
    assert (stars(player), player.focus) == (won, "go" if won else "again")
    assert (player.context.profile.video.cash, player.context.profile.video.total.played) == (100, 0)


@pytest.mark.slow
@pytest.mark.parametrize("number", [19, 29, 8])
def test_after_two_failed_tries_the_hint_leads_the_way_for_the_third_star(play, number):
    player = enter(play, number)
    astray = {19: ("cell-15", "cell-16"), 29: ("row-0",), 8: (choices_for(challenges()[8].solution[1]))}[
        number
    ]
    for _ in range(2):
        player.choose(*astray, "hint")
        assert player.game["hint"] is None
        player.choose("restart")
    player.choose(*astray)
    while stars(player) is None:
        player.press("hint")
        hint = player.game["hint"]
        player.choose(*choices_for(" ".join(map(str, ["place", hint] if number == 8 else hint))))
    assert stars(player) == 2
    player.choose("again")
    solve(player, number)
    assert stars(player) == 3


def test_the_hint_keeps_right_moves_made_in_another_order(play):
    player = enter(play, 11, failures=2)
    solve(player, 11, slice(1, 2))
    player.press("hint")
    assert (player.game["switches"], player.game["hint"]) == (1, ["switch", 1, 15])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "presses"),
    [
        (29, "select next select hint"),
        (8, "select"),
        (3, "select go"),
        (3, "go go select"),
        (10, "select select"),
    ],
)
def test_a_challenge_resumes_where_it_was(play, number, presses):
    player = enter(play, number, failures=2)
    player.do(presses)
    before = player.game | {"hint": None}
    player = play()
    player.choose("circuit")
    assert player.focus == f"challenge-{number}"
    player.press("select")
    assert player.game | {"hint": None} == before


@pytest.mark.parametrize("number", [29, 8, 3, 10])
def test_a_saved_move_that_cannot_be_made_is_left_out(play, tmp_path, number):
    moves = ["switch 1 99", "place 99", "answer 7"]
    challenge = {"playing": {"moves": [*challenges()[number].solution[:1], *moves], "deal": 5}}
    (tmp_path / "save.json").write_text(
        json.dumps({"version": 2, "circuit": {"challenges": {number: challenge}}})
    )
    player = play()
    player.context.go.challenge(number)
    assert player.context.stack.top.attempt.moves == challenges()[number].solution[:1]


def test_resetting_the_statistics_leaves_the_circuit(play):
    player = enter(play, 1)
    solve(player, 1)
    total = record(player).total
    player.choose("menu", "settings", "reset")
    for game in ("solitaire", "video", "attack"):
        player.choose(f"reset-{game}", "yes")
    assert record(play()).total == total


@pytest.mark.slow
def test_beating_the_last_host_ends_the_circuit(play, monkeypatch):
    monkeypatch.setattr(
        "game.advice.solitaire.rivals._HABITS", [lambda table, grid, card: grid.index(None)] * 6
    )
    player = enter(play, 60)
    assert not record(player).completed and player.game["rival"]["number"] == 6
    player.do("select undo hint")
    assert player.game["grid"].count(None) == 24
    play_well(player)
    assert player.game["score"] - player.game["rival"]["score"] >= 80 and stars(player) == 3
    player.wait(20)
    assert "Your prize: Orrin's table and card design" in said(player) and "The crown is yours!" in said(
        player
    )
    player.press("select")
    player.wait(20)
    assert player.scene == "ending" and "Champion" in player.text
    player.press("select")
    assert player.scene == "circuit" and "ending" in player.look()["targets"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "size", sweep(["240x240", "320x240", "320x320", "240x320", "426x240", "640x360"], "240x240")
)
def test_every_brief_and_every_note_of_the_map_fits(play, size):
    player = play(size=size)
    award(player, 6)
    for number, challenge in challenges().items():
        player.context.go.challenge(number)
        assert not list(layout_faults(player)), number
        assert challenge.teaching in said(player) and shows_face(player, room_of(number)), number
        if size in ("240x240", "426x240"):  # the tightest of the page's two layouts
            player.choose_by_id("brief")
            assert challenge.teaching in said(player) and not list(layout_faults(player)), number
    player.context.go.circuit()
    for _ in player.look()["targets"]:
        player.press("next")
        assert not list(layout_faults(player)), player.focus


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
@pytest.mark.parametrize(
    ("number", "line"),
    [(19, "Royal flush 500"), (14, "Flush 20"), (6, "$9 Full house"), (10, "Straight 120")],
)
def test_the_brief_and_the_score_table_are_a_press_away_after_a_move(play, size, number, line):
    player = play(f"--challenge {number}", size)
    solve(player, number, slice(1)) if number != 10 else player.press("select")
    before = player.game
    for way in (["brief"], ["menu", "brief"]):
        player.choose(*way)
        assert challenges()[number].teaching in said(player) and line in said(player)
        player.press("select")
        assert (player.scene, player.game) == (before["name"], before)


@pytest.mark.parametrize("number", [39, 23, 14, 10])
def test_go_loses_no_moves(play, number):
    player = play(f"--challenge {number}")
    solve(player, number, slice(1)) if number != 10 else player.press("select")
    before = player.game
    player.do("go go")
    assert (player.scene, player.game) == (before["name"], before)


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
@pytest.mark.parametrize("number", [39, 14, 6])
def test_undo_brings_back_the_moves_of_a_restart(play, size, number):
    player = play(size=size)
    player.context.go.challenge(number)
    opening = player.game
    solve(player, number, slice(2))
    before = player.game
    player.choose("restart")
    assert (player.game, record(player).standing(number).failures) == (opening, 1)
    player.press("undo")
    assert (player.game, record(player).standing(number).failures) == (before, 0)
    player = play()
    player.context.go.challenge(number)
    assert player.game == before


def test_the_menu_brings_back_a_restarted_match(play):
    player = enter(play, 10)
    player.do("select select")
    before = player.game
    player.choose("menu", "new", "menu", "restore")
    assert player.game == before


def test_undo_brings_back_the_moves_that_a_hint_took_away_but_not_the_star(play):
    player = enter(play, 19, failures=2)
    player.choose("cell-15", "cell-16")
    before = player.game
    player.press("hint")
    assert player.game["switches"] == 0
    player.press("undo")
    assert player.game == before | {"assisted": True}


def test_a_challenge_and_its_menu_have_the_colours_of_its_room(play):
    player = play("--challenge 14")
    for _ in range(2):
        player.look()
        assert player.context.painter.theme.cloth == "pond"
        player.press("menu")


@pytest.mark.parametrize(
    ("device", "words"),
    [
        (Device.WHEEL, "Turn the wheel to the {}, and press."),
        (Device.KEYBOARD, "Arrow keys to the {}, then Enter."),
        (Device.PAD, "Move to the {}, and press A."),
        (Device.MOUSE, "Click the {}."),
        (Device.TOUCH, "Tap the {}."),
    ],
)
def test_the_first_challenge_says_how_to_switch_with_the_device_in_hand(play, device, words):
    player = play("--challenge 1", "240x240")
    for cell, expected in (
        (0, "Choose it again to put it down"),
        (0, words.format("Q♣")),
        (4, words.format("4♦")),
    ):
        player.send(Choice(f"cell-{cell}", device))
        assert expected in said(player) and list(layout_faults(player)) == []
    player.choose_by_id("cell-16")
    assert stars(player) == 3


def test_a_first_win_gives_the_prize_which_can_be_put_on_and_taken_off(play):
    player = play()
    player.context.change_settings(card_back="waves", background="wine")
    beat_host(player, 1)
    player.wait(20)
    assert "You beat Pip, 250 to 80" in said(player) and "Your prize: Pip's table and card design" in said(
        player
    )
    assert {"compare", "again", "home", "go"} < set(player.look()["targets"])
    for expected in (("meadow", "meadow"), ("waves", "wine")):
        player.choose("prize")
        assert (player.context.settings.card_back, player.context.settings.background) == expected
    beat_host(player, 1)
    player.wait(20)
    assert "are yours already" in said(player) and "You win Pip" not in said(player)


@pytest.mark.parametrize(("others", "is_open"), [(12, False), (13, True)])
def test_the_door_opens_only_on_a_room_that_is_open(play, others, is_open):
    player = play()
    record(player).challenges |= {str(n): Standing(stars=3) for n in range(1, 5)}
    record(player).challenges["5"] = Standing(stars=others - 12)
    beat_host(player, 1)
    player.wait(20)
    assert stars(player) == 2
    assert ("Welcome to the Pond" in said(player)) == is_open
    assert ("Win 1 more ★ in this room to open The Pond" in said(player)) != is_open
    player.press("go")
    assert player.game["challenge"]["number"] == (11 if is_open else 5)


def test_any_press_cuts_a_victory_short(play):
    player = play()
    award(player, 1)
    beat_host(player, 1)
    assert "Welcome" not in said(player)
    player.press("next")
    assert "Welcome to the Pond" in said(player)


def test_practice_wins_no_prize(play, monkeypatch):
    monkeypatch.setattr("game.rules.circuit.match.fresh_deal", lambda: 41)
    player = play("--challenge 10")
    play_well(player)
    player.wait(20)
    assert "Pip keeps the prize" in said(player) and "prize" not in player.look()["targets"]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "320x320", "640x480", "1280x720"])
@pytest.mark.parametrize("numbers", [(29, 46, 58), pytest.param(PROVED, marks=pytest.mark.stress)])
def test_challenges_fit_after_a_move_and_at_the_end(play, size, numbers):
    player = play(size=size)
    for number in numbers:
        player.context.go.challenge(number)
        for moves in (slice(0), slice(1), slice(1, None)):
            solve(player, number, moves)
            player.wait(20)
            assert not list(layout_faults(player)), (number, moves)
            assert stars(player) or shows_face(player, room_of(number)), (number, moves)


@pytest.mark.parametrize("room", [Rect(0, 0, 50, 51), Rect(0, 0, 54, 51), Rect(0, 0, 166, 200)])
def test_eight_cards_to_come_and_the_frame_of_the_first_stay_under_their_heading(room):
    assert all(room.contains(place.inflate(2, 2)) for place in card_places(room, 8))


def test_the_d_pad_follows_the_path_and_climbs_from_room_to_room(play):
    player = play()
    award(player, 1)
    player.choose("circuit")
    player.turn_to("challenge-3")
    player.do("right up")
    assert player.focus == "challenge-14" and "Suits and flushes" in player.text
    player.choose("room-3")
    assert "Win 15 more stars in The Pond" in player.text and player.scene == "circuit"


def test_a_puzzle_of_neighbours_shows_its_par_after_the_first_move(play):
    player = play("--challenge 59", "240x240")
    assert "★★★" not in player.text
    solve(player, 59, slice(1))
    player.wait(9)
    assert "moves win ★★★" in player.text


def test_a_match_says_what_each_star_takes():
    assert star_needs(challenges()[60]) == ("Win", "Win by 40", "Win by 80")


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_a_lost_match_says_so_and_shows_the_host_s_grid(play, size):
    player = play("--challenge 60", size)
    while not player.game["over"]:
        player.choose_by_id(f"cell-{player.game['grid'].index(None)}")
    player.wait(20)
    assert stars(player) == 0 and {"You lost by", "Lost by"} & set(player.look()["text"])
    assert list(layout_faults(player)) == []
    player.choose("compare")
    assert player.look()["scene"] == "comparison"
    player.press("back")
    assert "again" in player.look()["targets"]


def test_an_exam_s_lesson_needs_no_strategy_card(play):
    player = play("--challenge 3", "640x480")
    player.press("go")
    player.wait(1)
    text = player.look()["text"]
    assert "✗ Yours" in " ".join(text) and not any("Line" in words or "the card" in words for words in text)
