"""Fresh hands for a line of a strategy card."""

from random import Random

from game.advice.video.card import StrategyCard
from game.advice.video.holds import analyse
from game.advice.video.shapes import Shape
from game.background.pacing import give_way
from game.rules.cards import SUITS, Card, make_card, rank_of, suit_of
from game.rules.paytables import PayTable
from game.rules.video import HAND_SIZE

_TRIES = 300


def fresh_hand(card: StrategyCard, line: int, random: Random) -> tuple[Card, ...]:
    """Return a deal that this line decides rightly, or failing that the line's example in other suits."""
    table, holds = card.table, card.holds(line)
    for _ in range(_TRIES):
        give_way()
        cards = _deal_with(table, random.choice(holds), random)
        if len(set(cards)) == HAND_SIZE and (choice := card.follow(cards)).line == line:
            rated = analyse(table, cards)
            if dict(rated)[choice.positions] == rated[0].ev:
                return cards
    suits = random.sample(range(len(SUITS)), len(SUITS))
    example = random.sample(card.lines[line].example, HAND_SIZE)
    return tuple(c if c in table.wild else make_card(rank_of(c), suits[suit_of(c)]) for c in example)


def _deal_with(table: PayTable, shape: Shape, random: Random) -> tuple[Card, ...]:
    """Return five random cards that include this hold. A card may come twice."""
    suit = random.randrange(len(SUITS))
    cards = random.sample(table.wild, shape.wilds)
    cards += (make_card(rank, suit if shape.suited else random.randrange(len(SUITS))) for rank in shape.ranks)
    others = [card for card in table.deck if card not in table.wild and card not in cards]
    cards += random.sample(others, HAND_SIZE - len(cards))
    random.shuffle(cards)
    return tuple(cards)
