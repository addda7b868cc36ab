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


@given(st.integers(60, 200))
def test_chinese_and_japanese_break_anywhere_but_inside_a_bracket_or_before_a_stop(width):
    words = "「ロイヤル」を作ると、100点です。手牌（五张）会计分，请继续。"  # noqa: RUF001
    lines = wrapped(words, width)
    assert "".join(lines) == words
    assert not any(line[0] in "」、。），ャ0" or line[-1] in "「（" for line in lines)  # noqa: RUF001


@given(st.integers(60, 200))
def test_french_never_breaks_at_a_no_break_space(width):
    words = "Bravo\N{NO-BREAK SPACE}! Score\N{NO-BREAK SPACE}: 1\N{NO-BREAK SPACE}200 points déjà"
    assert " ".join(wrapped(words, width)) == words


@given(st.integers(100, 200))
def test_a_word_in_katakana_and_a_figure_with_its_counter_stay_whole(width):
    lines = wrapped("ここではロイヤルフラッシュを作れば、残り12ゲームでも2つの星です。", width)
    assert all(any(word in line for line in lines) for word in ("ロイヤルフラッシュ", "12ゲーム", "2つ"))


def test_a_word_in_katakana_that_is_wider_than_the_line_is_broken_and_not_cut():
    assert wrapped("ロイヤルフラッシュ", 50) == ["ロイヤルフ", "ラッシュ"]


def test_a_balanced_paragraph_with_no_spaces_breaks_between_clauses_where_it_can():
    assert balanced("ペアを作るたび、6回まで点が増えていきます。", 140) == [
        "ペアを作るたび、",
        "6回まで点が増えていきます。",
    ]
