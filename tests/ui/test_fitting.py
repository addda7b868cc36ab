from hypothesis import given
from hypothesis import strategies as st

from game.ui.fitting import wrapped
from game.ui.font import SMALL


@given(st.text(), st.integers(20, 300))
def test_wrapped_lines_fit(words, width):
    assert all(SMALL.width(line) <= width for line in wrapped(words, width))
