"""The words for ranks and suits in six languages, in lower case and without accents."""

from typing import NamedTuple

KNIGHT = "N"  # between the jack and the queen in tarot and Latin decks, and no card of ours
Rank = int | str  # a number as it is written, or one of A, J, Q, K and KNIGHT

_RANKS: dict[Rank, str] = {
    # English, French, German, Spanish, Italian, Portuguese
    "A": "ace as ass daus asso",
    2: "two deux zwei dos due dois",
    3: "three trois drei tres tre",
    4: "four quatre vier cuatro quattro quatro",
    5: "five cinq funf fuenf cinco cinque",
    6: "six sechs seis sei",
    7: "seven sept sieben siete sette sete",
    8: "eight huit acht ocho otto oito",
    9: "nine neuf neun nueve nove",
    10: "ten dix zehn diez dieci dez",
    "J": "jack knave page valet bube bauer unter jota sota fante valete",
    KNIGHT: "knight cavalier reiter ritter caballo cavallo cavaliere cavaleiro cavalo",
    "Q": "queen dame reine konigin koenigin ober reina dama donna regina rainha",
    "K": "king roi konig koenig rey re rei",
}
RANK_WORDS = {word: rank for rank, words in _RANKS.items() for word in words.split()}
ENGLISH_RANKS = {words.split()[0] for words in _RANKS.values()}
RANK_LETTERS: dict[str, Rank] = {"a": "A", "t": 10, "j": "J", "q": "Q", "k": "K"}


class Suit(NamedTuple):
    letter: str  # our letter for the suit
    courts: dict[str, str]  # the letters of the court cards in the word's language
    latin: bool  # of the Spanish and Italian decks, which number their court cards from 8 or 10


# Clubs, diamonds, hearts and spades; the letters for jack and queen and king; and whether it is Latin.
_SUITS = (
    ("club", "diamond", "heart", "spade", "jqk", False),
    ("acorn", "bell", "heart", "leaf leaves", "uok", False),
    ("wand baton", "coin pentacle pent", "cup", "sword", "jqk", True),
    ("trefle", "carreau carreaux", "coeur", "pique", "vdr", False),
    ("eichel eicheln", "schelle schellen", "herzen", "laub blatt gras", "uok", False),
    ("kreuz treff", "karo", "herz", "pik", "bdk", False),
    ("trebol treboles", "diamante", "corazon corazones", "pica", "jdr", False),
    ("fiori", "quadri", "cuori", "picche", "fdr", False),
    ("bastoni bastone", "denari danari denaro ori", "coppe coppa", "spadi", "fdr", True),
    ("basto", "oro", "", "", "sdr", True),
    ("paus", "ouro", "", "", "vdr", False),
    ("", "", "copa", "espada", "vdr", True),  # Portuguese as well as Spanish
)
SUIT_WORDS = {
    word + plural: Suit(letter, dict(zip(courts, "JQK", strict=True)), latin)
    for *suits, courts, latin in reversed(_SUITS)
    for letter, words in zip("cdhs", suits, strict=True)
    for word in words.split()
    for plural in ("", "s")
}

OF = ("of", "de", "di", "von")
CARD_WORDS = {"card", "cards", "carte", "cartes", "karte", "karten", "carta", "cartas"}
BLANK_WORDS = {"blank", "empty", "template", "vide", "leer", "vacia", "vuota", "vazia"}
JOKER_WORDS = ("joker", "jk", "comodin", "jolly", "coringa", "curinga")
BACK_WORDS = ("back", "backside", "verso", "ruckseite", "rueckseite", "dorso", "reverso", "retro")
