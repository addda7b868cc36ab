"""The name and the sentence of each charm of Poker Run, and the words of its house rules and levels."""

from collections.abc import Callable

from game.rules.cards import rank_label
from game.rules.run import rooms
from game.rules.run.charms import CHARMS, Family
from game.rules.run.ruleset import Held
from game.words import Phrase, later, later_as, plural, tr

# Each sentence is given the charm's amount at the strength in question.
_CHARMS: dict[str, tuple[Phrase, Callable[[int], str]]] = {
    "lovebirds": (later("Lovebirds"), lambda n: tr("A pair scores {n} more.", n=n)),
    "boots": (later("Muddy Boots"), lambda n: tr("Two pair scores {n} more.", n=n)),
    "trident": (later("Trident"), lambda n: tr("Three of a kind scores {n} more.", n=n)),
    "ladder": (later("Ladder"), lambda n: tr("Straights score {n} more.", n=n)),
    "paint": (later("Paint Pot"), lambda n: tr("Flushes score ×{n}.", n=n)),
    "cottage": (later("Cottage"), lambda n: tr("A full house or four of a kind scores {n} more.", n=n)),
    "unicorn": (
        later("Unicorn"),
        lambda n: tr("A straight with four of a suit is a straight flush, worth {n} more.", n=n),
    ),
    "mop": (later("Mop"), lambda n: tr("A line with no hand at all scores {n}.", n=n)),
    "kite": (later("Kite"), lambda n: tr("The diagonals score ×{n}.", n=n)),
    "plough": (later("Plough"), lambda n: tr("Rows score {n}% more.", n=n)),
    "pillar": (later("Pillar"), lambda n: tr("Columns score {n}% more.", n=n)),
    "frame": (later("Gilt Frame"), lambda n: tr("The four lines round the edge score {n}% more.", n=n)),
    "flag": (later("Corner Flag"), lambda n: tr("A line with an ace in a corner scores ×{n}.", n=n)),
    "throne": (
        later("Throne"),
        lambda n: tr("Put J, Q or K in the centre, and its four lines score ×{n}.", n=n),
    ),
    "ruby": (later("Ruby"), lambda n: tr("A line of all red cards scores ×{n}.", n=n)),
    "raven": (later("Raven"), lambda n: tr("A line of all black cards scores ×{n}.", n=n)),
    "mouse": (later_as("animal", "Mouse"), lambda n: tr("A line of only 2s to 7s scores ×{n}.", n=n)),
    "horseshoe": (later("Horseshoe"), lambda n: tr("A line with a 7 in it scores ×{n}.", n=n)),
    "compass": (later("Compass"), lambda n: tr("A line with all four suits scores {n}% more.", n=n)),
    "goblet": (later("Goblet"), lambda n: tr("A hand scores {n} more for each J, Q and K in its line.", n=n)),
    "locket": (later("Locket"), lambda n: tr("A hand scores {n} more for each ♥ in its line.", n=n)),
    "clover": (later("Clover"), lambda n: tr("Four of a suit make a flush, worth {n} more.", n=n)),
    "scissors": (
        later("Scissors"),
        lambda n: tr("Four ranks in order make a straight, worth {n} more.", n=n),
    ),
    "rose": (later("Red Rose"), lambda n: tr("♥ and ♦ may mix in a flush, and flushes score {n} more.", n=n)),
    "ink": (later("Inkwell"), lambda n: tr("♠ and ♣ may mix in a flush, and flushes score {n} more.", n=n)),
    "carousel": (
        later("Carousel"),
        lambda n: tr("Straights may go round, as in Q K A 2 3, and score {n} more.", n=n),
    ),
    "frog": (later("Leapfrog"), lambda n: tr("Straights may skip one rank, and score {n} more.", n=n)),
    "mask": (
        later("Mask"),
        lambda n: tr("J, Q and K all match, and three that match score {n} more.", n=n),
    ),
    "duckling": (
        later("Ducklings"),
        lambda n: tr("2, 3 and 4 all match, and three that match score {n} more.", n=n),
    ),
    "tent": (later("Tent"), lambda n: tr("A line with the same rank at both ends scores ×{n}.", n=n)),
    "jester": (
        later("Jester"),
        lambda n: plural(
            "The first jack of a grid is wild.", "The first {count} jacks of a grid are wild.", n
        ),
    ),
    "sieve": (later("Sieve"), lambda n: tr("The deck has no cards below {rank}.", rank=rank_label(n))),
    "broom": (
        later("Broom"),
        lambda n: plural(
            "Throw {count} card away in each grid.", "Throw up to {count} cards away in each grid.", n
        ),
    ),
    "spyglass": (
        later("Spyglass"),
        lambda n: plural(
            "See the next card, and skip to it {count} time a grid.",
            "See the next card, and skip to it up to {count} times a grid.",
            n,
        ),
    ),
    "balloon": (
        later("Balloon"),
        lambda n: plural(
            "Trade your card for the next of its suit, going round, {count} time a grid.",
            "Trade your card for the next of its suit, going round, {count} times a grid.",
            n,
        ),
    ),
    "magnet": (
        later("Magnet"),
        lambda n: plural(
            "Trade your card for one of the rank last placed, {count} time a grid.",
            "Trade your card for one of the rank last placed, {count} times a grid.",
            n,
        ),
    ),
    "wand": (
        later("Wand"),
        lambda n: plural("Make one card wild in each grid.", "Make {count} cards wild in each grid.", n),
    ),
    "gloves": (
        later("White Gloves"),
        lambda n: plural(
            "When the grid is full, switch two cards {count} time.",
            "When the grid is full, switch two cards up to {count} times.",
            n,
        ),
    ),
    "snowball": (
        later("Snowball"),
        lambda n: tr("Each flush in this run adds {n} to later flushes.", n=n),
    ),
    "beanstalk": (
        later("Beanstalk"),
        lambda n: tr("Each straight in this run adds {n} to later straights.", n=n),
    ),
    "rabbit": (
        later("Rabbit"),
        lambda n: tr("Each pair or two pair in this run adds {n} to later ones.", n=n),
    ),
    "beehive": (
        later("Beehive"),
        lambda n: tr("Each hand with three of a rank in this run adds {n} to later ones.", n=n),
    ),
    "mushroom": (
        later("Mushroom"),
        lambda n: tr("Each line with no hand in this run adds {n}% to later lines.", n=n),
    ),
    "acorn": (
        later("Acorn"),
        lambda n: tr("Every line scores {n}% more for each room that you have won.", n=n),
    ),
    "album": (
        later("Album"),
        lambda n: tr("A line scores {n}% more for each kind of hand already on this grid.", n=n),
    ),
}

