import json
import subprocess
import sys

import pytest

from build.screenshots.games.circuit import award, choices_for, solve
from game.advice.solitaire import advise
from game.cli import main
from game.rules.cards import parse_card
from game.rules.scoring import TABLES
from game.scenes.games.challenge.words import aim
from game.storage.challenges import challenges
from game.storage.circuit import CircuitRecord, Standing
from tests.scenes.checks import layout_faults

PROVED = [number for number, challenge in challenges().items() if challenge.solution]


def record(player):
    return player.context.profile.record(CircuitRecord)


def stars(player):
    return player.game["challenge"]["stars"]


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
    assert player.focus == "solitaire"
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
    assert player.focus == "solitaire" and "★15" in player.text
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
    assert "You win Orrin's card back and table" in player.text
    player.press("select")
    player.wait(20)
    assert player.scene == "ending" and "Champion" in player.text
    player.press("select")
    assert player.scene == "circuit" and "ending" in player.look()["targets"]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "320x240", "320x320", "240x320", "426x240", "640x360"])
def test_every_brief_and_every_note_of_the_map_fits(play, size):
    player = play(size=size)
    award(player, 6)
    for number, challenge in challenges().items():
        player.context.go.challenge(number)
        assert not list(layout_faults(player)), number
        assert challenge.teaching in " ".join(player.look()["text"])
    player.context.go.circuit()
    for _ in player.look()["targets"]:
        player.press("next")
        assert not list(layout_faults(player)), player.focus


def test_the_menu_brings_the_brief_back_until_the_next_press(play):
    player = enter(play, 19)
    solve(player, 19, slice(1))
    assert "straight flush" not in player.text
    player.choose("menu", "brief")
    assert challenges()[19].teaching in " ".join(player.look()["text"])
    player.press("next")
    assert "restart" in player.look()["targets"] and player.game["switches"] == 1


def test_the_d_pad_follows_the_path_and_climbs_from_room_to_room(play):
    player = play()
    award(player, 1)
    player.choose("circuit")
    player.turn_to("challenge-3")
    player.do("right up")
    assert player.focus == "challenge-14" and "Suits and flushes" in player.text
    player.choose("room-3")
    assert "Win 15 more stars in The Pond" in player.text and player.scene == "circuit"


def test_the_aim_of_a_match_is_a_whole_phrase():
    assert aim(challenges()[60]) == "win by 80 for ★★★"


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
