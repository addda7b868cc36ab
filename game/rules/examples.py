"""An example of each poker hand."""

from game.rules.cards import parse_cards
from game.rules.hands import classify

_EXAMPLES = (
    "Ts Js Qs Ks As",
    "5h 6h 7h 8h 9h",
    "9c 9d 9h 9s 4d",
    "Kc Kd Kh 3s 3d",
    "2d 6d 9d Jd Ad",
    "4c 5d 6s 7h 8c",
    "7c 7d 7s Jh 2c",
    "Qh Qs 5c 5d Ah",
    "Jc Jh 3s 8d Kc",
)
EXAMPLE_HANDS = {classify(cards): cards for cards in map(parse_cards, _EXAMPLES)}
