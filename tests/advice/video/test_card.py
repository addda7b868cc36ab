import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.advice.video import analyse, odds
from game.advice.video.drilling import fresh_hand
from game.advice.video.kinds import fits
from game.advice.video.lesson import lesson
from game.advice.video.shapes import Shape, shape_of
from game.advice.video.writer import write_strategy
from game.background.work import finished
from game.rules.cards import RANKS, card_label, card_names, parse_cards
from game.rules.findings import MakesMoreOften
from game.rules.hold_kinds import Form, Kind
from game.rules.paytables import pay_table
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in, listings
from game.words.lessons import finding_words
from game.words.strategy import headed_line, line_words
from game.words.styles import INSIDE
from tests.support import sweep

VARIANCES = {
    "jacks": 19.5147, "jacks-8-5": 19.3233, "tens": 19.5016, "bonus-deluxe": 32.134, "aces-faces": 20.9518,
    "aces-eights": 21.726, "all-american": 26.7994, "triple-double": 98.2813, "super-double": 37.9526,
    "nsu-deuces": 25.7803, "loose-deuces": 70.3054, "bonus-deuces": 32.6628, "joker-two-pair": 31.3222,
}  # fmt: skip
RETURNS = {
    "funky": 97.8086, "jacks": 99.5439, "jacks-8-5": 97.2984, "tens": 99.1388, "all-american": 100.7221,
    "bonus": 99.166, "bonus-deluxe": 99.6417, "aces-faces": 99.2555, "aces-eights": 99.7818,
    "double-bonus": 100.1725, "double-double": 98.9808, "triple-double": 99.5778, "super-double": 99.6946,
    "deuces": 100.762, "nsu-deuces": 99.7283, "loose-deuces": 100.9695, "bonus-deuces": 99.4502,
    "joker": 100.6463, "joker-two-pair": 99.9205,
}  # fmt: skip
NEED_MORE_LINES = {"all-american", "triple-double", *(mode for mode in BUILT_IN if built_in(mode).wild)}
HOLDS = [frozenset(hold) for size in range(6) for hold in combinations(range(5), size)]


def strategy_of(mode):
    strategy = kept_strategy(Path("nowhere"), built_in(mode))
    assert strategy, "the card is stale: run python -m build.strategies"
    return strategy


def taught(mode, cards, held):
    table = built_in(mode)
    cards = parse_cards(cards, table.deck)
    positions = frozenset(map(cards.index, parse_cards(held, table.deck)))
    return lesson(table, strategy_of(mode).full, cards, positions)


@pytest.mark.slow
@pytest.mark.parametrize("mode", BUILT_IN)
def test_each_game_has_its_known_figures_and_cards_within_the_limits(mode):
    best, variance, full, short = strategy_of(mode)
    assert round(best, 4) == listings()[mode].best_return == RETURNS[mode]
    assert mode not in VARIANCES or round(variance, 4) == VARIANCES[mode]
    lines, loss = (45, 0.003) if mode == "jacks" else (60, 0.03 if "joker" in mode else 0.01)
    assert len(full.lines) <= lines
    assert 0 <= best - full.percent <= loss
    assert len(short.lines) <= (32 if mode in NEED_MORE_LINES else 20)
    assert 0 <= best - short.percent < 0.2
    assert mode != "jacks" or best - short.percent <= 0.1
    for card in full, short:
        numbers = range(len(card.lines))
        texts = {headed_line(card.table, line.kinds) for line in card.lines}
        assert len({line.key for line in card.lines}) == len(texts) == len(numbers)
        assert [card.follow(line.example).line for line in card.lines] == list(numbers)


@pytest.mark.stress
@pytest.mark.parametrize("mode", ["jacks", "bonus-deuces"])
def test_the_shipped_cards_are_what_the_writer_makes(mode):
    shares = []
    made = finished(write_strategy(built_in(mode)), shares.append)
    for new, shipped in zip(made[2:], strategy_of(mode)[2:], strict=True):
        assert [line.kinds for line in new.lines] == [line.kinds for line in shipped.lines]
        assert new.percent == pytest.approx(shipped.percent, abs=1e-9)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.9 < shares[-1] <= 1


@pytest.mark.stress
def test_a_table_of_one_line_gets_a_card_that_covers_every_deal():
    table, random = pay_table("own", "Own", {"four deuces with ace": 100_000}, "deuces"), Random(1)
    for card in finished(write_strategy(table))[2:]:
        assert {card.follow(random.sample(table.deck[:16], 5)).line for _ in range(50)} <= set(range(20))


