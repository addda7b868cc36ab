import gettext
import shutil
import subprocess

import pytest
from babel.messages.pofile import read_po, write_po

from build import words
from build.words import Message, MessageError, messages_in
from game.rules.hands import Hand
from game.words import plural, tr_asset
from game.words.hands import hand_name
from tests.words.made_up import WIDE, speaking

needs_msgfmt = pytest.mark.skipif(not shutil.which("msgfmt"), reason="needs GNU gettext")


def msgfmt(source, output):
    return subprocess.run(["msgfmt", "-c", "-o", output, source], capture_output=True, text=True, check=False)


def translated_template():
    with words.TEMPLATE.open("rb") as file:
        catalogue = read_po(file)
    catalogue.locale, catalogue.fuzzy = "de", False
    for entry in filter(lambda entry: entry.id, catalogue):
        entry.string = tuple(map(WIDE.gettext, entry.id)) if entry.pluralizable else WIDE.gettext(entry.id)
        entry.flags.discard("python-format")
    return catalogue


def save(catalogue, path):
    with path.open("wb") as file:
        write_po(file, catalogue)
    return path


@pytest.mark.slow
def test_the_template_is_up_to_date_and_every_call_fills_its_message():
    assert words.TEMPLATE.read_text(encoding="utf-8") == words.template(), "run `make words`"


def test_contexts_plurals_notes_and_calls_within_calls_are_extracted():
    source = """
# Translators: on a button,
# so keep it short.
label = (
    tr_as("verb", "Draw")
)
tr("Hint: {move}", move=plural("one move" " left", "{count} moves left", 3))
later("Undo")  # not for translators
"""
    assert list(messages_in(source)) == [
        Message("Draw", context="verb", note="on a button, so keep it short."),
        Message("Hint: {move}"),
        Message("one move left", "{count} moves left"),
        Message("Undo"),
    ]


@pytest.mark.parametrize(
    "call",
    [
        "tr(name)",
        'tr(f"Deal {deal}")',
        'tr_as(context, "Draw")',
        'tr("Deal {deal}")',
        'tr("Deal", deal=1)',
        'tr("Deal {}", 1)',
        'tr("Deal {deal:,}", deal=1)',
        'later("Deal {deal.number}", deal=1)',
        'tr("Deal {deal}", **values)',
        'plural("{count} move", "{count} moves of {all}", 2)',
    ],
)
def test_a_call_that_could_not_be_translated_or_filled_is_refused(call):
    with pytest.raises(MessageError):
        list(messages_in(call))


@needs_msgfmt
@pytest.mark.slow
def test_gettext_accepts_the_template_and_the_game_speaks_a_translation_of_it(tmp_path):
    compiled = tmp_path / "game.mo"
    assert msgfmt(words.TEMPLATE, compiled).returncode == 0
    done = msgfmt(save(translated_template(), tmp_path / "game.po"), compiled)
    assert done.returncode == 0, done.stderr
    with compiled.open("rb") as file, speaking(gettext.GNUTranslations(file)):
        assert hand_name(Hand.FLUSH) == WIDE.gettext("Flush")
        assert tr_asset("The Meadow") == WIDE.gettext("The Meadow")
        assert plural("{count} character at most", "{count} characters at most", 3) == WIDE.gettext(
            "3 characters at most"
        )


@needs_msgfmt
@pytest.mark.slow
def test_gettext_refuses_a_translation_with_a_wrong_placeholder(tmp_path):
    catalogue = translated_template()
    catalogue["Keep card {number}"].string = "Karte {nummer} halten"
    assert "number" in msgfmt(save(catalogue, tmp_path / "game.po"), tmp_path / "game.mo").stderr
