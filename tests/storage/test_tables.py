import re
import subprocess
import sys

import pytest

from game.advice.video.survey import best_play
from game.background.work import finished
from game.rules.cards import parse_cards
from game.rules.paytables import COMMON_LINES, pay_table
from game.rules.rough_return import rough_return
from game.storage import tables
from game.storage.tables import BUILT_IN, TableError, built_in, find_table, own_tables

PAYS = '[pays]\n"royal flush" = 800\n"four 2s-4s with A-4" = 160\n"jacks or better" = 1\n'
CLEAN = 'title = "Corner bar"\nwild = "deuces"\n\n' + PAYS
CORNER = pay_table(
    "corner", "Corner bar", {"royal flush": 800, "four 2s-4s with A-4": 160, "jacks or better": 1}, "deuces"
)


def write(folder, content, name="corner.toml"):
    (folder / "tables").mkdir(exist_ok=True)
    (folder / "tables" / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_the_index_lists_every_built_in_file_as_it_stands():
    assert {path.stem for path in tables.BUILT_IN_FOLDER.glob("*.toml")} == set(BUILT_IN)
    for mode in BUILT_IN:
        assert built_in(mode) == tables.read_table(tables.BUILT_IN_FOLDER / f"{mode}.toml")


def test_the_index_needs_no_parser():
    code = "import sys, game.storage.tables as t; t.built_in('jacks'); sys.exit('tomllib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        re.sub('"(.*)"', r"“\1”", CLEAN),
        CLEAN.replace(" ", "\N{NO-BREAK SPACE}"),
        CLEAN.upper().replace("CORNER BAR", "Corner bar"),
        PAYS + 'wild = "deuces"\ntitle = "Corner bar"',
        CLEAN.replace('"royal flush" = 800\n', "") + "royal_flush = 8_00 # the top\nflush = 0",
        CLEAN.replace('"jacks or better"', "' Jacks  or Better'"),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, text):
    write(tmp_path, text)
    assert own_tables(tmp_path) == ({"corner": CORNER}, [])


