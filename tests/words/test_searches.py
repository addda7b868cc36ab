"""The two searches for untranslated words find what they are meant to."""

from functools import cache

import pytest

from game.scenes.lobby.title.screen import TitleScreen
from game.ui.font import SMALL
from game.ui.theme import GOLD
from game.words import current_catalogue, plural, tr
from tests.words.made_up import CIRCLED, WIDE, escapes, escapes_after_a_change, speaking, tour_escapes
from tests.words.source import faults_in


@pytest.mark.parametrize("language", [WIDE, CIRCLED])
def test_a_made_up_language_changes_every_letter_but_no_placeholder_and_no_width(language):
    with speaking(language):
        words = plural("One {thing}", "{count} of Jo's {thing}", 2, thing="cards")
    assert [word.isascii() for word in words.split()] == [True, False, False, True]
    assert SMALL.width(words.upper()) == SMALL.width("2 OF JO'S CARDS")


def test_english_comes_back_even_after_a_failure():
    english = current_catalogue()
    with pytest.raises(KeyError), speaking(WIDE):
        tr("Deal {deal}")
    assert current_catalogue() is english and tr("Deal") == "Deal"


@pytest.mark.parametrize(
    ("heading", "escaped"),
    [
        (lambda: tr("Hello"), False),
        (lambda: "10♥ K♠", False),
        (lambda: "Hello", True),
        (lambda: tr("Hello") + "s", True),
        (lambda: tr("Hello, {name}", name="Pip"), True),
    ],
)
def test_words_that_escape_are_found_on_screen(play, monkeypatch, heading, escaped):
    player = play()
    monkeypatch.setattr(TitleScreen, "heading", lambda _: (heading(), ""))
    with speaking(WIDE):
        assert (heading() in escapes(player, WIDE)) == escaped


def test_words_that_a_cache_keeps_in_the_old_language_are_found(play, monkeypatch):
    player, heading = play(), cache(lambda: tr("Hello"))
    monkeypatch.setattr(TitleScreen, "heading", lambda _: (heading(), ""))
    with speaking(WIDE):
        assert heading() not in escapes(player, WIDE)
        assert heading() in escapes_after_a_change(player, CIRCLED)


def test_words_that_are_rendered_into_a_picture_are_found(play, monkeypatch):
    monkeypatch.setattr("tests.words.made_up.tour", lambda _: ["title"])
    monkeypatch.setattr(TitleScreen, "paint_over", lambda *_: SMALL.render("Hello", GOLD))
    assert ("title", "Hello") in list(tour_escapes(play(), WIDE, CIRCLED))


@pytest.mark.parametrize(
    "source",
    [
        'def f(): return "Deal"',
        'def f(): return "DEAL"',
        'def f(): return "not yet"',
        'def f(n): return f"{n} moves"',
        'def f(n): return f"deal {n}"',
        'def f(): return tr("Hello, {name}", name="Pip")',
        'NAME = tr("Deal")',
        'class A: name: str = tr_as("verb", "Deal")',
        'def f(name=tr("Deal")): pass',
        "NAMES = [tr_asset(text) for text in TEXTS]",
        '@lru_cache(maxsize=2)\ndef f(n): return plural("{count} move", "{count} moves", n)',
    ],
)
def test_a_fault_is_found_in_the_source(source):
    assert len(faults_in(source)) == 1


def test_ids_cards_docstrings_errors_and_late_translations_are_no_faults():
    source = '''
"""A module of words."""
NAME, CARDS, LABEL = later("Deal"), "Kc Kd Ks", lambda: tr("Deal")
def f(cell: "Cell") -> "Target":
    """Return a target."""
    if cell < 0:
        raise ValueError("There is no such cell")
    return Target(f"cell-{cell}", tr_as("on a button", "Deal {deal}", deal=cell), "+30")
'''
    assert faults_in(source) == []
