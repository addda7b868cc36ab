"""The seven translations are whole, and right in form."""

import datetime
from gettext import c2py
from string import Formatter

import polib
import pytest

from build import words
from game.storage import languages
from game.words import ENGLISH, number, plural
from game.words.dates import first_weekday, month_words
from tests.words.made_up import speaking

CODES = [code for code in languages.built_in_names() if code != ENGLISH]


def language(code, tmp_path):
    return speaking(languages.load(code, tmp_path)[0])


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


@pytest.mark.slow
def test_the_compiled_catalogues_are_up_to_date():
    stored = {file.name: file.read_bytes() for file in languages.FOLDER.iterdir()}
    assert stored == words.compiled(), "run `make words`"
    assert set(CODES) >= {"de", "es", "fr", "ja", "pt-BR", "ru", "zh-CN"}


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders_and_plural_forms(code):
    file = words.TEMPLATE.with_name(f"{code}.po")
    assert file.read_text(encoding="utf-8") == words.merged(file), "run `make words`"
    catalogue = polib.pofile(file)
    rule = c2py(catalogue.metadata["Plural-Forms"].partition("plural=")[2].rstrip(";"))
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []
    for entry in catalogue:
        forms, wanted = entry.msgstr_plural.values(), placeholders(entry.msgid_plural or entry.msgid)
        if entry.msgid_plural:
            assert len(forms) == 1 + max(map(rule, range(200))), entry.msgid
            needed = wanted - {"count", "Number", "number"}  # a form may say the number in its own way
            assert all(needed <= placeholders(form) <= wanted | {"count"} for form in forms), entry.msgid
        else:
            assert placeholders(entry.msgstr) == wanted, entry.msgid


def test_russian_has_its_three_plural_forms(tmp_path):
    with language("ru", tmp_path):
        said = [plural("{count} point", "{count} points", count) for count in (1, 2, 5, 11, 21)]
    assert said == ["1 очко", "2 очка", "5 очков", "11 очков", "21 очко"]


@pytest.mark.parametrize(
    ("code", "written", "month", "weekday"),
    [
        ("en", "12,345.5", "January 2027", 0),
        ("de", "12.345,5", "Januar 2027", 0),
        ("fr", "12\N{NO-BREAK SPACE}345,5", "Janvier 2027", 0),
        ("pt-BR", "12.345,5", "Janeiro de 2027", 6),
        ("ja", "12,345.5", "2027年1月", 6),
    ],
)
def test_numbers_dates_and_weeks_follow_the_language(tmp_path, code, written, month, weekday):
    with language(code, tmp_path):
        seen = number(12345.5, 1), month_words(datetime.date(2027, 1, 9)).capitalize(), first_weekday()
    assert seen == (written, month, weekday)
