import os
import struct
import sys

import pygame
import pytest

from game.rules.cards import DECK, JOKER, card_name, parse_card
from game.storage.packs import cache
from game.ui import own_pictures
from game.ui.blank_pictures import on_paper
from game.ui.cardart import LARGE, SIZES, SMALL, CardArt, CardStyle
from game.ui.own_deck import DeckPictures, OwnCardArt
from tests.storage.packs.files import PICTURE_SAMPLES, PNG, png_claiming, told, write
from tests.support import opacity, pixels

ACE = parse_card("As")
STYLE = CardStyle()
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def is_near(surface, across, down, colour):
    found = surface.get_at((int(surface.width * across), int(surface.height * down)))
    return tuple(found) == pytest.approx((*colour, 255), abs=40)


def is_red_above_blue(face):
    return is_near(face, 0.8, 0.2, RED) and is_near(face, 0.8, 0.8, BLUE)


def red_above_blue(size):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(BLUE)
    picture.fill(RED, (0, 0, size[0], size[1] // 2))
    return picture


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "decks" / "mine").mkdir(parents=True)
    return tmp_path / "decks" / "mine"


def loaded(folder):
    deck = DeckPictures(folder.parents[1], folder.name)
    list(deck.load())
    return deck


def deck_in(folder, ace=None):
    if ace:
        pygame.image.save(ace, folder / "As.png")
    return OwnCardArt(STYLE, loaded(folder))


@pytest.mark.parametrize("path", PICTURE_SAMPLES, ids=lambda path: path.name)
def test_every_format_comes_out_right_at_every_size(folder, path):
    write(folder / f"As{path.suffix.upper()}", path.read_bytes())
    deck = deck_in(folder)
    for size in SIZES:
        face = deck.face(ACE, size)
        assert face.size == size
        assert is_red_above_blue(face)
        assert opacity(face) == opacity(deck.mask(size))


@pytest.mark.parametrize("name", ["As.jpg", "As.tga", "As.svg", "As é.png", "As \udcff.png"], ids=ascii)
def test_a_misleading_or_odd_name_does_no_harm(folder, name):
    if "\udcff" in name and sys.platform != "linux":
        pytest.skip("needs names of any bytes")
    write(folder / name)
    assert is_red_above_blue(deck_in(folder).face(ACE, LARGE))


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(("orientation", "stored_turn"), [(1, 0), (3, 180), (6, 90), (8, -90)])
def test_a_photo_is_turned_as_its_camera_noted(folder, order, orientation, stored_turn):
    pygame.image.save(pygame.transform.rotate(red_above_blue((60, 80)), stored_turn), folder / "As.jpg")
    mark = b"II" if order == "<" else b"MM"
    exif = b"Exif\0\0" + mark + struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, orientation, 0, 0)
    plain = (folder / "As.jpg").read_bytes()
    write(folder / "As.jpg", plain[:2] + struct.pack(">HH", 0xFFE1, len(exif) + 2) + exif + plain[2:])
    assert is_red_above_blue(deck_in(folder).face(ACE, LARGE))


def test_a_greyscale_picture_stays_grey(folder):
    write(folder / "As.pgm", b"P5 3 4 255\n" + bytes([100] * 12))
    assert is_near(deck_in(folder).face(ACE, LARGE), 0.5, 0.5, (100, 100, 100))


def test_a_landscape_picture_is_stood_up(folder):
    sideways = pygame.transform.rotate(red_above_blue((700, 1000)), 90)
    assert is_red_above_blue(deck_in(folder, sideways).face(ACE, LARGE))


def test_marks_on_transparency_get_paper_and_darken_with_their_hues(folder):
    marks = pygame.Surface((60, 80), pygame.SRCALPHA)
    marks.fill(BLACK, (20, 10, 20, 20))
    marks.fill((200, 30, 30), (20, 50, 20, 20))
    deck = deck_in(folder, marks)
    face, dark = deck.face(ACE, LARGE), deck.inverted(ACE, LARGE)
    assert is_near(face, 0.5, 0.5, WHITE) and is_near(face, 0.5, 0.25, BLACK)
    assert is_near(dark, 0.5, 0.5, (27, 27, 47)) and is_near(dark, 0.5, 0.25, WHITE)
    assert is_near(dark, 0.5, 0.75, (255, 120, 120))


def test_a_transparent_margin_is_trimmed(folder):
    padded = pygame.Surface((64, 64), pygame.SRCALPHA)
    padded.blit(red_above_blue((42, 60)), (11, 2))
    assert is_near(deck_in(folder, padded).face(ACE, LARGE), 0.95, 0.2, RED)


def test_a_sliver_is_shown_whole(folder):
    face = deck_in(folder, red_above_blue((1, 4096))).face(ACE, LARGE)
    assert is_near(face, 0.9, 0.8, WHITE) and is_near(face, 0.5, 0.8, BLUE)


