"""The list of games, and tables of the player's own."""

from itertools import combinations

import msgspec
import pytest

from game.cli import main
from game.rules.paytables import MOST_LINES, MOST_PAY, PATTERNS, pay_table
from game.scenes.games.video.own.dial import next_pay
from game.storage.strategies import kept_return
from game.storage.tables import built_in, own_tables, save_table
from game.storage.video import VideoRecord
from tests.scenes.checks import layout_faults

CORNER = 'title = "Corner bar"\n[pays]\n"three of a kind" = 70\n"jacks or better" = 1\n'
TRIPS = "Qh Qc 7s Kd 3h Qd 9c 4s"


@pytest.fixture
def table_file(tmp_path):
    def write(text=CORNER, name="corner"):
        path = tmp_path / "tables" / f"{name}.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture(autouse=True)
def returns_asked(monkeypatch, request):
    """The real sum takes seconds, and one slow test has it."""
    asked = []

    def quick(_, table):
        asked.append(table)
        yield 0.5
        return 12.345

    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr("game.scenes.games.video.own.best_return.work_out_return", quick)
    return asked


@pytest.mark.parametrize("size", ["240x240", "320x320", "640x480", "1280x720"])
@pytest.mark.parametrize("current", ["funky", "joker"])
def test_the_list_opens_with_the_classics_in_view_and_a_step_apart(play, size, current):
    classics = ["funky", "jacks", "bonus", "double-bonus", "double-double", "deuces", "joker"]
    player = play(f"--play video --mode {current} --size {size}")
    player.choose("menu", "mode")
    assert list(player.look()["targets"])[:7] == classics and player.focus == current
    steps = ("next", "down") if current == "funky" else ("prev", "up")
    for step, mode in zip(steps * 3, classics[1:] if current == "funky" else classics[-2::-1], strict=True):
        player.do(step)
        assert player.focus == mode


def test_the_list_goes_on_by_family_and_ends_with_the_players_own(play, table_file):
    table_file()
    player = play()
    player.choose("video-mode")
    assert "MORE JACKS OR BETTER" in player.text
    assert [row.id for row in player.context.stack.top.rows()][19:] == ["corner", "edit"]


def test_an_own_table_cannot_touch_the_real_cash_or_records(play, table_file, stack_deck):
    table_file()
    stack_deck(TRIPS)
    player = play("--play video --mode CORNER")
    player.choose("go", "card-0", "card-1", "go")
    assert (player.game["mode"], player.game["cash"]) == ("corner", 445) and "OWN PURSE" in player.text
    player = play("--play video")
    video, fresh = player.context.profile.video, VideoRecord()
    assert (player.game["mode"], player.game["cash"]) == ("corner", 445)
    assert msgspec.structs.replace(video, own=fresh.own, school=fresh.school, mode="funky") == fresh


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", [CORNER.replace("70", "2"), "[pays", None], ids=["edited", "broken", "removed"]
)
@pytest.mark.parametrize("restart", [False, True])
def test_a_hand_in_play_outlives_its_file(play, table_file, stack_deck, text, restart):
    path = table_file()
    stack_deck(TRIPS)
    player = play("--play video --mode corner")
    player.choose("go", "card-0", "card-1")
    path.write_text(text) if text else path.unlink()
    player = play("--play video") if restart else player
    player.choose("menu", "mode", "back", "resume", "go")
    assert player.game["win"] == 350
    player.choose("menu", "statistics")
    assert "Statistics: Corner bar" in player.text and "$350" in player.text
    player.do("back back go")
    if "pays]" in (text or ""):
        player.choose("card-0", "card-1", "go")
        assert player.game["win"] == 10
    else:
        assert player.game["phase"] == "bet" and "corner" in player.text.lower()
        assert play("--play video").game["mode"] == "funky"


def test_a_waiting_hand_is_listed_when_its_file_has_gone(play, table_file):
    path = table_file()
    player = play("--play video --mode corner")
    player.choose("go", "menu", "mode", "jacks")
    path.unlink()
    player.choose("menu", "mode", "finish-corner")
    assert (player.game["mode"], player.game["phase"]) == ("corner", "hold")


def test_a_wrong_file_says_where_and_why_and_the_others_load(play, table_file, tmp_path, capsys):
    table_file()
    table_file('[pays]\n"ful house" = 9\n', "typo")
    player = play()
    player.choose("video-mode", "problem-1")
    cause = 'tables/typo.toml: "ful house" is no hand that a game pays for: is it "full house"?'
    assert cause in player.text.replace("\n", " ")
    player.choose("go", "corner")
    assert player.game["mode"] == "corner"
    for command in (["--play", "video"], ["advise", "video", "As", "Ks", "Qs", "Js", "Ts"]):
        assert main([*command, "--mode", "typo", "--data-dir", str(tmp_path)]) == 2
        assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", ["back", "edit"])
