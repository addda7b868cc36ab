import subprocess
import sys

import pytest

from game.rules.paytables import PATTERNS, pay_table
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
        (CLEAN.replace("deuces", "threes"), '"wild" must be'),
        (CLEAN.replace("title", "name"), '"name" is not title'),
        (CLEAN.replace('"Corner bar"', "7"), '"title" must be text'),
        (CLEAN.replace("bar", "bar" * 30), "at most 60"),
        (CLEAN.replace("bar", "café").encode("cp1252"), "line 1 is not UTF-8"),
        (CLEAN.encode("utf-16"), "save the file as UTF-8"),
        (CLEAN + 'flush = """', "never closed"),
        ("[pays]\n" + "".join(f'"{name}" = 1\n' for name in PATTERNS), "must have 1 to 20"),
        (CLEAN + "#\n" * 40_000, "over 64 KiB"),
        ("a." * 30_000 + "a = 1", "line 1 is over"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_wrong_file_is_named_with_the_cause_and_the_others_load(tmp_path, content, cause):
    write(tmp_path, CLEAN)
    write(tmp_path, content, "bad.toml")
    found, (problem,) = own_tables(tmp_path)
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
    assert (found, [problem.split(":")[0] for problem in problems]) == (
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


def test_a_file_that_notepad_named_is_told_from_a_missing_one(tmp_path):
    write(tmp_path, CLEAN, "Corner.toml.txt")
    problem = "tables/Corner.toml.txt: take .txt off the end of its name"
    assert own_tables(tmp_path) == ({}, [problem])
    with pytest.raises(TableError, match=problem):
        find_table(tmp_path, "corner")
