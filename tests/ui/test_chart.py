import pytest
from pygame import Rect

from game.ui.chart import chart_points


@pytest.mark.parametrize(
    ("values", "heights"), [([3, 5, 4], [10, 0, 5]), ([0, 0], [10, 10]), ([100, 100], [0, 0])]
)
def test_a_chart_spans_its_values_and_a_flat_one_starts_from_zero(values, heights):
    assert [y for _, y in chart_points(Rect(0, 0, 20, 11), values)] == heights
