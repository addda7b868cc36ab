import pytest

from game.rules.line_grammar import pattern_named
from game.rules.paytables import COMMON_LINES
from game.words.hands import HandName
from game.words.pay_lines import line_name, line_names, line_noun

OTHERS = (
    "four queens",
    "four Js-Ks with J-A",
    "three aces with king",
    "9s or better",
    "pair of 5s-7s",
    "pair",
)


@pytest.mark.parametrize("name", [*COMMON_LINES, *OTHERS, "four of a kind with ace", "five 3s, 7s or kings"])
def test_in_english_a_line_reads_as_in_its_file_and_has_a_short_name(name):
    pattern = pattern_named(name)
    assert (line_noun(pattern), line_name(pattern)) == (name, name[0].upper() + name[1:])
    shortest = line_names(pattern)[-1]
    assert len(shortest) <= 11 or isinstance(shortest, HandName)  # for which cards can stand
