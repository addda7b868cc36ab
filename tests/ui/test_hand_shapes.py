import pytest
from pygame import Rect, image

from game.rules.hands import Hand
from game.rules.scoring import CLASSIC
from game.ui.hand_shapes import hand_shape
from game.ui.ledger import draw_ledger, points_entries
from game.ui.painter import Painter
from game.ui.theme import theme_for


def test_each_hand_has_a_picture_of_its_own():
    assert len({image.tobytes(hand_shape(hand), "RGBA") for hand in Hand}) == len(Hand)


@pytest.mark.parametrize(("width", "pictured"), [(52, True), (100, False)])
def test_a_narrow_score_table_shows_cards_under_the_full_name(width, pictured):
    painter = Painter(theme_for("green", False))
    draw_ledger(painter, Rect(0, 0, width, 100), points_entries(CLASSIC.points))
    assert all(label.rect.right <= label.room.right for label in painter.labels)
    name = next(label for label in painter.labels if label.text == "Straight flush")
    assert (name.rect.size == hand_shape(Hand.STRAIGHT_FLUSH).size) == pictured
