import string

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.font import LARGE, MEDIUM, SMALL

WHITE = (255, 255, 255)
VISIBLE = string.digits + string.ascii_letters + string.punctuation + "♣♦♥♠★☆\u00d7·…←→↑↓◀▶▲▼✓✗≡±•"

every_font = pytest.mark.parametrize("font", [SMALL, MEDIUM, LARGE], ids=lambda font: font.name)


def look(font, text):
    picture = font.render(text, WHITE)
    return picture.size, pygame.image.tobytes(picture, "RGBA")


def ink(font, text):
    return font.render(text, WHITE).get_bounding_rect()


@every_font
def test_every_character_has_a_glyph_of_its_own(font):
    characters = VISIBLE + " ☃"
    assert len({look(font, character) for character in characters}) == len(characters)


@every_font
def test_a_width_is_that_of_the_ink(font):
    for character in VISIBLE:
        text = f"H{character}" if character == "1" else character  # the one is padded to a digit's width
        assert (ink(font, text).left, ink(font, text).right) == (0, font.width(text)), character


@every_font
def test_capitals_and_digits_stand_between_the_top_row_and_the_baseline(font):
    for character in string.ascii_uppercase.replace("Q", "") + string.digits:
        assert (ink(font, character).top, ink(font, character).bottom) == (0, font.height), character


@every_font
def test_tails_fill_the_descent(font):
    assert {ink(font, letter).bottom for letter in "gjpqy"} == {font.height + font.descent}


@pytest.mark.parametrize(("font", "advance"), [(SMALL, 5), (MEDIUM, 7), (LARGE, 10)])
def test_digits_are_equally_wide(font, advance):
    assert {font.width(digit * 2) - font.width(digit) for digit in string.digits} == {advance}


@every_font
def test_a_comma_hangs_below_a_full_stop(font):
    assert ink(font, ".").bottom == font.height < ink(font, ",").bottom
    assert ink(font, ",").height >= 2 * ink(font, ".").height


def test_small_text_is_narrow():
    sentence = "Pair of eights: needs jacks or better"
    assert SMALL.width(sentence) <= 4.6 * len(sentence)


@every_font
@given(text=st.text(st.characters(), max_size=20))
def test_any_text_renders_at_its_stated_size(font, text):
    width, height = font.render(text, WHITE).size
    assert width == font.width(text) and 0 <= height - font.height - font.descent <= font.descent


@every_font
def test_accented_and_cyrillic_letters_and_the_currencies_have_glyphs_of_their_own(font):
    latin = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿčęőşœæłøđþħ"
    cyrillic = "".join(map(chr, range(0x430, 0x450))) + "\u0451\u0491ђћљњџ"
    for letters in (
        latin + latin.upper() + string.ascii_letters + "ßð€£«»¿¡☃",
        cyrillic + cyrillic.upper() + "☃",
    ):
        assert len({look(font, letter) for letter in letters}) == len(letters)


@every_font
@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Cafe\u0301", "Cafe"),
        ("Việt", "Viet"),
        ("Ann\u2019s\u00a0deck", "Ann's deck"),
        ("♥\ufe0f\u200b…", "♥…"),
        ("\u0e01\n\udc80", "☃☃☃"),
    ],
    ids=ascii,
)
def test_other_characters_fall_back(font, text, plain):
    assert look(font, text) == look(font, plain)


def test_text_is_opaque_in_its_colour_on_a_clear_ground():
    picture = MEDIUM.render("Aces", (10, 200, 30))
    pixels = [picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height)]
    assert {tuple(pixel) for pixel in pixels if pixel.a} == {(10, 200, 30, 255)}
    assert any(pixel.a == 0 for pixel in pixels)
