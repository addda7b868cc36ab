from hypothesis import given
from hypothesis import strategies as st

from game.ui.fitting import balanced, wrapped
from game.ui.font import SMALL


@given(st.text(), st.integers(20, 300))
def test_wrapped_lines_fit(words, width):
    assert all(SMALL.width(line) <= width for line in wrapped(words, width))


@given(st.text("ail W", max_size=80), st.integers(20, 300))
def test_balancing_adds_no_line_and_cuts_no_word(words, width):
    lines, plain = balanced(words, width), wrapped(words, width)
    assert len(lines) == len(plain) and " ".join(lines) == " ".join(plain)
    assert all(SMALL.width(line) <= width for line in lines)


def test_a_last_word_is_not_left_alone():
    words = "Your $135 becomes $100. Records and statistics stay."
    assert wrapped(words, 206)[-1] == "stay."
    assert balanced(words, 206) == ["Your $135 becomes $100.", "Records and statistics stay."]
