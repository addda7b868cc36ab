"""Each drawing is 40x60 on white, and is compared with the same picture made of plain shapes."""

import io

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.storage.packs.problems import BadFileError, Fault
from game.ui.own_deck import DeckPictures
from game.ui.svg_drawing import draw_svg
from tests.storage.packs.files import told, write
from tests.support import pixels

PIP = '<rect x="10" y="20" width="20" height="20" fill="#ff0000"/>'
AT = 'x="10" y="20" width="20" height="20"'
DOT = '<rect id="dot" width="20" height="20"/>'


def svg(inside):
    paper = '<rect width="40" height="60" style="fill:white"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 60">{paper}{inside}</svg>'.encode()


def by_sdl_alone(inside):
    return pixels(pygame.image.load_sized_svg(io.BytesIO(svg(inside)), (60, 60)))


@pytest.mark.parametrize(
    "inside",
    [
        f'<defs>{DOT}</defs><use href="#dot" x="10" y="20" fill="red"/>',
        f'<use xlink:href="#b" y="20"/><defs>{DOT}<use id="b" xlink:href="#dot" x="10" fill="red"/></defs>',
        f'<defs>{DOT}</defs><use href="#dot" transform="rotate(180 20 30)" x="10" y="20" fill="red"/>',
        f'<symbol id="s" viewBox="-1 -1 2 2"><path d="M-1-1h2v2h-2z" fill="red"/></symbol>'
        f'<use href="#s" {AT}/>',
        '<symbol id="s" viewBox="0 0 1 1" preserveAspectRatio="xMinYMid"><rect width="1" height="1"/>'
        '</symbol><use href="#s" x="10" y="20" height="20" fill="red"/>',
        f'<svg {AT} viewBox="0 0 5 5"><rect width="100%" height="100%" fill="red"/></svg>',
        f'<style>.a.b{{fill:red}} .a{{fill:blue}}</style><rect class="b a" {AT}/>',
        f'<rect id="p" {AT} fill="blue"/><style><![CDATA[ /* }} */ #p {{ fill: red }} ]]></style>',
        f'<style>.p{{fill:red !important}}</style><rect {AT} class="p" style="fill:blue"/>',
        f'<g color="red"><rect {AT} fill="currentColor"/></g>',
        f'<rect {AT} fill="RED"/><rect width="40" height="9" fill="transparent"/>',
        f'<rect {AT} fill="hsl(0, 100%, 50%)"/>',
        f'<rect {AT} fill="rgba(255, 0, 0, 1)"/>',
        f'<a fill="red"><rect {AT}/></a>',
        f'<switch><g requiredExtensions="x"/>{PIP}<rect width="9" height="9"/></switch>',
        f'{PIP}<rect width="9" height="9" visibility="hidden"/>',
        f'{PIP}<!-- a > b <rect width="9" height="9"/> -->',
        f'<clipPath id="c"><rect width="40" height="60"/></clipPath><g clip-path="url(#c)">{PIP}</g>',
        f'<linearGradient id="a"><stop stop-color="red"/></linearGradient><linearGradient id="b" href="#a"/>'
        f"<rect {AT} fill=\"url('#b')\"/>",
    ],
)
def test_what_sdl_would_drop_or_misdraw_is_drawn(inside):
    assert pixels(draw_svg(svg(inside), 60)) == by_sdl_alone(PIP) != by_sdl_alone(inside)


def test_every_named_colour_is_known():
    assert pixels(draw_svg(svg(f'<rect {AT} fill="crimson"/>'), 60)) == by_sdl_alone(
        f'<rect {AT} fill="#dc143c"/>'
    )


@pytest.mark.parametrize(
    "text",
    [
        '<text x="2" y="10" font-size="8"><tspan>10</tspan></text>',
        '<text x="2" y="58" font-size="3">Made by me</text>',
        '<text display="none" x="2" y="40" font-size="30">A</text>',
    ],
)
def test_an_index_or_fine_print_does_not_cost_a_face_that_has_pips(text):
    assert pixels(draw_svg(svg(PIP + text), 60)) == by_sdl_alone(PIP)


DOUBLING = "".join(f'<g id="n{n}"><use href="#n{n + 1}"/><use href="#n{n + 1}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("inside", "fault"),
    [
        ('<text x="2" y="10" font-size="8">A</text>', Fault.SVG_TEXT),
        (f'{PIP}<text x="2" y="10" font-size="8">&#9829;</text>', Fault.SVG_TEXT),
        (f'{PIP}<text x="2" y="10" font-size="8">Seven</text>', Fault.SVG_TEXT),
        (f'{PIP}<text x="5" y="40" style="font: bold 30px serif">7</text>', Fault.SVG_TEXT),
        (f'{PIP}<text x="1" y="4" font-size="3" transform="scale(10)">7</text>', Fault.SVG_TEXT),
        (f'{PIP}<image {AT} href="data:image/png;base64,AAAA"/>', Fault.SVG_PICTURE),
        (f'<pattern id="p"/><rect {AT} fill="url(#p)"/>', Fault.SVG_EFFECT),
        (f'<mask id="m"/><g mask="url(#m)">{PIP}</g>', Fault.SVG_EFFECT),
        (f'<clipPath id="c"><circle r="9"/></clipPath><g clip-path="url(#c)">{PIP}</g>', Fault.SVG_EFFECT),
        (f'<filter id="f"><feColorMatrix/></filter><g filter="url(#f)">{PIP}</g>', Fault.SVG_EFFECT),
        (f"<style>g > rect {{fill: red}}</style>{PIP}", Fault.SVG_STYLE),
        (f'<rect {AT} fill="var(--red)"/>', Fault.SVG_STYLE),
        ('<use href="pips.svg#heart"/>', Fault.SVG_LINK),
        ('<g id="a"><use href="#a"/></g>', Fault.SVG_TOO_COMPLEX),
        pytest.param(f'{DOUBLING}<g id="n30"/>', Fault.SVG_TOO_COMPLEX, id="doubling"),
        pytest.param("<g>" * 5000, Fault.SVG_TOO_COMPLEX, id="deep"),
        ("<g>", Fault.BROKEN),
        pytest.param(f"<text>&#{'9' * 5000};</text>", Fault.BROKEN, id="no letter"),
    ],
)
def test_what_cannot_be_drawn_rightly_is_refused_with_the_cause(inside, fault):
    with pytest.raises(BadFileError) as refusal:
        draw_svg(svg(inside), 60)
    assert refusal.value.fault is fault


PIECES = [PIP, DOT, "<g ", "<use ", "<svg ", "<text ", "/>", ">", "</g>", '"', "A", ' href="#dot"',
          ' x="1e99"', ' fill="rgb(-1,2)"', ' viewBox="0 0 0 0"', ' opacity=""',
          "<style>", "</style>", "{", "}", ",", "\0"]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_drawing_is_drawn_or_refused(inside):
    try:
        assert draw_svg(svg(inside), 60).size == (40, 60)
    except BadFileError as error:
        assert error.fault in Fault


def test_a_deck_of_text_faces_is_ours_with_the_cause_and_the_remedy(tmp_path):
    write(tmp_path / "decks" / "mine" / "As.svg", svg('<text x="5" y="40" font-size="30">A♠</text>'))
    deck = DeckPictures(tmp_path, "mine")
    list(deck.load())
    assert not deck.pictures
    assert told(deck) == [
        "Deck mine has no usable cards",
        "As.svg has text that we cannot draw",
        "Save each card as a PNG, like As.png",
    ]
