import datetime
import json
import subprocess
import sys

import pytest

from build.screenshots.games.book import solve
from build.screenshots.games.circuit import choices_for
from game.cli import main
from game.scenes.games.registry import PLAYABLE
from game.storage.book import BookRecord, daily_puzzle
from game.storage.book_file import book_puzzle
from game.storage.daily import DailyResult
from tests.scenes.checks import layout_faults

DAY = datetime.date(2027, 2, 3)


def record(player):
    return player.context.profile.record(BookRecord)


def puzzle(player):
    return player.game["challenge"]


def start(play, day=DAY):
    player = play()
    player.context.today = lambda: day
    return player


def open_book(play, grade=None):
    player = start(play)
    if grade:
        record(player).grade = record(player).best_grade = grade
    player.choose("circuit", "book")
    return player


def open_daily(play, day=DAY):
    player = start(play, day)
    player.choose("daily", "book")
    return player


def take_a_hint(player):
    for _ in range(2):
        solve(player, slice(1))
        player.choose("restart")
    player.choose("hint")


def test_the_wheel_alone_climbs_through_all_three_levels(play):
    player, levels = open_book(play), set()
    for grade in (1, 2, 3, 4):
        assert puzzle(player)["grade"] == grade and f"Grade {grade}, best {grade}" in player.text
        levels.add(player.game["mode"])
        for move in book_puzzle(puzzle(player)["number"]).solution:
            player.choose(*choices_for(move))
        assert puzzle(player)["stars"] == 3
        player.press("select")
    assert len(levels) == 3 and puzzle(player)["grade"] == 5


def test_skipping_makes_the_next_easier_and_keeps_the_best(play):
    player = open_book(play, 6)
    player.choose("menu", "skip")
    assert "Grade 5, best 6" in player.text
    skipped_to = puzzle(player)
    assert puzzle(open_book(play)) == skipped_to


@pytest.mark.parametrize("restarts", [False, True])
def test_a_hint_makes_the_next_easier_even_if_that_try_is_restarted(play, restarts):
    player = open_book(play, 6)
    take_a_hint(player)
    if restarts:
        player.choose("restart")
    solve(player)
    player.press("select")
    assert puzzle(player)["grade"] == 5


def test_the_title_opens_the_book_and_then_says_the_grade(play):
    player = start(play)
    player.choose("book")
    solve(player)
    player = start(play)
    player.turn_to("book")
    assert "Grade 2, best 2" in player.text


def test_the_title_continues_a_puzzle_in_progress(play):
    player = open_book(play, 6)
    solve(player, slice(2))
    before = player.game
    player = start(play)
    assert "Continue" in player.text
    player.press("select")
    assert player.game == before and before["switches"] == 2


def test_a_solved_puzzle_does_not_come_back_after_a_restart(play):
    solve(open_book(play, 6))
    assert puzzle(open_book(play))["grade"] == 7


def test_a_puzzle_that_another_copy_has_left_counts_for_nothing(play):
    player = open_book(play, 6)
    record(player).move_on(DAY)
    current = record(player).current
    solve(player)
    player.press("select")
    assert (puzzle(player)["number"], record(player).grade, player.game["switches"]) == (current, 5, 0)


def test_the_daily_puzzle_resumes_counts_once_and_leaves_the_grade(play):
    player = open_daily(play)
    number, par = puzzle(player)["number"], puzzle(player)["par"]
    solve(player, slice(1))
    player = start(play, DAY + datetime.timedelta(1))
    player.press("select")
    assert (puzzle(player)["number"], player.game["switches"]) == (number, 1) and number == daily_puzzle(DAY)
    solve(player, slice(1, None))
    player.choose("again")
    take_a_hint(player)
    solve(player)
    result = record(player).daily[DAY]
    assert (result.score, result.par, result.assisted, result.late) == (par, par, False, False)
    assert record(player).grade == 1
    player = start(play)
    player.choose("daily")
    assert f"You {par}, fewest {par}" in player.text and "Streak: 1 day" in player.text