def test_our_corner_covers_only_a_picture_that_shrinks_much(folder):
    deck = deck_in(folder, red_above_blue((71, 96)))
    assert is_near(deck.face(ACE, LARGE), 0.1, 0.1, RED)
    small = deck.face(ACE, SMALL)
    tab = deck.corner(ACE, SMALL)
    inside = tab.get_rect().inflate(-4, -4)
    assert pixels(small.subsurface(inside)) == pixels(tab.subsurface(inside))


def test_back_and_joker_are_the_players_if_there_are_any(folder):
    assert pixels(deck_in(folder).back(LARGE)) == pixels(CardArt(STYLE).back(LARGE))
    write(folder / "back.png")
    write(folder / "red_joker.png")
    deck = deck_in(folder)
    assert is_red_above_blue(deck.back(SMALL)) and is_red_above_blue(deck.face(JOKER, LARGE))


def test_broken_cards_fall_back_and_are_named(folder):
    for card in DECK:
        write(folder / f"{card_name(card)}.png")
    write(folder / "As.png", PNG[:40])
    pygame.image.save(pygame.Surface((9, 12), pygame.SRCALPHA), folder / "Ks.png")
    deck = DeckPictures(folder.parents[1], folder.name)
    loading = deck.load()
    next(loading)
    write(folder / "Qs.png", png_claiming(30000, 30000))
    list(loading)
    assert pixels(OwnCardArt(STYLE, deck).face(ACE, SMALL)) == pixels(CardArt(STYLE).face(ACE, SMALL))
    assert told(deck) == [
        "Deck mine lacks As Ks Qs: using ours",
        "As.png is broken",
        "Ks.png is blank",
        "Qs.png is over 4096x4096 pixels",
    ]


def framed(paper=WHITE, size=(71, 96)):
    """An empty card with round corners, an outline, a shadow and an inner frame."""
    card = pygame.Surface(size, pygame.SRCALPHA)
    face = pygame.Rect(0, 0, size[0] - 2, size[1] - 2)
    pygame.draw.rect(card, (90, 90, 90), face.move(2, 2), border_radius=7)
    pygame.draw.rect(card, paper, face, border_radius=7)
    pygame.draw.rect(card, BLACK, face, 1, border_radius=7)
    pygame.draw.rect(card, RED, face.inflate(-10, -10), 1, border_radius=4)
    return card


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("paper", [WHITE, (245, 235, 200), (0, 0, 0, 0)], ids=["white", "cream", "clear"])
@pytest.mark.parametrize("size", [(71, 96), (500, 726)])
def test_an_empty_frame_is_no_card(folder, suffix, paper, size):
    write(folder / "Kh.png")
    pygame.image.save(
        on_paper(framed(paper, size)) if suffix == "jpg" else framed(paper, size), folder / f"As.{suffix}"
    )
    deck = loaded(folder)
    assert list(deck.pictures) == ["Kh"] and told(deck)[-1] == f"As.{suffix} is blank"


@pytest.mark.parametrize("mark", [(8, 8, 3, 5), (33, 45, 4, 4)], ids=["index", "pip"])
def test_one_small_mark_makes_a_frame_a_card(folder, mark):
    card = framed()
    card.fill(BLACK, mark)
    pygame.image.save(card, folder / "As.png")
    assert not loaded(folder).pictures["As"].is_plain


def test_a_picture_of_one_strong_colour_always_has_our_corner(folder):
    plain = pygame.Surface(LARGE)
    plain.fill(BLUE)
    deck = deck_in(folder, plain)
    face, tab = deck.face(ACE, LARGE), deck.corner(ACE, LARGE)
    inside = tab.get_rect().inflate(-6, -6)
    assert is_near(face, 0.7, 0.7, BLUE) and pixels(face.subsurface(inside)) == pixels(tab.subsurface(inside))


def test_a_faint_pattern_makes_a_back_but_no_face(folder):
    picture = pygame.Surface((60, 80))
    picture.fill((240, 240, 240))
    pygame.image.save(picture, folder / "back.png")
    assert not loaded(folder).pictures
    for top in range(0, 80, 8):
        picture.fill((221, 221, 221), (0, top, 60, 3))
    for name in ("back", "As"):
        pygame.image.save(picture, folder / f"{name}.png")
    assert list(loaded(folder).pictures) == ["back"]


def test_a_blank_picture_gives_way_to_a_spare(folder):
    pygame.image.save(framed(), folder / "As.png")
    write(folder / "ace_of_spades.png")
    assert is_red_above_blue(deck_in(folder).face(ACE, LARGE))


