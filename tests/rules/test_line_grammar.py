import random
import string
from itertools import combinations

import pytest

from game.rules.cards import RANKS, parse_cards
from game.rules.hands import hand_key
from game.rules.line_grammar import LineError, mended, name_of, pattern_named
from game.rules.patterns import of_a_kind
from game.rules.paytables import COMMON_LINES, pay_table

SPELLINGS = {
    "royal flush": ["Royal", "royal straight flush", "royal-flush"],
    "natural royal flush": ["natural royal", "royal flush without deuces", "Royal Flush (no deuces)",
                            "royal flush w/o joker", "royal flush, no wild cards",
                            "royal flush with no deuces"],
    "wild royal flush": ["royal flush with deuces", "royal w/ joker", "wild royal", "joker royal",
                         "royal flush with a wild card", "royal flush (wild)", "deuces royal flush"],
    "five of a kind": ["5 of a kind", "five-of-a-kind"],
    "five 6s-Ks": ["five 6s thru Ks", "5 sixes through kings"],
    "four of a kind": ["4 of a kind", "quads", "any four of a kind", "four 2s-As", "4-of-a-kind"],
    "four queens": ["4 Qs", "four Q's", "quad queens", "four-queens", "four of a kind, queens"],
    "four jacks": ["four Js"],
    "four 4s": ["4 4s", "four fours"],
    "four 10s": ["four tens", "4 Ts"],
    "four deuces": ["4 2s", "four twos"],
    "four 2s-4s": ["four 2s, 3s or 4s", "4 2\u2019s, 3\u2019s, 4\u2019s", "four 2,3,4", "4 2s 3s 4s",
                   "four 2\u20134", "four 2s, 3s, and 4s", "four 2/3/4"],
    "four 5s-Ks": ["four 5s thru Ks", "4 fives to kings", "four Ks-5s", "Four of a kind (5 - K)"],
    "four Js-As": ["four jacks or better"],
    "four aces or 8s": ["four 8s or aces", "four aces & eights"],
    "four 2s-4s, 7s or kings": ["four Ks, 7s, 2s-4s"],
    "four Js-Ks with J-A": ["4 Js-Ks with J-A", "4 Js, Qs, Ks w/ J, Q, K, A"],
    "four aces with J-K": ["four aces with J-A", "4 aces + any J, Q or K"],
    "four aces with 2-4": ["four aces with a 2, 3 or 4", "4 aces w/2,3,4", "four aces with 2-4 kicker"],
    "four 2s-4s with A-4": ["four 2s-4s with A 2 3 4", "4 2s, 3s, 4s with any ace, 2, 3, 4"],
    "four deuces with ace": ["four deuces with an ace", "4 deuces w/ A"],
    "four kings with 2": ["four kings with a 2"],
    "full house": ["Full-House", "full_house"],
    "straight flush": ["Straight  Flush"],
    "three of a kind": ["3 of a kind", "trips"],
    "three aces with king": ["3 aces with a king"],
    "two pair": ["2 pair", "two pairs", "2 pair or better"],
    "aces or better": ["pair of aces", "two aces", "A or better"],
    "queens or better": ["Qs or better", "pair of queens or higher", "queens+"],
    "jacks or better": ["pair of Js-As", "one pair (jacks or better)"],
    "tens or better": ["10s or better", "10 or better"],
    "3s or better": ["3 or better", "threes or better"],
    "pair": ["any pair", "one pair", "2s or better", "2 of a kind"],
    "pair of 5s-10s": ["a pair of fives to tens"],
}  # fmt: skip
TYPED = [(typed, name) for name, others in SPELLINGS.items() for typed in (name, *others)]


@pytest.mark.parametrize(("typed", "name"), TYPED)
def test_a_line_is_read_however_it_is_typed(typed, name):
    assert name_of(pattern_named(typed)) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "unknown") for typed in (
            "", "4", "four", "aces", "2-4", "six aces", "four 1s", "four 11s", "three of a king",
            "four of aces", "three pair", "four aces and a 2", "three aces and kings",
            "three aces with kings", "four 2s-4s-6s",
            "four aces with", "four aces or", "flush with deuces", "natural wild royal", "nothing",
            "four 2s-4s with A 2 3 or 4", "four flush",
        )),
        ("four A-J", "range"),
        ("four 2s with A-K", "range"),
        *((typed, "kicker") for typed in ("five aces with 2", "four aces with ace", "four 7s with a kicker")),
    ],
)  # fmt: skip
def test_words_that_name_no_one_hand_are_refused(typed, cause):
    with pytest.raises(LineError) as refusal:
        pattern_named(typed)
    assert refusal.value.cause == cause


def test_the_released_names_are_their_lines_own():
    assert [name_of(pattern_named(name)) for name in COMMON_LINES] == list(COMMON_LINES)


def test_every_set_of_ranks_is_read_back_from_its_name_and_its_key():
    rng = random.Random(1)
    choices = ["".join(ranks) for size in range(1, 14) for ranks in combinations(RANKS, size)]
    for ranks in choices:
        count = rng.randint(2, 5)
        pattern = of_a_kind(count, ranks, rng.choice(["", rng.choice(choices)]) if count < 5 else "")
        assert pattern_named(name_of(pattern)) == pattern_named(hand_key(name_of(pattern))) == pattern


def slip(rng, word):
    place, letter = rng.randrange(len(word)), rng.choice(string.ascii_lowercase + string.digits)
    before, after = word[:place], word[place:]
    changes = [after[1:], letter + after, letter + after[1:], after[1::-1] + after[2:]]
    return before + rng.choice(changes)


def test_a_suggestion_is_never_another_hand():
    rng, suggested = random.Random(2), 0
    for _ in range(4000):
        typed, name = rng.choice(TYPED)
        words = typed.split()
        place = rng.randrange(len(words))
        if words[place].isalnum():
            words[place] = slip(rng, words[place])
            guess = mended(" ".join(words))
            assert guess in (None, pattern_named(name)), words
            suggested += guess is not None
    assert suggested > 400


@pytest.mark.parametrize("typed", ["four jcks", "fuor aces", "four 11s", "thre of a kind", "unnatural royal"])
def test_a_rank_or_a_count_is_never_guessed(typed):
    assert mended(typed) is None


@pytest.mark.parametrize(
    ("name", "wild", "cards", "positions"),
    [
        ("four Js-Ks with J-A", "none", "Qs Qh Qd Qc As", (0, 1, 2, 3, 4)),
        ("four Js-Ks with J-A", "none", "Qs Qh Qd Qc Ts", None),
        ("four queens with ace", "joker", "Qs Qh Qd Qc Jk", (0, 1, 2, 3, 4)),
        ("four queens with ace", "joker", "Qs Qh Qd 3c Jk", None),
        ("four Js-Ks with queen", "joker", "Qs Qh Qd Qc Jk", None),
        ("three aces with king", "none", "As 3h Ad Kc Ac", (0, 2, 3, 4)),
        ("three aces with king", "none", "As 3h Ad Qc Ac", None),
        ("9s or better", "none", "9s 3h 9d Qc Ac", (0, 2)),
        ("9s or better", "none", "8s 3h 8d Qc Ac", None),
    ],
)
def test_a_line_pays_just_the_hands_that_it_names(name, wild, cards, positions):
    table = pay_table("own", "Own", {name: 1}, wild)
    win = table.win(parse_cards(cards, table.deck))
    assert (win and win.positions) == positions
