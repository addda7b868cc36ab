import pygame
from hypothesis import example, given
from hypothesis import strategies as st
from pygame import Rect

from game.ui.painter import Painter
from game.ui.theme import GOLD, MINT, RED, theme_for

THEME = theme_for("green", False)
BLOCKS = st.lists(st.tuples(st.sampled_from([0, 5, 20, 38]), st.sampled_from([GOLD, MINT, RED])), max_size=5)


def paint(painter, canvas, blocks):
    painter.begin(canvas.get_size(), THEME)
    for x, colour in blocks:
        painter.fill(Rect(x, 2, 10, 10), colour)
    return painter.finish(canvas)


@example([[(0, GOLD), (5, MINT), (5, GOLD), last] for last in ((5, MINT), (0, GOLD))])
@given(st.lists(BLOCKS, min_size=2, max_size=6))
def test_a_frame_drawn_by_its_changes_equals_one_drawn_whole(frames):
    painter, canvas = Painter(THEME), pygame.Surface((40, 20), 0, 32)
    for blocks in frames:
        whole = pygame.Surface((40, 20), 0, 32)
        paint(Painter(THEME), whole, blocks)
        paint(painter, canvas, blocks)
        assert pygame.image.tobytes(canvas, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_only_what_changed_is_drawn():
    painter, canvas = Painter(THEME), pygame.Surface((40, 20), 0, 32)
    assert paint(painter, canvas, [(0, GOLD)]) == canvas.get_rect()
    assert paint(painter, canvas, [(0, GOLD)]) is None
    assert paint(painter, canvas, [(0, GOLD), (20, RED)]) == Rect(20, 2, 10, 10)


def test_a_shifted_part_moves_with_its_text_and_is_kept_unshifted():
    def caption(painter, rect):
        painter.text("Go", rect, align="left")

    painter = Painter(THEME)
    painter.begin((60, 40), THEME)
    with painter.shifted(5, 20):
        painter.part(caption, Rect(0, 0, 30, 7))
    painter.part(caption, Rect(0, 0, 30, 7))
    canvas = pygame.Surface((60, 40))
    painter.finish(canvas)
    assert [label.rect.topleft for label in painter.labels] == [(5, 20), (0, 0)]
    assert canvas.get_at((5, 23)) == canvas.get_at((0, 3)) == THEME.text
