from itertools import combinations

import pygame
import pytest

from game.rules.cards import DECK, JOKER, is_red, make_card, parse_card, suit_of
from game.scenes.games.registry import GAMES
from game.ui import pictures
from game.ui.cardart import BACKS, LARGE, SIZES, CardArt, CardStyle
from tests.support import opacity, pixels

CARDS = (*DECK, JOKER)
STANDARD = CardArt(CardStyle())
RED = (210, 47, 63)

every_size = pytest.mark.parametrize("size", SIZES, ids=lambda size: f"{size.width}x{size.height}")


def coloured(picture, colour, tolerance=1):
    return pygame.mask.from_threshold(picture, colour, (tolerance, tolerance, tolerance, 255))


def dark(picture):
    """What is left of a card with no colour and no shades at all."""
    return coloured(pygame.transform.grayscale(picture), (0, 0, 0), 150)


def differing(first, second):
    return first.count() + second.count() - 2 * first.overlap_area(second, (0, 0))


@every_size
@pytest.mark.parametrize("style", [CardStyle(), CardStyle(four_colour=True, high_contrast=True)])
def test_every_card_is_opaque_in_the_shape_of_the_mask(size, style):
    art = CardArt(style)
    mask = art.mask(size)
    assert mask.size == size
    assert set(opacity(mask)) == {0, 255}
    assert mask.get_at((0, 0)).a == 0
    for card in CARDS:
        assert opacity(art.face(card, size)) == opacity(art.inverted(card, size)) == opacity(mask)
    assert opacity(art.back(size)) == opacity(mask)


@every_size
def test_all_faces_differ_clearly_without_colour(size):
    shapes = [dark(STANDARD.face(card, size)) for card in CARDS]
    assert min(differing(first, second) for first, second in combinations(shapes, 2)) >= 10


@every_size
def test_corner_tabs_are_small_and_differ_without_colour(size):
    tabs = [STANDARD.corner(card, size) for card in CARDS]
    assert all(tab.width <= size.width // 2 and tab.height <= size.height * 2 // 3 for tab in tabs)
    assert all(differing(first, second) for first, second in combinations(map(dark, tabs), 2))


@every_size
def test_red_numbers_off_blackens_the_rank_and_nothing_else(size):
    plain = CardArt(CardStyle(red_numbers=False))
    rank_area = pygame.Rect(0, 0, size.width * 3 // 5, 21)
    for card in CARDS:
        before, after = STANDARD.face(card, size), plain.face(card, size)
        changed = pygame.mask.from_threshold(before, 0, (1, 1, 1, 255), after)
        changed.invert()
        assert bool(changed.count()) == is_red(card)
        assert all(rank_area.contains(part) for part in changed.get_bounding_rects())
        assert changed.overlap_area(coloured(after, (27, 27, 47)), (0, 0)) == changed.count()
        assert not is_red(card) or coloured(after, RED).count() > 30


@every_size
def test_the_four_colour_deck_recolours_clubs_and_diamonds_alone(size):
    four = CardArt(CardStyle(four_colour=True))
    changed = {card for card in CARDS if pixels(four.face(card, size)) != pixels(STANDARD.face(card, size))}
    assert changed == {card for card in DECK if suit_of(card) < 2}


@every_size
def test_an_inverted_card_is_dark_and_its_red_suits_are_still_red(size):
    for card in map(parse_card, ("7c", "7d", "7h", "7s")):
        picture = STANDARD.inverted(card, size)
        assert dark(picture).count() > size.width * size.height // 2
        assert (coloured(picture, (255, 100, 110), 30).count() > 50) == is_red(card)


@pytest.mark.parametrize("suit", range(4))
def test_a_large_number_card_has_its_number_of_separate_pips(suit):
    for rank in range(9):
        panel = STANDARD.face(make_card(rank, suit), LARGE).subsurface(3, 23, 52, 53).copy()
        assert len(dark(panel).connected_components()) == rank + 2


@every_size
def test_backs_differ_and_an_unknown_one_is_the_first(size):
    backs = [pixels(CardArt(CardStyle(back=name)).back(size)) for name in BACKS]
    assert len(set(backs)) == len(BACKS) >= 4
    assert pixels(CardArt(CardStyle(back="no such back")).back(size)) == backs[0]


def test_a_face_is_made_once():
    assert STANDARD.face(JOKER, LARGE) is STANDARD.face(JOKER, LARGE)


@pytest.mark.parametrize(("large", "room"), [(False, (200, 52)), (True, (300, 96))])
def test_a_logo_fits_its_room(large, room):
    assert pygame.Rect((0, 0), room).contains(pictures.logo(large).get_rect())


def test_each_game_has_its_emblem():
    emblems = {pixels(pictures.emblem(name)) for name in GAMES}
    assert [size for size, _ in emblems] == [(28, 28)] * len(GAMES)
