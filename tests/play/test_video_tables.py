"""The list of games, and tables of the player's own."""

from itertools import combinations
from pathlib import Path

import msgspec
import pytest

from game.cli import main
from game.rules.paytables import COMMON_LINES, MOST_LINES, MOST_PAY, pay_table
from game.scenes.games.video.own.dial import next_pay
from game.storage.strategies import kept_return
from game.storage.tables import BUILT_IN, built_in, own_tables, save_table
from game.storage.video import SavedHand, VideoRecord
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
    """The real sum takes seconds, and one long test has it."""
    asked = []

    def quick(_, table):
        asked.append(table)
        yield 0.5
        return 12.345

    if not request.node.get_closest_marker("stress"):
        monkeypatch.setattr("game.scenes.games.video.own.best_return.work_out_return", quick)
    return asked


@pytest.mark.parametrize("size", ["240x240", "320x320", "640x480", "1280x720"])
@pytest.mark.parametrize("current", ["funky", "joker"])
def test_the_list_opens_on_the_current_game_and_steps_through_them_in_order(play, size, current):
    player = play(f"--play video --mode {current} --size {size}")
    player.choose("menu", "mode")
    assert player.focus == current and current in player.look()["targets"]
    player.choose("page-down")
    player.turn_to(current)
    place = BUILT_IN.index(current)
    steps, modes = (("prev", "up"), BUILT_IN[place - 1 :: -1]) if place else (("next", "down"), BUILT_IN[1:])
    for step, mode in zip(steps * 3, modes[:6], strict=True):
        player.do(step)
        assert player.focus == mode


def test_the_list_goes_on_by_family_and_ends_with_the_players_own(play, table_file):
    table_file()
    player = play()
    player.choose("video-mode")
    assert player.focus == "funky" and "corner" in player.look()["targets"]
    player.choose("page-down")
    assert "JACKS OR BETTER" in player.text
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
    names = [name for name in COMMON_LINES if name != "royal flush"]
    for first, second in combinations(range(3), 2):
        lines = [*names[10 * first :][:10], *names[10 * second :][:10]][:MOST_LINES]
        save_table(tmp_path, pay_table("long", "Long", dict.fromkeys(lines, MOST_PAY), "joker"))
        player = play("--play video --mode long --deal 1")
        player.choose(*["bet"] * 4)
        assert player.look()["text"].count("$10,000,000") == len(lines) and not list(layout_faults(player))


def test_copy_and_edit_by_wheel(play, tmp_path, returns_asked):
    player = play("--play video --mode jacks")
    player.choose("menu", "mode", "edit", "copy-jacks")
    assert "Best play pays back 99.54%" in player.text
    player.choose("pay-full_house")
    player.do("prev prev select")
    player.choose("add", "pay-four_aces")
    player.do("next select")
    player.choose("pay-jacks_or_better")
    player.do("prev prev select")
    player.wait(0)
    assert "Best play pays back 12.35%" in player.text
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


@pytest.mark.stress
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


FIVE_COINS = "[pays]\n" + "".join(f'"{name}" = {5 * pay}\n' for name, pay in built_in("jacks").lines)


def test_a_five_coin_column_is_played_nowhere(play, table_file, tmp_path, capsys):
    table_file(FIVE_COINS)
    cause = "it would return about 498%, so these look like the pays for 5 coins"
    for command in (["--play", "video"], ["advise", "video", "As", "Ks", "Qs", "Js", "Ts"], ["strategy"]):
        assert main([*command, "--mode", "corner", "--data-dir", str(tmp_path)]) == 2
        assert cause in capsys.readouterr().err
    player = play()
    player.choose("video-mode", "problem-1")
    assert cause in player.text.replace("\n", " ") and not list(layout_faults(player))


def test_the_editor_asks_before_it_keeps_pays_that_look_like_five_coins(play, table_file, tmp_path):
    table_file("coins = 1\n" + FIVE_COINS)
    player = play("--play video --mode corner")
    player.choose("menu", "mode", "edit", "copy-corner", "save")
    assert "498%" in player.text and len(own_tables(tmp_path).tables) == 1
    player.choose("yes")
    assert player.game["mode"] == "corner-2"
    assert own_tables(tmp_path).tables["corner-2"].lines[0].pay == 4000
    player.choose("menu", "mode", "edit", "copy-corner", "replace", "yes")
    player.wait(1)
    player.choose("yes")
    assert player.game["mode"] == "corner" and not own_tables(tmp_path).problems


def test_the_editor_saves_no_line_that_cannot_be_made(play, tmp_path):
    player = play("--play video")
    player.choose("menu", "mode", "edit", "copy-joker", "wild", "save")
    assert "five of a kind cannot be made" in player.text.replace("\n", " ")
    assert player.focus == "pay-five_of_a_kind" and own_tables(tmp_path) == ({}, [])


def test_the_editor_keeps_any_line_and_makes_the_royal_natural_beside_a_wild_one(play, table_file, tmp_path):
    table_file('wild = "joker"\n[pays]\nroyal = 800\n"4 Js-Ks with J-A" = 90\n"9s or better" = 1\n')
    player = play("--play video --mode corner")
    player.choose("menu", "mode", "edit", "copy-corner", "add", "pay-wild_royal_flush", "go", "save")
    assert dict(own_tables(tmp_path).tables["corner-2"].lines) == {
        "natural royal flush": 800,
        "four Js-Ks with J-A": 90,
        "wild royal flush": 1,
        "9s or better": 1,
    }


def test_a_table_named_like_a_built_in_game_in_other_letters_is_the_one_played(play, table_file):
    table_file(name="Jacks")
    assert "Corner bar" in play("--play video --mode Jacks").text
    assert "Jacks or Better" in play("--play video --mode jacks").text


def test_the_list_looks_at_the_folder_no_more_often_for_more_tables(play, table_file, monkeypatch):
    looks, iterdir, counts = [], Path.iterdir, []
    monkeypatch.setattr(Path, "iterdir", lambda path: looks.append(path.name) or iterdir(path))
    for count in (1, 20):
        for number in range(count):
            table_file(name=f"table-{number}")
        player = play()
        looks.clear()
        player.choose("video-mode")
        counts.append(looks.count("tables"))
    assert 0 < counts[0] == counts[1]


def test_lines_with_long_lists_of_ranks_fit_the_smallest_screen(play, table_file):
    ranks = "3s, 5s, 7s, 9s, Js or Ks"
    table_file(f'[pays]\n"four {ranks} with 2, 4, 6, 8, 10, Q" = 900\n"pair of {ranks}" = 1\n')
    player = play("--play video --mode corner --cards '3s 3h 3d 3c Qs'", "240x240")
    for steps in ("go", "card-0 card-1 card-2 card-3 card-4 go", "menu mode edit copy-corner"):
        player.choose(*steps.split())
        player.wait(6)
        assert [fault for fault in layout_faults(player) if "cut short" not in fault] == []


def test_a_hand_dealt_at_a_table_that_is_now_refused_can_be_finished():
    pays = {"royal flush": 4000, "natural royal flush": 500, "wild royal flush": 100, "five of a kind": 75}
    saved = {"mode": "old", "stake": 5, "stock": "Ts Js Qs Ks As 2c 3c 4c 5c 6c", "held": [0, 1, 2, 3, 4]}
    hand = msgspec.convert(saved | {"table": {"title": "Old", "wild": "none", "pays": pays}}, SavedHand)
    assert hand.restore().draw().pay == 20_000
