"""Choosing a language, and correcting or adding one."""

import json

import pytest

from game.rules.patterns import of_a_kind
from game.storage import languages
from game.ui import east_asian
from game.ui.headline import LARGE_HEIGHT, headline
from game.words import tr
from game.words.numbers import score_figures
from game.words.pay_lines import line_name

HEADER = (
    'msgid ""\nmsgstr ""\n"X-Language-Name: Nederlands\\n"\n"Plural-Forms: nplurals=2; plural=n != 1;\\n"\n\n'
)
HINT = 'msgid "Hint"\nmsgstr "Tipje é"\n'


@pytest.fixture
def system(monkeypatch):
    """Sets the variables that name a language, and clears the others."""

    def ask(**variables):
        for name in ("POCKET_ACES_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return ask


@pytest.fixture
def own(tmp_path):
    def write(name, content):
        (tmp_path / "languages").mkdir(exist_ok=True)
        (tmp_path / "languages" / name).write_bytes(content.encode() if isinstance(content, str) else content)

    return write


def notices(player):
    return " ".join(player.text.split())


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT"}, "pt-BR"),
        ({"LANG": "de_DE@euro", "LC_MESSAGES": "fr_CA"}, "fr"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "nl:es:en"}, "es"),
        ({"LANG": "de_DE", "POCKET_ACES_LANGUAGE": "ko_KR\n  ru_RU"}, "ru"),
        ({"LANG": "de_DE", "POCKET_ACES_LANGUAGE": "en_US"}, "en"),
        ({"LANG": "ko_KR"}, "en"),
    ],
)
def test_the_launcher_comes_before_the_system_and_a_near_language_will_do(play, system, variables, language):
    system(**variables)
    assert play().look()["language"] == language


def test_the_saved_choice_comes_before_the_launcher_and_a_flag_lasts_for_one_run(play, system):
    system(POCKET_ACES_LANGUAGE="de")
    play().choose("language", "language-fr")
    runs = ("", "--language es", "--language system", "")
    assert [play(flags).look()["language"] for flags in runs] == ["fr", "es", "de", "fr"]
    play().choose("language", "language-system")
    assert play().look()["language"] == "de"


def test_the_picker_names_each_language_in_itself_and_says_who_translated_it(play):
    player, seen = play(), ""
    player.choose("language")
    for code in ("es", "de", "ru", "ja"):
        player.turn_to(f"language-{code}")
        seen += notices(player)
        assert "Model-translated" in notices(player)
    assert all(name in seen for name in ("Español", "Deutsch", "Русский"))


def test_a_choice_works_at_once_in_mid_game_and_changes_nothing_else(play):
    player = play("--play solitaire --deal 1")
    player.do("select select")
    before = player.look()
    player.choose("menu", "settings", "language", "language-ru")
    while player.scene != "solitaire":
        player.do("back")
    after = player.look()
    assert (after["game"], list(after["targets"])) == (before["game"], list(before["targets"]))
    assert tr("Hint") != "Hint" and tr("Hint") in after["text"] and "Hint" not in after["text"]


@pytest.mark.parametrize(
    "raw",
    [
        (HEADER + HINT).encode(),
        (HEADER + HINT).replace("\n", "\r\n").encode("utf-8-sig"),
        HINT.rstrip().encode(),
        f'#mijn\n####\n#:hier\n{HINT}\n#,fuzzy\nmsgid "Menu"\nmsgstr "Nee"\n'.encode(),
    ],
)
def test_a_po_file_adds_a_language_and_english_fills_its_gaps(play, own, raw):
    own("NL.PO", raw)
    state = play("--play solitaire --language nl").look()
    assert state["language"] == "nl" and {"Tipje é", "Menu"} <= set(state["text"])


@pytest.mark.parametrize(
    ("file", "asked", "language"),
    [("de_DE.po", "de", "de"), ("de.po.txt", "de_DE", "de"), ("de_AT.po", "de_AT", "de-AT")],
)
def test_a_correction_counts_under_the_names_that_editors_give_it(play, own, file, asked, language):
    own(file, HINT)
    own(file.replace(".po", ".old.po"), HINT.replace("Tipje", "Oud"))
    state = play(f"--play solitaire --language {asked}").look()
    assert state["language"] == language and {"Tipje é", "Menü"} <= set(state["text"])


