from gettext import NullTranslations
from pathlib import Path

import pytest

from game.rules import findings
from game.rules.cards import parse_cards
from game.rules.hold_kinds import NO_ACE, Form, Kind
from game.rules.paytables import pay_table
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in
from game.words.lessons import finding_words
from game.words.strategy import headed_wordings, line_words, notes, numbered_wordings
from tests.words.made_up import WIDE, speaking


class Backwards(NullTranslations):
    """A language that puts conditions first, and has a form of its own for two."""

    def gettext(self, message):
        return {"{hold}, {condition}": "[{condition}] {hold}"}.get(message, message)

    def ngettext(self, one, many, count):
        return f"{many} (both)" if count == 2 else super().ngettext(one, many, count)


def test_another_grammar_can_reorder_a_line_and_has_its_own_plurals():
    line = [Kind(Form.STRAIGHT_FLUSH, 0, 3, NO_ACE, gaps=0, high=2)]
    assert (
        line_words(built_in("jacks"), line)
        == "Three cards of a straight flush, in a row, no ace, at least two high cards"
    )
    with speaking(Backwards()):
        words = line_words(built_in("jacks"), line)
        lesson = finding_words(findings.Penalties(parse_cards("3s 9s")))
    assert words == "[at least two high cards (both)] [no ace] [in a row] Three cards of a straight flush"
    assert lesson == "The card is wrong here: it forgets that 3♠ 9♠ are gone (both)"


@pytest.mark.parametrize("mode", BUILT_IN)
def test_no_word_of_a_card_escapes_translation(mode):
    table = built_in(mode)
    with speaking(WIDE):
        for card in kept_strategy(Path("nowhere"), table)[2:]:
            said = list(notes(table, card.kinds))
            for kinds, _ in card.lines:
                said += headed_wordings(table, kinds)
                said += numbered_wordings(table, kinds, 1)
            assert {letter for letter in "".join(said) if letter.isascii() and letter.isalpha()} <= set(
                "JQKA"
            )


@pytest.mark.parametrize(
    ("pair", "note"),
    [("aces or better", "A"), ("queens or better", "Q, K or A"), ("6s or better", "6-A")],
)
def test_the_notes_name_the_high_cards_of_any_lowest_pair(pair, note):
    assert f"A high card is {note}." in notes(pay_table("own", "Own", {pair: 1}), [])


def test_a_made_hand_is_named_by_its_pattern():
    table = pay_table("own", "Own", {"4 Js-Ks with J-A": 80, "four queens": 50})
    line = [Kind(Form.MADE, 0, 5, pay_line=line.name) for line in table.lines]
    assert line_words(table, line) == "Four Js-Ks with J-A or four queens"
