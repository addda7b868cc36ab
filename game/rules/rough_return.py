"""A pay table's return, guessed in milliseconds from how often each hand comes in a usual game."""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.rules.cards import RANKS
from game.rules.patterns import Ranks
from game.rules.paytables import PayTable

# The final hands of best play in Jacks or Better, Deuces Wild and Joker Poker, as shares of all hands.
# A hand is written as its natural cards, with "s" if they are suited. X and k stand for each rank in turn,
# and y, z and w for other ranks. Pairs are put at 0.03 a rank, and the ranks that the game pays for get more.
_SHARES = {
    "none": {
        "TJQKAs": 0.0000248, "56789s": 0.000109, "XXXXk": 0.002363, "XXXyy": 0.011512, "3579Js": 0.011015,
        "56789": 0.011229, "XXXyz": 0.074449, "XXyyz": 0.129279, "XXyzw": 0.39,
        "JJ357": 0.0236, "QQ357": 0.0236, "KK357": 0.0236, "AA357": 0.0236,
    },
    "deuces": {
        "TJQKAs": 0.0000221, "X": 0.000204, "TJQKs": 0.001796, "XXX": 0.003202, "5678s": 0.00412,
        "XXXk": 0.064938, "XXyy": 0.021229, "3579Js": 0.016784, "56789": 0.05607, "XXXyz": 0.28469,
        "XXyzw": 0.33,
    },
    "joker": {
        "TJQKAs": 0.0000242, "XXXX": 0.0000933, "TJQKs": 0.000104, "56789s": 0.000575, "XXXXk": 0.008556,
        "XXXyy": 0.015679, "3579Js": 0.015577, "56789": 0.016595, "XXXyz": 0.133936, "XXyyz": 0.110874,
        "XXyzw": 0.39, "KK357": 0.041, "AA357": 0.041,
    },
}  # fmt: skip


@lru_cache(maxsize=32)
def rough_return(table: PayTable) -> float:
    """Return, in per cent, about what a table pays back if it is played as the usual game is."""
    wins = ((table.line_for(ranks, suited), share) for ranks, suited, share in _hands(table.wild_name))
    return 100 * sum(line.pay * share for line, share in wins if line)


@cache
def _hands(wild: str) -> list[tuple[Ranks, bool, float]]:
    naturals = RANKS[1:] if wild == "deuces" else RANKS
    hands = []
    for hand, share in _SHARES[wild].items():
        examples = list(_examples(hand.removesuffix("s"), naturals))
        hands += [(ranks, hand.endswith("s"), share / len(examples)) for ranks in examples]
    return hands


def _examples(hand: str, naturals: str) -> Iterator[Ranks]:
    for place, rank in enumerate(naturals if "X" in hand else "X"):
        others = naturals[place + 1 :] + naturals[:place]
        for kicker in others if "k" in hand else "k":
            letters = hand.translate(str.maketrans("Xkyzw", rank + kicker + others[-3:]))
            yield tuple(sorted(map(RANKS.index, letters)))