def test_a_po_file_corrects_one_of_ours_and_leaves_the_rest(play, own):
    plain = set(play("--language ru").look()["text"])
    was = tr("Daily")
    own("ru.po", 'msgid "Daily"\nmsgstr "Сутки"\n')
    assert set(play("--language ru").look()["text"]) ^ plain == {was, "Сутки"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (HINT + "msgid Hint\nnonsense\n", "de.po has a mistake in line 3"),
        (HINT.encode("cp1252"), "de.po must be saved as UTF-8"),
        (HINT.encode("utf-16"), "de.po must be saved as UTF-8"),
        (HINT.replace('é"', "é"), "de.po has a mistake in line 2"),
        ("#" * languages.MOST_BYTES + "\n", "de.po is over 2 MiB"),
        *(
            (f'msgid "Deal {{deal}}"\nmsgstr "{wrong}"\n', "wrong braces or plural forms for: Deal {deal}")
            for wrong in ("{nummer}", "{deal", "{deal.__class__}", "{deal:999999999}", "{}")
        ),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_broken_file_is_named_and_our_own_words_stand(tmp_path, own, content, words):
    ours, _ = languages.load("de", tmp_path)
    own("de.po", content)
    catalogue, faults = languages.load("de", tmp_path)
    assert len(faults) == 1 and words in str(faults[0])
    assert [catalogue.gettext(each) for each in ("Hint", "Deal {deal}")] == [
        ours.gettext(each) for each in ("Hint", "Deal {deal}")
    ]


@pytest.mark.parametrize("rule", ["import os", "1 / n"])
def test_a_bad_rule_for_plurals_is_named(tmp_path, own, rule):
    own("nl.po", HEADER.replace("n != 1", rule) + HINT)
    assert list(map(str, languages.load("nl", tmp_path)[1])) == ["nl.po has a mistake in its Plural-Forms"]


def test_a_correction_with_another_rule_for_plurals_leaves_our_plurals_right(tmp_path, own):
    own("ru.po", HEADER + HINT)
    assert languages.load("ru", tmp_path)[0].ngettext("{count} point", "", 5) == "{count} очков"


def test_the_player_is_told_of_a_broken_file(play, own):
    own("nl.po", "nonsense")
    assert "nl.po has a mistake in line 1" in notices(play("--language nl", size="640x480"))


def test_a_saved_language_whose_file_has_gone_falls_back_and_is_not_forgotten(play, own, tmp_path):
    own("nl.po", HEADER + HINT)
    play().choose("language", "language-nl")
    (tmp_path / "languages/nl.po").unlink()
    assert play().look()["language"] == "en"
    assert json.loads((tmp_path / "save.json").read_text())["settings"]["language"] == "nl"


def test_a_sheet_of_glyphs_that_was_cut_short_counts_as_missing(monkeypatch, tmp_path):
    (tmp_path / "ja-10.glyphs").write_bytes(b"\x84\xaachar")
    monkeypatch.setattr(east_asian, "FOLDER", tmp_path)
    assert east_asian._sheet.__wrapped__("ja", 10) is None


def test_with_no_font_for_a_language_the_game_says_how_to_get_one(play, monkeypatch):
    monkeypatch.setattr(east_asian, "_sheet", lambda *_: None)
    monkeypatch.setattr(east_asian, "_system_file", lambda _: None)
    player = play("--language ja", size="640x480")
    assert player.look()["language"] == "en" and "needs a font" in notices(player)
    assert any(player.wait(1) or "make fonts" in notices(player) for _ in range(8))


@pytest.mark.parametrize(
    ("language", "ranks", "name"),
    [
        ("fr", "A", "Carré d'as"),
        ("fr", "K", "Carré de rois"),
        ("es", "58", "Póker de 5 u 8"),
        ("es", "59", "Póker de 5 o 9"),
        ("en", "A", "Four aces"),
    ],
)
def test_a_small_word_changes_before_a_rank_that_needs_it(play, language, ranks, name):
    play(f"--language {language}")
    assert line_name(of_a_kind(4, ranks)) == name


@pytest.mark.parametrize(("language", "figures"), [("en", "16,748"), ("de", "16.748"), ("ru", "16\xa0748")])
def test_a_long_score_has_the_language_s_mark_and_keeps_its_gilt_figures(play, language, figures):
    play(f"--language {language}")
    assert (score_figures(1100), score_figures(16748)) == ("1100", figures)
    assert headline(figures, 200, 80).size[1] == LARGE_HEIGHT