def sheet_of(across, down):
    sheet = pygame.Surface((across * 44, down * 60), pygame.SRCALPHA)
    for cell in range(across * down):
        sheet.blit(red_above_blue((42, 58)), (cell % across * 44, cell // across * 60))
    return sheet


def test_a_sheet_beside_a_blank_frame_is_named_as_a_sheet(folder):
    pygame.image.save(sheet_of(13, 4), folder / "cards.png")
    pygame.image.save(framed(), folder / "frame_1s.png")
    pygame.image.save(framed(), folder / "Ah.png")
    deck = loaded(folder)
    assert not deck.pictures and not deck.doubt
    assert told(deck)[:2] == ["Deck mine is a sheet of cards", "Cut it up into As.png, Kh.png and so on"]


@pytest.mark.parametrize("shape", [(13, 4), (13, 1), (5, 3), (4, 4)])
def test_a_sheet_with_a_cards_name_is_no_card(folder, shape):
    pygame.image.save(sheet_of(*shape), folder / "As.png")
    deck = loaded(folder)
    assert not deck.pictures and any(line.startswith("Cut it up") for line in told(deck))


def test_loading_goes_a_picture_at_a_time(folder, decoded):
    for name in ("As", "Kh", "2c", "back"):
        write(folder / f"{name}.png")
    deck = DeckPictures(folder.parents[1], folder.name)
    assert [(share, len(decoded)) for share in deck.load()] == [(0.25, 1), (0.5, 2), (0.75, 3), (1, 4)]


def test_a_loaded_deck_needs_no_file_for_any_style(folder):
    path = write(folder / "As.png")
    deck = loaded(folder)
    path.unlink()
    for style in (STYLE, CardStyle(high_contrast=True, back="waves")):
        art = OwnCardArt(style, deck)
        assert all(is_red_above_blue(art.face(ACE, size)) for size in SIZES)
        assert pixels(art.back(LARGE)) == pixels(CardArt(style).back(LARGE))


def test_a_vanished_deck_is_ours(tmp_path):
    deck = loaded(tmp_path / "decks" / "gone")
    assert told(deck) == ["Deck gone not found: using ours"]
    assert pixels(OwnCardArt(STYLE, deck).inverted(ACE, LARGE)) == pixels(CardArt(STYLE).inverted(ACE, LARGE))


@pytest.fixture
def decoded(monkeypatch):
    """The names of the files that get decoded."""
    names, real = [], own_pictures._decoded
    monkeypatch.setattr(
        own_pictures, "_decoded", lambda path, header: names.append(path.name) or real(path, header)
    )
    return names


def faces(folder):
    art = deck_in(folder)
    return [pixels(draw(ACE, size)) for size in SIZES for draw in (art.face, art.inverted)]


def copies_of(folder):
    return sorted((folder.parents[1] / cache.FOLDER).glob("*"))


def test_a_large_picture_is_decoded_once_and_a_small_one_is_not_kept(folder, decoded):
    pygame.image.save(red_above_blue((300, 400)), folder / "As.png")
    write(folder / "Ks.png")
    assert faces(folder) == faces(folder)
    assert sorted(decoded) == ["As.png", "Ks.png", "Ks.png"]
    assert len(copies_of(folder)) == 1


def test_a_picture_replaced_by_one_of_the_same_size_and_time_is_decoded_again(folder):
    path, picture = folder / "As.bmp", red_above_blue((300, 400))
    pygame.image.save(pygame.transform.flip(picture, False, True), path)
    faces(folder)
    before = path.stat()
    pygame.image.save(picture, path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert is_red_above_blue(deck_in(folder).face(ACE, LARGE))


@pytest.mark.parametrize(
    "damage",
    [
        lambda own, other: b"",
        lambda own, other: own[:-2],
        lambda own, other: own[:-30] + bytes([own[-30] ^ 1]) + own[-29:],
        lambda own, other: other,
    ],
    ids=["empty", "cut", "one bit", "exchanged"],
)
def test_damaged_copies_are_made_again(folder, decoded, damage):
    pygame.image.save(red_above_blue((300, 400)), folder / "As.png")
    pygame.image.save(pygame.Surface((300, 400)), folder / "Ks.png")
    right = faces(folder)
    contents = [path.read_bytes() for path in copies_of(folder)]
    for path, own, other in zip(copies_of(folder), contents, reversed(contents), strict=True):
        path.write_bytes(damage(own, other))
    assert faces(folder) == right == faces(folder)
    assert len(decoded) == 4


def test_a_deck_loads_where_no_copy_can_be_kept(folder):
    write(folder.parents[1] / cache.FOLDER)
    assert is_red_above_blue(deck_in(folder, red_above_blue((300, 400))).face(ACE, LARGE))


def test_the_copies_are_bounded_and_the_deck_in_use_keeps_its_own(folder, decoded, monkeypatch):
    monkeypatch.setattr(cache, "MOST_COPIES", 3)
    for number in range(5):
        os.utime(write(folder.parents[1] / cache.FOLDER / f"{number}.card"), (2**31 - 1, 2**31 - 1))
    for name in ("As", "Ks"):
        pygame.image.save(red_above_blue((300, 400)), folder / f"{name}.png")
    assert faces(folder) == faces(folder)
    assert (len(decoded), len(copies_of(folder))) == (2, 3)