def test_a_table_may_have_the_name_of_a_target(play, table_file, name):
    table_file(name=name)
    player = play()
    player.choose("video-mode", f"mode/{name}")
    assert player.game["mode"] == name


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_the_longest_title_stays_text_and_in_its_place(play, table_file, size):
    table_file(CORNER.replace("Corner bar", "{0}%s" + "W" * 55))
    player = play("--play video --mode corner", size)
    assert "{0}%sWWW" in player.text
    for steps in ("go go", "menu deal", "back statistics", "back mode", "edit", "copy-corner"):
        player.choose(*steps.split())
        player.wait(4)
        assert [fault for fault in layout_faults(player) if "cut short" not in fault] == []
    player.context.go.title()
    player.wait(4)
    assert [fault for fault in layout_faults(player) if "cut short" not in fault] == []


def test_any_twenty_lines_can_be_read_at_the_highest_pay_and_bet(play, tmp_path):
    names = list(PATTERNS)
    for first, second in combinations(range(3), 2):
        lines = [*names[10 * first :][:10], *names[10 * second :][:10]][:MOST_LINES]
        save_table(tmp_path, pay_table("long", "Long", dict.fromkeys(lines, MOST_PAY)))
        player = play("--play video --mode long --deal 1")
        player.choose(*["bet"] * 4)
        assert player.look()["text"].count("$10,000,000") == len(lines) and not list(layout_faults(player))


def test_copy_and_edit_by_wheel(play, tmp_path, returns_asked):
    player = play("--play video --mode jacks")
    player.choose("menu", "mode", "edit", "copy-jacks")
    assert "Best play returns 99.54%" in player.text
    player.choose("pay-full_house")
    player.do("prev prev select")
    player.choose("add", "pay-four_aces")
    player.do("next select")
    player.choose("pay-jacks_or_better")
    player.do("prev prev select")
    player.wait(0)
    assert "Best play returns 12.35%" in player.text
    player.choose("back", "no", "save")
    pays = dict(built_in("jacks").lines) | {"full house": 7, "four aces": 2, "jacks or better": 0}
    saved = pay_table("my-jacks", "My Jacks or Better", pays)
    assert own_tables(tmp_path).tables == {"my-jacks": saved} and returns_asked[-1].lines == saved.lines
    assert (player.scene, player.game["mode"]) == ("video", "my-jacks")


def test_an_own_table_is_saved_over_only_when_asked(play, table_file, tmp_path):
    table_file()
    player = play("--play video --mode corner")
    player.choose("menu", "mode", "edit", "copy-corner", "wild", "save")
    player.choose("menu", "mode", "edit", "copy-corner", "wild", "wild", "replace", "yes")
    found = {mode: (table.title, table.wild_name) for mode, table in own_tables(tmp_path).tables.items()}
    assert found == {"corner": ("Corner bar", "joker"), "corner-2": ("Corner bar 2", "deuces")}


def test_a_table_that_cannot_be_saved_stays_in_the_editor(play, tmp_path):
    (tmp_path / "tables").write_text("a file in the way")
    player = play("--play video")
    player.choose("menu", "mode", "edit", "copy-funky", "save")
    assert player.scene == "table-editor" and "Not saved" in player.text


def test_the_last_line_that_pays_cannot_be_taken_away(play, table_file):
    table_file("[pays]\nflush = 1\n")
    player = play("--play video --mode corner")
    player.choose("menu", "mode", "edit", "copy-corner", "pay-flush")
    player.do("prev select")
    assert "1 to 20 lines" in player.text and player.look()["label"] == "Flush, 1"


def test_the_dial_stops_at_its_ends_and_at_the_pay_that_it_began_with():
    assert (next_pay(0, -1), next_pay(MOST_PAY, 1), next_pay(940, 1), next_pay(950, -1, 940)) == (
        0,
        MOST_PAY,
        950,
        940,
    )


@pytest.mark.slow
def test_the_exact_return_is_worked_out_during_play_and_kept(play, tmp_path):
    """8/6 Jacks or Better is known to return 98.39%."""
    table = pay_table("mine", "Mine", dict(built_in("jacks").lines) | {"full house": 8})
    save_table(tmp_path, table)
    player = play("--play video --mode mine")
    player.do("go go")
    assert player.game["phase"] == "bet" and "%" not in player.text
    player.wait(0)
    assert "98.39%" in player.text and kept_return(tmp_path, table) == pytest.approx(98.39, abs=0.005)
    assert "98.39%" in play("--play video --mode mine").text


def test_deal_says_that_the_file_is_gone_and_what_to_do(play, table_file):
    path = table_file()
    player = play("--play video --mode corner")
    path.unlink()
    player.choose("go")
    assert "corner.toml is gone" in player.text
    player.wait(4)
    assert "The menu can change the game" in player.text


def test_go_saves_in_the_editor(play):
    player = play("--play video")
    player.choose("menu", "mode", "edit", "copy-jacks")
    player.press("go")
    assert (player.scene, player.game["mode"]) == ("video", "my-jacks")