_FAMILIES = {
    Family.HAND: later_as("kind of charm", "Hand"),
    Family.PLACE: later_as("kind of charm", "Lines"),
    Family.BEND: later_as("kind of charm", "Bent rule"),
    Family.POWER: later_as("kind of charm", "Power"),
    Family.GROWTH: later_as("kind of charm", "Growth"),
}

_HOUSE_RULES = {
    "pairs-triple": later("A pair or two pair scores ×3."),
    "sets-double": later("Hands with three of a rank score ×2."),
    "flushes-triple": later("Flushes score ×3."),
    "no-diagonals": later("The diagonals score nothing."),
    "columns-half": later("Columns score half."),
    "no-pairs": later("A pair or two pair scores nothing."),
    "long-shots": later("Straights and flushes score ×2, other hands half."),
    "faces-wanted": later("A line with no J, Q or K scores half."),
    "spades-half": later("A line with a ♠ in it scores half."),
    "no-fives-or-tens": later("No 5s or 10s, so no plain straights."),
    "no-repeats": later("Repeating a kind of hand scores half."),
}


def charm_name(charm: str) -> str:
    return str(_CHARMS[charm][0])


def charm_title(held: Held) -> str:
    """Return a charm's name, with a star for each time that it has been made stronger."""
    return f"{charm_name(held.id)} {'★' * (held.strength - 1)}".strip()


def charm_sentence(held: Held) -> str:
    return _CHARMS[held.id][1](CHARMS[held.id].amount(held.strength))


def family_name(charm: str) -> str:
    return str(_FAMILIES[CHARMS[charm].family])


def rule_sentence(rule: str, level: int) -> str:
    if down := rooms.HOUSE_RULES[rule].effect.dealt_down:
        return _cards_down(down + rooms.level_effect(level).dealt_down)
    return str(_HOUSE_RULES[rule])


def _cards_down(count: int) -> str:
    return plural("{count} card is already down.", "{count} cards are already down.", count)


def level_sentence(level: int) -> str:
    """Return the rule that a level adds to those below it."""
    return (
        tr("Pass six rooms. A win with no hint opens the next level."),
        tr("Targets are {percent}% higher.", percent=rooms.LEVEL_2_PERCENT),
        tr("To make a charm stronger, beat the target by {percent}%.", percent=rooms.LEVEL_3_MARGIN),
        _cards_down(rooms.LEVEL_4_CARDS_DOWN),
        tr("Targets rise by a further {percent}% in each room.", percent=rooms.LEVEL_5_PERCENT),
    )[level - 1]