@pytest.mark.parametrize(
    ("mode", "kind", "words", "takes", "leaves"),
    [
        ("jacks", Kind(Form.STRAIGHT, 0, 4, RANKS[:-1], 0), "four cards of a straight, in a row, no ace",
         "TJQK", "JQKA 2346"),
        ("jacks", Kind(Form.STRAIGHT, 0, 4, high=3), "four cards of a straight, at least three high cards",
         "9JQK", "9TJQ 8JQK"),
        ("jacks", Kind(Form.STRAIGHT_FLUSH, 0, 3, gaps=1), "three cards of a straight flush, one gap at most",
         "34As", "35As 345"),
        ("deuces", Kind(Form.STRAIGHT_FLUSH, 1, 2, RANKS[4:-1], 0),
         "three cards of a straight flush, in a row, all from 6-K", "W67s", "W56s WKAs 67s"),
        ("tens", Kind(Form.SET, 0, 2, "TJQKA"), "a high pair", "TT", "99 TJ"),
        ("triple-double", Kind(Form.SET, 0, 4, "234", kicker="234A"), "three 2s-4s with one A or 2-4",
         "333A 2444", "3335 3333 2233"),
        ("jacks", Kind(Form.SET, 0, 4, kicker="JQKA"), "three of a kind with one J-A", "333J", "3335"),
        ("jacks", Kind(Form.SET, 0, 3, "79", kicker="A"), "a pair of 7s or 9s with one A", "77A", "7AA"),
        ("jacks", Kind(Form.TWO_PAIR, 0, 4, "8K"), "two pair, kings and eights", "88KK", "88QQ 888K"),
        ("joker", Kind(Form.UNSUITED, 0, 2, "KA"), "A K of mixed suits", "KA", "KAs QA"),
        ("joker", Kind(Form.MADE, 1, 4, pay_line="flush"), "flush", "W259Ks", "W2345s W259K"),
    ],
)  # fmt: skip
def test_a_kinds_words_say_what_it_takes(mode, kind, words, takes, leaves):
    def taken(hold):
        shape = Shape(hold.count("W"), tuple(map(RANKS.index, hold.strip("Ws"))), hold.endswith("s"))
        assert shape.notation == hold
        return fits(built_in(mode), kind, shape)

    assert line_words(built_in(mode), [kind], INSIDE) == words
    assert all(map(taken, takes.split()))
    assert not any(map(taken, leaves.split()))


@pytest.mark.slow
@pytest.mark.parametrize("mode", sweep(["jacks", "triple-double", "bonus-deuces", "joker"], "bonus-deuces"))
def test_the_listed_holds_are_those_that_the_card_plays_and_fresh_hands_are_for_their_line(mode):
    card, random = strategy_of(mode).full, Random(1)
    listed = [card.holds(line) for line in range(len(card.lines))]
    for line in range(len(card.lines)):
        cards, other = fresh_hand(card, line, random), fresh_hand(card, line, random)
        offers = {hold: shape_of(card.table, [cards[position] for position in hold]) for hold in HOLDS}
        first = next(
            (n, shape) for n, shapes in enumerate(listed) for shape in shapes if shape in offers.values()
        )
        assert first == (line, offers[card.follow(cards).positions])
        assert cards != other
        assert not lesson(card.table, card, cards, card.follow(cards).positions).cost


@pytest.mark.parametrize("mode", BUILT_IN)
def test_accuracy_that_a_release_saved_still_finds_every_line(mode):
    released = json.loads((Path(__file__).parent / "released_line_keys.json").read_bytes())
    assert sorted(line.key for line in strategy_of(mode).full.lines) == released[mode]


def test_the_lesson_names_a_penalty_card():
    wrong, right = taught("jacks", "Js Ts Kd 3s 5c", "Js Ts"), taught("jacks", "Js Ts Kd 3h 5c", "Js Kd")
    assert (wrong.best.positions, right.best.positions) == ({0, 2}, {0, 1})
    assert finding_words(wrong.reason()) == "The card is wrong here: it forgets that 3♠ is gone"
    assert "With 3♣ for 3♠, that line would do at least as well" in map(finding_words, wrong.remarks())
    assert "expects a discard like" in finding_words(
        taught("jacks", "Ks Jh Ac Qh 6c", "Ks Jh Ac Qh").reason()
    )
    assert not right.card_is_wrong
    assert right.best.line < right.held.line


@pytest.mark.slow
@pytest.mark.parametrize("mode", sweep(BUILT_IN, "jacks", "triple-double", "deuces", "joker"))
def test_all_that_a_lesson_says_is_true(mode):
    card, table, random = strategy_of(mode).full, built_in(mode), Random(mode)
    crowded = (*table.deck[:12], *table.deck[32:])
    deals = [line.example for line in card.lines]
    deals += (random.sample(deck, 5) for deck in (table.deck, crowded) for _ in range(100))
    for cards in deals:
        holds = analyse(table, cards)
        worths = dict(holds)
        for held in holds[0].positions, holds[1].positions, random.choice(HOLDS):
            said = lesson(table, card, cards, held)
            where = f"{card_names(cards)}, holding {sorted(held)}"
            assert said.cost == holds[0].ev - worths[held], where
            reason, remarks = said.reason(), list(map(finding_words, said.remarks()))
            assert (reason is not None) == bool(said.cost), where
            # Either the order of the two lines is right for this deal, or the lesson says that it is not.
            assert said.card_is_wrong == (worths[said.choice.positions] < holds[0].ev), where
            assert said.card_is_wrong == any("card is wrong" in remark for remark in remarks), where
            if said.cost and not said.card_is_wrong:
                assert said.best.line == said.choice.line, where
                assert said.held.line is None or said.best.line <= said.held.line, where
            if isinstance(reason, MakesMoreOften):
                name = next(line.name for line in table.lines if line.pattern == reason.pattern)
                better, worse = (odds(table, cards)[side.positions] for side in (said.best, said.held))
                assert better.counts[name] / better.draws > worse.counts[name] / worse.draws, where
        if swaps := dict(said.penalties):
            assert all(card_label(blamed) in " ".join(remarks) for blamed in swaps), where
            changed = dict(analyse(table, [swaps.get(dealt, dealt) for dealt in cards]))
            assert changed[said.choice.positions] > worths[said.choice.positions], where
            assert changed[said.choice.positions] >= changed[holds[0].positions], where
        if said.missing_penalty:
            dealt, other = said.missing_penalty
            changed = dict(analyse(table, [other if card == dealt else card for card in cards]))
            assert worths[holds[0].positions] > changed[holds[0].positions], where
            assert changed[said.choice.positions] >= changed[holds[0].positions], where