@pytest.mark.parametrize("size", ["240x240", "320x240", "320x320", "1280x720"])
def test_five_dailies_fit_beside_a_month_of_six_weeks(play, size):
    player, day = play(size=size), datetime.date(2027, 5, 31)
    player.context.today = lambda: day
    for kind in PLAYABLE.values():
        kind.daily_results(player.context.profile)[day] = DailyResult(300, 9, assisted=True, late=True)
    player.choose("daily")
    assert list(layout_faults(player)) == [] and "You 300 (assisted, late), fewest 9" in player.text


def test_a_missed_day_s_puzzle_is_late(play):
    player = start(play)
    player.choose("daily", "day-1", "book")
    solve(player)
    assert record(player).daily[DAY.replace(day=1)].late


@pytest.mark.parametrize("cause", ["hint", "seen"])
def test_a_daily_puzzle_with_a_hint_or_played_before_is_assisted(play, cause):
    player = start(play)
    if cause == "seen":
        record(player).show(daily_puzzle(DAY))
    player.choose("daily", "book")
    if cause == "hint":
        take_a_hint(player)
        player.choose("restart")
    assert player.game["assisted"]
    solve(player)
    assert record(player).daily[DAY].assisted


@pytest.mark.parametrize("opened_first", [False, True])
def test_practice_on_today_s_puzzle_assists_it(play, opened_first):
    today = datetime.date.today()
    if opened_first:
        assert not open_daily(play, today).game["assisted"]
    play(f"--puzzle {daily_puzzle(today)}").look()
    assert open_daily(play, today).game["assisted"]


@pytest.mark.parametrize(("number", "grade"), [(1, 1), (120, 1), (601, 6), (1080, 9)])
def test_a_script_practises_a_puzzle_and_stores_nothing(number, grade, tmp_path, capsys):
    wanted, script, data = book_puzzle(number), tmp_path / "script", tmp_path / "data"
    choices = [f"choose {target}" for move in wanted.solution for target in choices_for(move)]
    script.write_text("\n".join([*choices, "state", "choose go", "state"]))
    assert main(["--puzzle", str(number), "--mute", "--data-dir", str(data), "--script", str(script)]) == 0
    solved, following = map(json.loads, capsys.readouterr().out.splitlines())
    about = {"number": number, "kind": "puzzle", "goal": wanted.goal, "par": wanted.par, "grade": grade}
    assert (solved["scene"], solved["game"]["mode"]) == ("attack", wanted.mode)
    assert solved["game"]["challenge"] == about | {"stars": 3}
    assert following["game"]["challenge"]["number"] == number + 1
    if daily_puzzle(datetime.date.today()) not in (number, number + 1):
        assert not list(data.glob("save*"))


def test_the_last_puzzle_leads_to_the_map(play):
    player = play("--puzzle 1200")
    solve(player)
    player.press("select")
    assert player.scene == "circuit"


@pytest.mark.parametrize(
    "arguments", ["0", "1201", "one", "3 --play attack", "3 --deal 7", "3 --challenge 3"]
)
def test_a_wrong_puzzle_argument_is_named(arguments, play, capsys):
    with pytest.raises(SystemExit):
        play(f"--puzzle {arguments}")
    assert "--puzzle" in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("fault", [{"used": "xyz"}, {"grade": 11}, {"current": 5000}, {"grade": 4}])
def test_the_book_opens_from_a_faulty_record(play, tmp_path, fault):
    (tmp_path / "save.json").write_text(json.dumps({"version": 3, "book": {"seen": "f0"} | fault}))
    player = open_book(play)
    assert (
        int(record(player).seen, 16) & 0xF0 == 0xF0 and puzzle(player)["grade"] == record(player).best_grade
    )


@pytest.mark.slow
def test_the_lobby_does_not_read_the_book(tmp_path):
    script = tmp_path / "script"
    script.write_text("choose circuit\nback\nchoose daily\nstate\n")
    arguments = ["--mute", "--data-dir", str(tmp_path), "--script", str(script)]
    loaded = "'game.storage.book_file' in sys.modules"
    code = f"import sys, game.cli; sys.exit(game.cli.main({arguments}) or {loaded})"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=False).returncode == 0
