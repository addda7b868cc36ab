"""Every reason is true. The checks here try out every way to finish a line, and share no code with it."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from statistics import fmean

import pytest
from msgspec.structs import replace

from build.bench.solitaire_reasons import middling_game
from game.advice.solitaire import appraise, review
from game.advice.solitaire.cardsets import ALL_CARDS
from game.advice.solitaire.computer import best_move
from game.advice.solitaire.reasons import explain, explain_move, line_shares
from game.advice.solitaire.search import views
from game.advice.solitaire.weights import load
from game.rules.bits import bit_set
from game.rules.cards import DECK, parse_cards, rank_of, suit_of
from game.rules.effects import Change, benefit, harm
from game.rules.grid import EMPTY_GRID, ROWS
from game.rules.hands import Hand, classify
from game.rules.scoring import CLASSIC, TABLES
from game.rules.solitaire import MODES, Move
from game.words.reasons import effect_words, hint_reason

COUNTS_AS = {
    Hand.STRAIGHT: {Hand.STRAIGHT, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH},
    Hand.FLUSH: {Hand.FLUSH, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH},
    Hand.STRAIGHT_FLUSH: {Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH},
}


def outs(held, hand, unseen):
    """Return the unseen cards that are part of the hand in some way of finishing the line."""
    found, ranks = set(), set(map(rank_of, held))
    for drawn in combinations(unseen, 5 - len(held)):
        cards = (*held, *drawn)
        if classify(cards) in COUNTS_AS.get(hand, {hand}):
            most, _ = Counter(map(rank_of, cards)).most_common(1)[0]
            if hand in (Hand.THREE_OF_A_KIND, Hand.FOUR_OF_A_KIND):
                found |= {card for card in drawn if rank_of(card) == most and most in ranks}
            else:
                found |= set(drawn)
    return found


def matched(cards):
    return {card for card in cards for other in cards if other != card and rank_of(other) == rank_of(card)}


def check(effect, held, card, unseen):
    change, _, hand, named, count = effect
    after = (*held, card)
    if change in (Change.FILLS, Change.MAKES):
        assert classify(after) == hand > classify(held) and (len(after) == 5) == (change is Change.FILLS)
        assert set(named) == (matched(after) or set(after))
    elif change is Change.BUILDS:
        assert set(named) == set(after) and count == len(outs(after, hand, unseen)) > 0
    elif change is Change.SPOILS:
        assert set(named) == set(held) and count == len(outs(held, hand, unseen)) > 0
        assert classify(after) not in COUNTS_AS.get(hand, {hand}) and not outs(after, hand, unseen)
    elif change is Change.NARROWS:
        assert set(named) == set(held) and hand is Hand.STRAIGHT
        assert 0 < 2 * len(outs(after, hand, unseen)) <= len(outs(held, hand, unseen))
    elif change is Change.CROWDS:
        [rank] = set(map(rank_of, named))
        assert set(named) == matched(held) and rank_of(card) != rank
        assert count == sum(rank_of(other) == rank for other in unseen) > 0
    else:
        one_of_each_rank = [other for other in DECK if suit_of(other) == 0]
        assert set(named) == set(after) and len(after) == 2 and not outs(after, hand, one_of_each_rank)
    if hand is Hand.FLUSH:
        assert len(set(map(suit_of, named))) == 1
        assert change is Change.FILLS or count == sum(suit_of(each) == suit_of(named[0]) for each in unseen)


def row_of(held):
    return (*held, *EMPTY_GRID[len(held) :])


def test_what_is_said_of_any_line_is_true():
    chance, met = random.Random(1), set()
    for _ in range(1500):
        low = chance.randrange(13)  # cards from a few ranks or suits, so that there are hands and draws
        ranks = {(low + step) % 13 for step in range(chance.choice((2, 3, 6, 7, 13)))}
        suits = chance.sample(range(4), 4 if len(ranks) < 6 else chance.choice((1, 2, 4)))
        near = [card for card in DECK if rank_of(card) in ranks and suit_of(card) in suits]
        card, *held = chance.sample(near, chance.randint(1, 5))
        unseen = chance.sample([other for other in DECK if other not in (card, *held)], 14)
        points = chance.choice(list(TABLES.values())).points
        for find in (benefit, harm):
            if effect := find(points, row_of(held), ROWS[0], card, unseen):
                check(effect, held, card, unseen)
                assert effect_words(effect).endswith(".") and "{" not in hint_reason(effect)
                met.add((effect.change, effect.hand))
    assert {change for change, _ in met} == set(Change)
    assert {hand for change, hand in met if change is Change.SPOILS} == {
        *COUNTS_AS,
        Hand.THREE_OF_A_KIND,
        Hand.FULL_HOUSE,
        Hand.FOUR_OF_A_KIND,
    }


@pytest.mark.parametrize(
    ("find", "cards", "words", "hint"),
    [
        (
            benefit,
            "3c Ad 5h 2s 4d",
            "It would have filled row 1 with A-2-3-4-5: straight.",
            "it fills row 1 with A-2-3-4-5",
        ),
        (benefit, "7c Kd 2h 7s", "It would have made 7-7 in row 1: pair.", "it makes 7-7 in row 1"),
        (
            benefit,
            "2h 9h Kh",
            "It would have made 3 hearts in row 1, with 10 more in the deck.",
            "it builds 3 hearts in row 1",
        ),
        (
            benefit,
            "Ac Kd Qh Js",
            "It would have made J-Q-K-A in row 1, with 4 cards left for a straight.",
            "it builds J-Q-K-A in row 1",
        ),
        (
            harm,
            "2h 9h Kh 5h 7c",
            "It spoiled 4 hearts in row 1, with 9 more in the deck.",
            "it keeps 4 hearts open in row 1",
        ),
        (
            harm,
            "9c 2d 9h 2s 7c",
            "It spoiled 2-2-9-9 in row 1, with 4 cards left for a full house.",
            "it keeps 2-2-9-9 open in row 1",
        ),
        (
            harm,
            "6c 7d 8h Ts",
            "It made a straight harder for 6-7-8 in row 1.",
            "it keeps 6-7-8 open in row 1",
        ),
        (
            harm,
            "Kc Kd 5h",
            "It took a place beside K-K in row 1, with 2 more in the deck.",
            "it keeps K-K open in row 1",
        ),
        (
            harm,
            "Tc Kd 4h",
            "It spoiled 10 K in row 1, with 16 cards left for a straight.",
            "it keeps 10 K open in row 1",
        ),
        (harm, "6c Kh", "6♣ and K♥ in row 1 can never make a straight.", ""),
    ],
)
def test_the_words(find, cards, words, hint):
    *held, card = parse_cards(cards)
    unseen = [other for other in DECK if other not in (*held, card)]
    effect = find(CLASSIC.points, row_of(held), ROWS[0], card, unseen)
    assert (effect_words(effect), hint_reason(effect)) == (words, hint)


@cache
def reviewed(mode, deal):
    game = middling_game(mode, deal)
    return game, review(game)


def held_in(grid, line):
    return [grid[cell] for cell in line if grid[cell] is not None]


@pytest.mark.slow
@pytest.mark.parametrize("mode", TABLES)
def test_the_reasons_of_whole_games_are_true_and_name_most_of_the_difference(mode):
    explained = []
    for deal in range(1, 5):
        game, found = reviewed(mode, deal)
        explained += [bool(found.moves[turn].reason) for turn in found.costliest]
        for turn, move in enumerate(found.moves):
            if not move.reason:
                continue
            grid, card = game.rewound(turn).grid, game.cards[turn]
            unseen = [other for other in DECK if other not in game.cards[: turn + 1]]
            for effect in move.reason:
                good = effect.change in (Change.FILLS, Change.MAKES, Change.BUILDS)
                assert (move.best in effect.line, move.cell in effect.line) == (good, not good)
                if turn in found.costliest or len(held_in(grid, effect.line)) > 2:  # the rest take too long
                    check(effect, held_in(grid, effect.line), card, unseen)
            shares = line_shares(game.table, grid, card, move.best, move.cell, bit_set(unseen))
            named = [shares[effect.line] for effect in move.reason]
            assert move.missed and named == sorted(named, reverse=True) and named[-1] > 0
            assert 2 * sum(named) > sum(share for share in shares.values() if share > 0)
    assert fmean(explained) > 0.5


@pytest.mark.parametrize("mode", TABLES)
def test_the_shares_of_the_lines_add_up_to_the_advisors_own_difference(mode):
    game, gaps, errors = middling_game(mode, 7), [], []
    for turn in range(24):
        grid, card, table = game.rewound(turn).grid, game.cards[turn], game.table
        unseen = ALL_CARDS ^ bit_set(game.cards[: turn + 1])
        if turn >= 22:
            values = {cell: -loss for cell, loss in appraise(table, grid, card).losses.items()}
        else:
            values = views(table, grid, card, unseen)[0].values
            values = {cell: value / load(table).units for cell, value in values.items()}
        best, worst = max(values, key=values.get), min(values, key=values.get)
        gaps.append(values[best] - values[worst])
        errors.append(abs(sum(line_shares(table, grid, card, best, worst, unseen).values()) - gaps[-1]))
    assert errors[22:] == pytest.approx([0, 0])
    assert sum(errors) < 0.25 * sum(gaps)  # what two lines gain together at their crossing is neither's


def test_the_weightier_line_is_named_and_not_the_first_that_is_true():
    grid = list(EMPTY_GRID)
    grid[10:14], grid[4] = parse_cards("Ah Kh Qh Jh"), parse_cards("Tc")[0]
    [card] = parse_cards("Th")  # in cell 14 it also makes a pair in column 5
    [effect] = explain(CLASSIC, tuple(grid), card, 14, 21)
    assert (effect.line, effect.hand) == (ROWS[2], Hand.ROYAL_FLUSH)
    assert explain(CLASSIC, tuple(grid), card, 21, 14) == ()


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["american", "waste", "reserve"])
def test_the_hints_reason_is_true_of_the_cards_seen_and_knows_no_others(mode):
    game, kinds = MODES[mode].dealt(2), Counter()
    while not game.over:
        move, seen = best_move(game), game.cards[: game.placed + len(game.aside) + 1]
        unseen = [card for card in DECK if card not in seen]
        reason = explain_move(game, move)
        assert explain_move(replace(game, cards=(*seen, *unseen)), move) == reason
        for effect in reason:
            card = game.aside[-1] if move.kind == "take" else game.card
            check(effect, held_in(game.grid, effect.line), card, unseen)
        kinds[move.kind] += bool(reason)
        game = game.play(move)
    assert kinds["place"] >= 8 and (kinds["take"] > 0) == (mode == "reserve")
    assert kinds["discard"] == kinds["reserve"] == 0


def test_a_switch_has_no_reason():
    assert explain_move(MODES["shuffle"].dealt(1), Move("switch", (0, 1))) == ()