def test_the_title_and_the_wild_cards_may_be_left_out(tmp_path):
    write(tmp_path, PAYS, "Corner.TOML")
    assert find_table(tmp_path, "corner") == CORNER._replace(mode="Corner", title="Corner", wild=())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "under a line that says [pays]"),
        ("[pays]", "0 lines"),
        (CLEAN + "full house = 9", 'line 8, "full house = 9", is not TOML'),
        (CLEAN + '"royal flush" = 9', "line 8, '\"royal flush\" = 9', repeats"),
        (CLEAN + '"Royal Flush" = 9', '"Royal Flush" is given twice'),
        (CLEAN + '"ful house" = 9', '"ful house" is no hand that a game pays for: is it "full house"?'),
        *((CLEAN + f"flush = {pay}", '"flush" must pay a whole') for pay in (-1, 2.5, "true", '"6"', 100001)),
        (CLEAN + '"Js or better" = 2', '"Js or better" is given twice: "jacks or better" is the same'),
        (CLEAN + '"wild royal" = 9\n"natural royal" = 9', '"natural royal" is given twice'),
        (CLEAN + '"wild royal" = 9\n"natural royal" = 900', '"natural royal" is given twice'),
        (CLEAN + '"four jcks" = 9', '"four jcks" is no hand that a game pays for: write it like'),
        (CLEAN + 'titel = "x"', 'is it "title"?'),
        (CLEAN + '"four A-J" = 9', "ace high or low"),
        (CLEAN + '"five aces with 3" = 9', "no possible kicker"),
        *(
            (f'{wild}{PAYS}"{line}" = 9', f'"{line}" needs wild cards, and nothing is wild')
            for wild in ("", 'wild = "none"\n')
            for line in ("wild royal flush", "five of a kind", "five aces", "royal flush no deuces")
        ),
        (CLEAN + '"royal flush with joker" = 9', 'does not go with wild = "deuces"'),
        (CLEAN + '"five deuces" = 9', "only four deuces"),
        (CLEAN + '"four aces with 2" = 9', "deuces are wild"),
        *((CLEAN + f"coins = {coins}", '"coins" must be') for coins in (0, 11, "true", '"5"')),
        (CLEAN + "coins = 5", '"jacks or better" pays 1, which coins = 5 does not divide'),
        (CLEAN.replace("deuces", "threes"), '"wild" must be'),
        (CLEAN.replace("title", "name"), '"name" is not title'),
        (CLEAN.replace('"Corner bar"', "7"), '"title" must be text'),
        (CLEAN.replace("bar", "bar" * 30), "at most 60"),
        (CLEAN.replace("bar", "café").encode("cp1252"), "line 1 is not UTF-8"),
        (CLEAN.encode("utf-16"), "save the file as UTF-8"),
        (CLEAN + 'flush = """', "never closed"),
        ("[pays]\n" + "".join(f'"{name}" = 1\n' for name in COMMON_LINES), "must have 1 to 20"),
        (CLEAN + "#\n" * 40_000, "over 64 KiB"),
        ("a." * 30_000 + "a = 1", "line 1 is over"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_wrong_file_is_named_with_the_cause_and_the_others_load(tmp_path, content, cause):
    write(tmp_path, CLEAN)
    write(tmp_path, content, "bad.toml")
    found, (error,) = own_tables(tmp_path)
    problem = str(error)
    assert found == {"corner": CORNER}
    assert problem.startswith("tables/bad.toml: ")
    assert cause in problem
    with pytest.raises(TableError, match=r"bad\.toml"):
        find_table(tmp_path, "bad")


def test_what_is_no_table_is_passed_over_or_named(tmp_path):
    for name in ("._corner.toml", "notes.txt", "jacks.toml"):
        write(tmp_path, CLEAN, name)
    (tmp_path / "tables/folder.toml").mkdir()
    found, problems = own_tables(tmp_path)
    assert (found, [problem.file for problem in problems]) == (
        {},
        ["tables/folder.toml", "tables/jacks.toml"],
    )
    with pytest.raises(TableError, match="no game"):
        find_table(tmp_path, "../tables/jacks")


def test_a_title_stays_text(tmp_path):
    write(tmp_path, CLEAN.replace("Corner bar", r"\u001b[2J {0} %s\n\"é\\"))
    table = find_table(tmp_path, "corner")
    assert table.title == '?[2J {0} %s "é\\'
    tables.save_table(tmp_path, table)
    assert find_table(tmp_path, "corner") == table


@pytest.mark.parametrize("mode", BUILT_IN)
def test_a_saved_copy_reads_back_under_a_name_of_its_own(tmp_path, mode):
    for name in (f"{mode}-2", f"{mode}-3"):
        copy = built_in(mode)._replace(mode=tables.unused_mode(tmp_path, mode))
        tables.save_table(tmp_path, copy)
        assert own_tables(tmp_path).tables[name] == copy


def test_tables_in_a_further_folder_are_told_of(tmp_path):
    (tmp_path / "tables/pack").mkdir(parents=True)
    write(tmp_path, CLEAN, "pack/corner.toml")
    (error,) = own_tables(tmp_path).problems
    assert str(error) == "tables/pack: move its tables up, out of this folder"


def test_a_file_that_notepad_named_is_told_from_a_missing_one(tmp_path):
    write(tmp_path, CLEAN, "Corner.toml.txt")
    problem = "tables/Corner.toml.txt: take .txt off the end of its name"
    found, (error,) = own_tables(tmp_path)
    assert (found, str(error)) == ({}, problem)
    with pytest.raises(TableError, match=problem):
        find_table(tmp_path, "corner")


def text_of(pays, wild="none"):
    return f'wild = "{wild}"\n[pays]\n' + "".join(f'"{name}" = {pay}\n' for name, pay in pays.items())


def test_a_wild_royal_that_is_set_to_pay_nothing_is_only_a_straight_flush(tmp_path):
    write(tmp_path, text_of({"royal flush": 800, "wild royal flush": 0, "straight flush": 9}, "deuces"))
    table = find_table(tmp_path, "corner")
    assert [table.win(parse_cards(f"{card} Ts Js Qs Ks")).line.pay for card in ("2c", "As")] == [9, 800]


def times(coins, mode="jacks"):
    return {name: coins * pay for name, pay in built_in(mode).lines}


DOUBLE_DEUCES = {
    "royal flush": 800, "4 deuces": 400, "royal flush with deuces": 20, "5 of a kind": 10,
    "straight flush": 10, "4 of a kind": 4, "full house": 4, "flush": 3, "straight": 2, "3 of a kind": 1,
}  # fmt: skip
ROYAL_ACES = {
    "royal flush": 800, "straight flush": 100, "four aces": 800, "four 2s, 3s or 4s": 80,
    "four 5s thru Ks": 50,
    "full house": 10, "flush": 5, "straight": 4, "3 of a kind": 3, "2 pair": 1, "aces or better": 1,
}  # fmt: skip


def test_beside_a_wild_royal_the_royal_flush_is_the_natural_one(tmp_path):
    write(tmp_path, text_of(DOUBLE_DEUCES, "deuces"))
    table = find_table(tmp_path, "corner")
    assert table.win(parse_cards("2c Ts Js Qs Ks")).line == ("wild royal flush", 20)
    assert table.win(parse_cards("As Ts Js Qs Ks")).line == ("natural royal flush", 800)


@pytest.mark.parametrize(("plain", "natural"), [(800, 800), (25, 800), (10, 800), (0, 800), (800, 0)])
@pytest.mark.parametrize("order", [1, -1])
def test_a_royal_flush_may_stand_beside_a_natural_and_a_wild_one_that_agree(tmp_path, plain, natural, order):
    pays = [("royal flush", plain), ("natural royal flush", natural), ("wild royal flush", 25), ("flush", 1)]
    write(tmp_path, text_of(dict(pays[::order]), "deuces"))
    lines = find_table(tmp_path, "corner").lines
    assert lines == (("natural royal flush", 800), ("wild royal flush", 25), ("flush", 1))


@pytest.mark.stress
@pytest.mark.parametrize(
    ("pays", "wild", "percent"), [(DOUBLE_DEUCES, "deuces", 100.9482), (ROYAL_ACES, "none", 99.1981)]
)
def test_a_typed_table_has_its_known_return(tmp_path, pays, wild, percent):
    write(tmp_path, text_of(pays, wild))
    assert round(finished(best_play(find_table(tmp_path, "corner"))).percent, 4) == percent


@pytest.mark.parametrize("mode", BUILT_IN)
def test_a_column_for_several_coins_is_refused_with_its_return(tmp_path, mode):
    for coins in range(2, 11):
        write(tmp_path, text_of(times(coins, mode), built_in(mode).wild_name))
        percent = coins * tables.listings()[mode].best_return
        with pytest.raises(TableError, match=f"about {percent:,.0f}%.* for {coins} coins"):
            find_table(tmp_path, "corner")


@pytest.mark.parametrize(
    ("pays", "coins"),
    [
        (times(5) | {"royal flush": 4799, "straight flush": 239}, 5),
        (times(3) | {"royal flush": 750, "full house": 18, "flush": 15}, 3),
        ({name: 5 * pay for name, pay in ROYAL_ACES.items()}, 5),
        (times(1) | {"jacks or better": 2, "royal flush": 100_000}, None),
        (times(2) | {"three of a kind": 7}, None),
        (times(2) | {"royal flush": 100_000}, None),
        (times(25), None),
        ({"royal flush": 800}, None),
    ],
)
def test_only_pays_that_divide_into_a_real_game_are_taken_for_a_column(pays, coins):
    column = tables.likely_coin_column(pay_table("own", "Own", pays))
    assert (column and column.coins) == coins


@pytest.mark.parametrize("mode", ["jacks", "deuces", "joker"])
def test_the_rough_return_is_right_for_the_games_that_it_comes_from(mode):
    assert rough_return(built_in(mode)) == pytest.approx(tables.listings()[mode].best_return, abs=0.1)


@pytest.mark.parametrize(("coins", "pays"), [(5, times(1)), (1, times(5))])
def test_a_file_may_say_how_many_coins_its_pays_are_for(tmp_path, coins, pays):
    write(tmp_path, f"coins = {coins}\n" + text_of(times(5)))
    table = find_table(tmp_path, "corner")
    assert dict(table.lines) == pays
    tables.save_table(tmp_path, table)
    assert find_table(tmp_path, "corner") == table


@pytest.mark.parametrize("pays", [times(2), times(1, "deuces")])
def test_whatever_the_first_editor_saved_still_opens(tmp_path, pays):
    heading = 'title = "Mine"\nwild = "none"  # "none", "deuces" or "joker"\n\n'
    rows = "".join(f'"{name}" = {pay}\n' for name, pay in pays.items())
    write(tmp_path, heading + "[pays]  # times the bet, stake included\n" + rows)
    assert dict(find_table(tmp_path, "corner").lines) == pays


def test_a_name_on_the_command_line_never_means_another_game(tmp_path):
    for name in ("Jacks.toml", "bonus.toml", "Corner.toml"):
        write(tmp_path, CLEAN, name)
    meant = {"Jacks": "Jacks", "jacks": "jacks", "Deuces": "deuces", "CORNER": "Corner"}
    assert {typed: tables.mode_named(tmp_path, typed) for typed in meant} == meant
    for typed in ("JACKS", "bonus", "Bonus"):
        with pytest.raises(TableError, match="another game has that name"):
            tables.mode_named(tmp_path, typed)
