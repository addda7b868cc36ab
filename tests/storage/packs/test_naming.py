"""Each deck here is a mapping from a file's name to the card that its picture shows, or None."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cues import Cue
from game.rules.cards import DECK, card_name
from game.storage.packs.naming import sound_meaning
from game.storage.packs.numbering import ORDERS, UNKNOWN_ORDER, next_question, orders_after
from game.storage.packs.whole_deck import read_deck
from game.storage.settings import DeckAnswer
from tests.storage.packs.files import write

TOP = Path("mine")
RANKS = "A23456789TJQK"
ALL = set(map(card_name, DECK))
PIPS = "2 3 4 5 6 7 8 9 10"
ENGLISH = "clubs diamonds hearts spades"
LETTERS = "c d h s"
WORDS = f"ace {PIPS} jack queen king"
SPANISH = "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey"
ITALIAN = "Asso Due Tre Quattro Cinque Sei Sette Otto Nove Dieci"
LABELS = f"A {PIPS} J Q K"


def span(first, last, digits=1):
    return " ".join(f"{number:0{digits}}" for number in range(first, last + 1))


def deck(scheme, ranks, suits, shows=RANKS):
    """`shows` has the true rank of each of `ranks`, or a dash for what is no card of ours."""
    cards = [
        (rank, suit, None if true == "-" else true + letter)
        for suit, letter in zip(suits.split(), "cdhs" * 3, strict=False)
        for rank, true in zip(ranks.split(), shows, strict=True)
    ]
    return {scheme.format(r=rank, s=suit, n=n): card for n, (rank, suit, card) in enumerate(cards, 1)}


def read(stems, top=TOP, answer=None):
    """Return the card of each name that is used, and the reasons why others are not."""
    paths = {top / f"{stem}.png": stem for stem in stems}
    meanings, *reasons = read_deck(top, list(paths), answer)
    return {paths[path]: meaning.key for path, meaning in meanings.items()}, list(filter(None, reasons))


def asked(names):
    """Read a deck for a player who answers by what each picture shows. Also count the questions."""
    keys, reasons = read(names)
    if not reasons:
        return keys, 0
    (doubt,) = reasons
    orders, count, rank = doubt.orders, 0, "any"
    while question := next_question(orders, doubt.pictures, confirm=rank is None):
        card = names[doubt.pictures[question.number][0].relative_to(TOP).with_suffix("").as_posix()]
        shows = card[0] if card else "N" if question.number in range(9, 13) else "-"
        rank = shows if shows in question[1:] else None
        orders, count = orders_after(orders, question, rank), count + 1
    return read(names, answer=DeckAnswer(doubt.names, [*orders, UNKNOWN_ORDER][0]))[0], count


def whole(names):
    return {stem: card for stem, card in names.items() if card}


ENGLISH_DECKS = [
    deck("{r}{s}", " ".join(RANKS), LETTERS),
    deck("{r}{s}", LABELS, LETTERS),
    deck("{s}{r}", LABELS, LETTERS),
    deck("{r}_of_{s}", WORDS, ENGLISH),
    deck("{r} of {s}2", WORDS, ENGLISH),
    deck("card{s}{r}", LABELS, ENGLISH.title()),
    deck("card_{s}_{r}", span(1, 13, 2), ENGLISH),
    deck("{s}_card_{r}", span(1, 13, 2), ENGLISH),
    deck("{r}{s}", span(1, 13, 2), LETTERS),
    deck("{s}{r}", span(1, 13), LETTERS),
    deck("English_pattern_{r}_of_{s}", WORDS, ENGLISH),
    deck("{r}{s}@2x", LABELS, LETTERS),
    deck("{r}-{s} (1)", LABELS, LETTERS),
]


def first_name(names):
    return next(iter(names))


@pytest.mark.parametrize("names", ENGLISH_DECKS, ids=first_name)
@pytest.mark.parametrize("case", [str, str.upper, str.lower, str.title])
@pytest.mark.slow
def test_the_usual_schemes_as_a_whole_and_one_picture_at_a_time(names, case):
    names = {case(stem): card for stem, card in names.items()}
    assert asked(names) == (names, any("13" in stem for stem in names))
    for stem, card in names.items():
        assert asked({stem: card}) == ({stem: card}, bool(re.search(r"(?<![\d(])(0?1|1[123])(?!\d)", stem)))


@pytest.mark.parametrize(
    "names",
    [
        deck("{r}_{s}", f"as {PIPS} valet dame roi", "trefle carreau coeur pique"),
        deck("{r} de {s}", f"As {PIPS} Valet Dame Roi", "trèfle carreau cœur pique"),
        deck("{s}/{r}", f"as {PIPS} valet dame roi", "trèfles carreaux coeurs piques"),
        deck("{s}-{r}", f"1 {PIPS} V D R", "trefle carreau coeur pique"),
        deck("{s}{r}", f"ass {PIPS} bube dame könig", "kreuz karo herz pik"),
        deck("{s}_{r}", f"A {PIPS} B D K", "Kreuz Karo Herz Pik"),
        deck("{r}_de_{s}", SPANISH, "tréboles diamantes corazones picas"),
        deck("{r}_di_{s}", f"asso {PIPS} fante donna re", "fiori quadri cuori picche"),
        deck("{r}_de_{s}", f"ás {PIPS} valete dama rei", "paus ouros copas espadas"),
        deck("{s}{r}", span(1, 13), "paus ouros copas espadas"),
        deck("{r}{s}", "A 2 3 4 5 6 7 8 9 0 J Q K", LETTERS),
        deck("{s}_{r}", span(2, 14), ENGLISH, "23456789TJQKA"),
        deck("{r}{s}", span(1, 14, 2), LETTERS, "A23456789TJ-QK") | {f"{n:02}z": None for n in range(1, 23)},
        deck("{s}{r}", span(1, 14, 2), "Wands Pents Cups Swords", "A23456789TJ-QK"),
        deck("{r}_{s}", f"as {PIPS} valet cavalier dame roi", "trefle carreau coeur pique", "A23456789TJ-QK"),
        deck("{s}_{r}", f"1 {PIPS} 11_jack 12_knight 13_queen 14_king", ENGLISH, "A23456789TJ-QK"),
        deck("{n}_{s}_{r}", span(1, 13), ENGLISH),
        deck("{n:02}_{r}{s}", LABELS, LETTERS),
        deck("{n}_{s}_{r}", span(2, 14), ENGLISH, "23456789TJQKA"),
        deck("deck2_{s}_{r}", span(1, 13), ENGLISH),
        deck("{s}_large_{r}", LABELS, ENGLISH),
        deck("Diamond_Back_{r}{s}", LABELS, LETTERS),
        deck("{r}{s} monster{n}", LABELS, LETTERS),
        deck("{r}_{s}_re", LABELS, ENGLISH),
        deck("{r}{s}", span(1, 13), LETTERS) | {"14h": None, "14s": None},
        deck("{s}{r}", span(1, 13), "bastoni denari coppe spade", "A23456789TJ-K"),
        deck("hearts/{r}{s}", LABELS, LETTERS),
        deck("{r}/{s}", WORDS.replace(PIPS, "two three four five six seven eight nine ten"), ENGLISH),
        deck("pips/{r}{s}", span(1, 10), LETTERS, RANKS[:10]) | deck("top/{r}{s}", "J Q K", LETTERS, "JQK"),
        deck("1F0{s}{r}", "1 2 3 4 5 6 7 8 9 A B C D E", "D C B A", "A23456789TJ-QK"),
        deck("{s}_{r}", "7 8 9 10 unter ober koenig daus", "eichel schellen herz laub", "789TJQKA"),
        deck("{r}{s}", "1 7 8 9 10 11 12 13", LETTERS, "A789TJQK"),
        deck("{r}_{s}", "as 2 3 4 5 6 7 sota caballo rey", "bastos oros copas espadas", "A234567J-K"),
        deck("{r}{s}", span(1, 13, 2), LETTERS) | deck("{s}{r}", span(1, 13, 2), "l shadow", "-" * 13),
    ],
    ids=first_name,
)  # fmt: skip
def test_every_card_of_these_is_read_rightly(names):
    assert read(names)[0].items() <= names.items()
    assert asked(names)[0] == whole(names)


FROM_TWO = "23456789TJQKA"


@pytest.mark.parametrize(
    ("names", "questions"),
    [
        (deck("{s}_{r}", span(1, 13), ENGLISH), 1),
        (deck("{s}_{r}", span(1, 13), ENGLISH, FROM_TWO), 1),
        (deck("{s}/{r}", span(1, 13), ENGLISH, FROM_TWO), 1),
        (deck("{r}{s}", span(1, 13, 2), "c", FROM_TWO), 1),
        (deck("{r}{s}", span(2, 13), LETTERS, FROM_TWO[1:]), 1),
        (deck("{s}_{r}", span(0, 12), ENGLISH), 1),
        (deck("{s}_{r}", span(0, 12), ENGLISH, FROM_TWO), 1),
        (deck("{s}_{r}", span(0, 13), ENGLISH, "-" + RANKS), 2),
        (deck("{s}_{r}", span(0, 13), ENGLISH, "A23456789TJ-QK"), 2),
        (deck("{s}_{r}", span(1, 14), ENGLISH, "A23456789TJ-QK"), 2),
        (deck("{s}_{r}", span(1, 14), ENGLISH, RANKS + "-"), 2),
        (deck("{s}_{r}", span(1, 14), ENGLISH, "-" + FROM_TWO), 2),
        (deck("{s}/{r}", span(1, 12), "bastos oros copas espadas", "A23456789J-K"), 1),
        (deck("{r}{s}", span(1, 12), LETTERS, "A23456789J-K"), 2),
        (deck("{s}{r}", span(1, 10), "bastoni denari coppe spade", "A234567J-K"), 1),
        (deck("{s}{r}", span(1, 10), "fiori quadri cuori picche", "A234567JQK"), 3),
        (deck("{s}_{r}", span(1, 8), ENGLISH, "789TJQKA"), 1),
        (deck("{s}_{r}", span(1, 9), ENGLISH, "A6789TJQK"), 2),
        # The folder settles these.
        (deck("{s}_{r}", f"ace {span(2, 13)}", ENGLISH), 0),
        (deck("{s}_{r}", f"{span(1, 12)} ace", ENGLISH, FROM_TWO), 0),
        (deck("{s}_{r}", f"{span(1, 12)} 13_king", ENGLISH), 0),
        (deck("{s}_{r}", f"{span(1, 11)} 12_king 13", ENGLISH, FROM_TWO), 0),
        (deck("{s}_{r}", f"{span(1, 10)} J Q K", ENGLISH), 0),
        (deck("{s}_{r}", f"{span(1, 9)} J Q K A", ENGLISH, FROM_TWO), 0),
        (deck("{s}_{r}", f"{span(0, 8)} J Q K A", ENGLISH, FROM_TWO), 0),
        (deck("{s}_{r}", span(2, 14), ENGLISH, FROM_TWO), 0),
        (deck("{s}{r}", span(1, 14), "Wands Pents Cups Swords", "A23456789TJ-QK"), 0),
        (deck("{r}{s}", "1 7 8 9 10 11 12 13", LETTERS, "A789TJQK"), 0),
        (deck("{r}{s}", PIPS, LETTERS, RANKS[1:10]), 0),
    ],
    ids=lambda value: value if isinstance(value, int) else "=".join(map(str, min(value.items()))),
)  # fmt: skip
def test_no_card_is_wrong_before_the_questions_and_all_are_right_after(names, questions):
    assert read(names)[0].items() <= names.items()
    assert asked(names) == (whole(names), questions)


@pytest.mark.parametrize("shows", ["KQJT98765432A", "3456789TJQKA2"])
def test_an_order_that_we_do_not_know_is_not_guessed_at(shows):
    assert asked(deck("{s}_{r}", span(1, 13), ENGLISH, shows)) == ({}, 1)


def test_an_answer_holds_only_for_the_names_that_it_was_given_for():
    names = deck("{s}_{r}", span(1, 13), ENGLISH, FROM_TWO)
    answer = DeckAnswer(read(names)[1][0].names, "two-first")
    assert read([*names, "back"], answer=answer)[0] == names | {"back": "back"}
    assert read(deck("{r}_{s}", span(1, 13), ENGLISH), answer=answer)[0] == {}


def test_each_order_has_a_rank_once_but_for_a_second_ace():
    for ranks in ORDERS.values():
        others = [rank for rank in ranks.values() if rank not in "A-"]
        assert len(others) == len(set(others))


@pytest.mark.parametrize(
    ("names", "used"),
    [
        (deck("{r}{s}", span(1, 9, 2), "a b c d", "-" * 9) | {"back01": None}, 0),
        (deck("{r}{s}", span(1, 9), "c d s", "-" * 9), 0),
        ({f"{letter}{number}": None for letter in "abcdefghilmnoprs" for number in (1, 2)}, 0),
        (deck("{r}{s}", span(1, 9), "m p s", "-" * 9), 0),
        (deck("{r}{s}", span(1, 4, 2), "a b c d e f g h i j k l", "-" * 4), 0),
        (deck("{r}{s}", span(1, 12, 2), LETTERS, "-" * 12), 0),
        (deck("{r}{s}", span(1, 16, 2), LETTERS, "-" * 16), 0),
        (deck("{s}_{r}", span(1, 9), "star moon heart diamond", "-" * 9), 0),
        (deck("{s}{r}", span(1, 10), "b d c s", "A234567J-K"), 0),
        (deck("{r}{s}", f"A {PIPS} V D R", "T K C P"), 0),
        (deck("{r}{s}", "A", "T K C P", "A"), 0),
        (deck("{r}{s}", LABELS, "t d c p"), 0),
        (deck("{s}{r}", "7 8 9 10 U O K A", "E S H G", "789TJQKA"), 0),
        (deck("{s}_{r}", span(0, 12), ENGLISH), 0),
        (deck("{s}_{r}", span(0, 12, 2), ENGLISH), 0),
        (deck("{r}{s}", span(0, 13), LETTERS, "A23456789TJ-QK"), 0),
        (deck("{s}_{n}", WORDS, ENGLISH, "23456789TJQKA"), 0),
        (deck("{s}_{r}", span(1, 8), ENGLISH, "789TJQKA"), 0),
        (deck("{r} de {s}", "1 2 3 4 5 6 7 10 11 12", "basto oro copa espada", "A234567J-K"), 28),
        (deck("{s}/{r}", span(1, 12), "bastos oros copas espadas", "A23456789J-K"), 36),
        (deck("{s}{r}", span(1, 10), "fiori quadri cuori picche", "A234567JQK"), 0),
        (deck("{n:02}_{r}_di_{s}", ITALIAN, "bastoni denari coppe spade", "A234567J-K"), 28),
        ({"12_copas": "Kh"}, 0),
        ({"1h": "Ah", "14h": "Kh"}, 0),
    ],
    ids=lambda value: value if isinstance(value, int) else first_name(value),
)  # fmt: skip
def test_what_could_mean_two_things_is_left_out_with_a_reason(names, used):
    keys, doubts = read(names)
    assert keys.items() <= names.items()
    assert (len(keys), len(doubts)) == (used, 1)


@pytest.mark.parametrize(
    "stems",
    [
        deck("{r}_{s}", f"as {PIPS} walet dama krol", "trefl dzwonek kier wino"),
        ["as_trefl", "as_dzwonek", "as_kier", "as_wino"],
        [f"{number * 2654435761 % 2**32:08x}" for number in range(1, 53)],
        ["Clubs-88x124", "Hearts 5x3", "coeurs", "copas", "red", "As_back"],
        ["Thumbs", "background", "cards", "cards2", "bottom01", "shadow13", "l01", "15s", "hearts", "ace"],
    ],
    ids=first_name,
)
def test_chance_makes_no_card(stems):
    assert read(stems)[0] == {}


def test_an_ace_that_is_there_twice_makes_no_tarot(tmp_path):
    names = deck("{s}{r}", span(1, 14), ENGLISH, RANKS + "A")
    for stem, card in names.items():
        write(tmp_path / f"{stem}.png", card.encode())
    assert read(names, tmp_path) == (names, [])


def test_a_renamed_picture_counts_among_bare_numbers():
    assert read(["As", *span(2, 52).split()]) == ({"As": "As"}, [])


@pytest.mark.parametrize(
    ("key", "stems"),
    [
        ("Jk", ["Jk", "JOKER", "red_joker", "cardJoker", "joker2", "1J", "01z", "comodín"]),
        ("back", ["back", "Back01", "cardBack_blue2", "red_back", "BACKSIDE", "2B", "dos", "Rückseite"]),
        ("Th", ["0H", "10♥", "ten-of-hearts", "heart_10", "🂺", "dix_de_coeur", "Hearts/10"]),
        ("As", ["spades_14", "AceOfSpades", "As - Copy", "Pik As", "spades/As"]),
    ],
)
def test_one_picture_is_enough(key, stems):
    assert [read([stem])[0] for stem in stems] == [{stem: key} for stem in stems]


def test_sounds_are_named_by_event():
    assert [sound_meaning(cue.upper()).key for cue in Cue] == list(Cue)
    assert {sound_meaning(stem).key for stem in ("big_win", "BigWin", "Big Win", "07 big-win")} == {"big-win"}
    assert sound_meaning("window") is None


@given(st.lists(st.text() | st.text("1049 aAsShHjJkK_♠of\udcff²٣"), max_size=6))
def test_any_names_mean_known_things_or_nothing(stems):
    assert set(read(stems)[0].values()) <= {"back", "Jk", *ALL}
    assert all(meaning.key in (*Cue, "music") for meaning in filter(None, map(sound_meaning, stems)))
