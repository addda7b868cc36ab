"""What each of the sixty challenges is to be. A released challenge keeps its cards for ever."""

from random import Random
from typing import NamedTuple, TypeAlias

from build.circuit.exams import ExamPlan as Exam
from build.circuit.finishes import FinishPlan as Finish
from build.circuit.puzzles import PuzzlePlan as Puzzle
from game.rules.attack import ADJACENT, ANY, SLIDER
from game.rules.circuit.challenge import Challenge
from game.rules.hands import Hand

PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL = list(Hand)[1:]


class Match(NamedTuple):
    title: str
    teaching: str
    margin: int  # the lead for two stars; twice as much earns three

    def make(self, number: int, random: Random) -> Challenge:
        marks = (1, self.margin, 2 * self.margin)
        return Challenge(number, "match", "solitaire", "classic", self.title, self.teaching, marks=marks)


Plan: TypeAlias = Puzzle | Finish | Exam | Match


class RoomPlan(NamedTuple):
    name: str
    short_name: str
    idea: str
    challenges: tuple[Plan, ...]


_MEADOW = (
    Puzzle(
        "Odd one out",
        "Each row is a poker hand, and the Q♣ belongs with the other queens.",
        ANY, 1, (QUADS, HOUSE, HOUSE, HOUSE),
    ),
    Puzzle(
        "Full houses",
        "Three of one rank and two of another make a full house. Switch cards until every row is one.",
        ANY, 2, (HOUSE, HOUSE, HOUSE, HOUSE),
    ),
    Exam(
        "Keep what matches",
        "In Video Poker you hold some cards and get new ones for the rest. "
        "Hold only the pairs and threes of a kind.",
        "jacks",
        """high pair; three of a kind; two pair; high pair; low pair; full house; low pair;
        three of a kind; two pair > high pair; high pair > kicker""",
    ),
    Finish(
        "Look ahead",
        "Columns score too. Make four of a kind, and save the corner for the 8♥: a straight!",
        "american", 3, (QUADS, HOUSE),
    ),
    Puzzle(
        "All four",
        "Four of a kind scores 100, whatever the fifth card is. Make it in every row.",
        ANY, 2, (QUADS, QUADS, QUADS, QUADS),
    ),
    Exam(
        "Jacks or better",
        "Hold any pair: jacks or higher pays, and a lower one may grow. No pair? "
        "Hold each J, Q, K or A, or else nothing.",
        "jacks",
        """high pair; 1 high; 2 high; nothing; low pair; 1 high; low pair > 1 high; nothing; 2 high;
        low pair > 2 high""",
    ),
    Puzzle(
        "Count the ranks",
        "Two ranks are here four times. Gather those first, and make full houses of the rest.",
        ANY, 3, (HOUSE, QUADS, HOUSE, QUADS),
    ),
    Finish(
        "Corner to corner",
        "Now the diagonals score too. Look for a flush and a straight, 5-6-7-8-9.",
        "classic", 4, (HOUSE, TRIPS, QUADS),
    ),
    Puzzle(
        "Two at a time",
        "The best switch sends both cards home. Look for two rows that each hold what the other needs.",
        ANY, 3, (QUADS, HOUSE, QUADS, QUADS), tidy=False,
    ),
    Match(
        "Pip's match",
        "We get the same 25 cards. Fill a line to score it. Keep each rank in one line!",
        100,
    ),
)  # fmt: skip

_POND = (
    Puzzle(
        "Four suits",
        "Five cards of one suit are a flush, whatever their ranks. Give each suit a row.",
        ANY, 2, (FLUSH, FLUSH, FLUSH, FLUSH),
    ),
    Exam(
        "One card short",
        "Hold a flush, or four cards of one suit and hope for the fifth. "
        "Three low cards of a suit are too few.",
        "jacks",
        """flush; 4 flush; 4 flush > 2 high; flush > 4 flush; nothing; 4 flush;
        1 high > 3 flush; 4 flush > 1 high; flush; low pair > 3 flush""",
    ),
    Puzzle(
        "Next door",
        "A new rule: only neighbours can switch. Make four flushes again.",
        ADJACENT, 2, (FLUSH, FLUSH, FLUSH, FLUSH),
    ),
    Finish(
        "Follow suit",
        "Here a flush scores 20, and a pair only 2. Save each gap for the right suit.",
        "american", 4, (FLUSH, FLUSH, FLUSH),
    ),
    Puzzle(
        "Stepping stones",
        "A card may have to step sideways before it can go down. Three flushes and a full house.",
        ADJACENT, 3, (FLUSH, HOUSE, FLUSH, FLUSH),
    ),
    Exam(
        "Pair or flush?",
        "Four of one suit beat a pair of tens or lower. But a pair of jacks or higher already pays: "
        "keep that.",
        "jacks",
        """4 flush > low pair; high pair > 4 flush; 4 flush > low pair; low pair > 3 flush;
        high pair > 4 flush; two pair; 4 flush > low pair; flush; high pair > 4 flush;
        4 flush > low pair""",
    ),
    Puzzle(
        "Count the suits",
        "Three suits have enough cards for a flush. The cards left over make four of a kind.",
        ANY, 4, (FLUSH, FLUSH, QUADS, FLUSH),
    ),
    Finish(
        "Warp and weft",
        "Suits run one way and ranks the other. Find the gap where a card serves both.",
        "american", 5, (FLUSH, FLUSH, FLUSH, FLUSH), TWO_PAIR,
    ),
    Puzzle(
        "In full bloom",
        "Five in a run and in one suit, like 4-5-6-7-8, are a straight flush. Make one, and three flushes.",
        ADJACENT, 4, (FLUSH, STRAIGHT_FLUSH, FLUSH, FLUSH),
    ),
    Match(
        "Lily's match",
        "I adore flushes, dear, though here three of a kind scores more.",
        90,
    ),
)  # fmt: skip

_FORT = (
    Puzzle(
        "Fall in",
        "Five ranks in a run are a straight, in any suits and any order. Make two, and two fours of a kind.",
        ANY, 3, (STRAIGHT, QUADS, STRAIGHT, QUADS),
    ),
    Exam(
        "Both ends open",
        "Hold a straight, or four in a run like 5-6-7-8. "
        "With a gap in the middle, like 5-6-8-9, do not chase it.",
        "jacks",
        """straight; 4 open; 4 open > 1 high; nothing > 4 inside; straight > 4 open; 4 open;
        1 high > 4 inside; 4 open; nothing > 4 inside; straight""",
    ),
    Puzzle(
        "By the right",
        "An arrow slides its whole row or column round. One straight here is A-2-3-4-5: an ace can be low.",
        SLIDER, 2, (STRAIGHT, QUADS, STRAIGHT, HOUSE),
    ),
    Finish(
        "Close ranks",
        "Here a straight scores 120, more than a full house. 10-J-Q-K-A is one.",
        "classic", 4, (STRAIGHT, STRAIGHT), TWO_PAIR,
    ),
    Puzzle(
        "Form a column",
        "Sliding a row changes no hand. Line the strays up in a column, and slide it. Look for A-2-3-4-5.",
        SLIDER, 3, (STRAIGHT, STRAIGHT_FLUSH, STRAIGHT, HOUSE),
    ),
    Exam(
        "Pecking order",
        "Best first: a straight, a pair of jacks or higher, four of one suit, a lower pair, four in a run.",
        "jacks",
        """low pair > 4 open; high pair > 4 open; 4 open; 4 flush > 4 open; low pair > 4 inside;
        straight; low pair > 4 open; 4 flush > low pair; 4 open > 1 high; high pair > 4 open""",
    ),
    Puzzle(
        "Route march",
        "Make a straight flush and three straights. An ace can be low, A-2-3-4-5, or high, 10-J-Q-K-A.",
        ADJACENT, 4, (STRAIGHT, STRAIGHT, STRAIGHT_FLUSH, STRAIGHT),
    ),
    Finish(
        "Roll call",
        "Three lines can be straights, one of them A-2-3-4-5. What does each one lack?",
        "classic", 6, (STRAIGHT, STRAIGHT, STRAIGHT), TRIPS,
    ),
    Puzzle(
        "Grand parade",
        "Two straight flushes and two straights. A column may need sliding more than once.",
        SLIDER, 5, (STRAIGHT_FLUSH, STRAIGHT, STRAIGHT, STRAIGHT_FLUSH),
    ),
    Match(
        "Brock's match",
        "Rows and columns, by the book. You may have the diagonals!",
        80,
    ),
)  # fmt: skip

_DEN = (
    Puzzle(
        "The big one",
        "Ten to ace in one suit is a royal flush, worth 500. Gather it, then three full houses.",
        ANY, 4, (HOUSE, ROYAL, HOUSE, HOUSE),
    ),
    Exam(
        "Royal road",
        "Four cards of a royal flush beat any pair. Three beat all but a pair of jacks or higher. "
        "Two beat mixed high cards.",
        "jacks",
        """4 royal; 3 royal; 3 royal > low pair; 2 royal; high pair > 3 royal; 3 royal > 4 open;
        low pair > 2 royal; 2 royal > 3 high; 4 royal > high pair; 3 royal > 4 flush""",
    ),
    Finish(
        "Keep a seat",
        "A royal flush is on its way. Leave room for it, whatever else is offered.",
        "classic", 5, (ROYAL, HOUSE), TRIPS,
    ),
    Puzzle(
        "Sleight of hand",
        "A royal flush, two flushes and a full house are a few slides apart.",
        SLIDER, 4, (FLUSH, HOUSE, ROYAL, FLUSH),
    ),
    Puzzle(
        "Two in the bush",
        "Two straight flushes are hiding here. A full house and a flush are left over.",
        ADJACENT, 5, (STRAIGHT_FLUSH, HOUSE, FLUSH, STRAIGHT_FLUSH), tidy=False,
    ),
    Exam(
        "Worth a flutter?",
        "Four cards of a straight flush beat any pair. "
        "Three beat a single high card, but not a pair or four of one suit.",
        "jacks",
        """4 straight flush; 3 straight flush; 4 straight flush > low pair; low pair > 3 straight flush;
        3 straight flush > 1 high; 4 straight flush > high pair; 3 straight flush > nothing;
        high pair > 3 straight flush; 4 flush > 3 straight flush; 3 straight flush > 1 high""",
    ),
    Puzzle(
        "Double or quits",
        "Two royal flushes, and two more hands from the small cards. Choose their rows with care.",
        ANY, 6, (ROYAL, HOUSE, ROYAL, STRAIGHT), tidy=False,
    ),
    Finish(
        "Against the odds",
        "Two lines can be straight flushes, one of them A-2-3-4-5. Find their cards first.",
        "classic", 6, (STRAIGHT_FLUSH, STRAIGHT_FLUSH), TRIPS,
    ),
    Puzzle(
        "The great heist",
        "A royal flush, two straight flushes and four of a kind: 1100 points in seven switches.",
        ADJACENT, 7, (STRAIGHT_FLUSH, ROYAL, QUADS, STRAIGHT_FLUSH),
    ),
    Match(
        "Rusty's match",
        "I stake every line on a long shot. A dull soul would chase one or two.",
        60,
    ),
)  # fmt: skip

_PALACE = (
    Puzzle(
        "Let it go",
        "A good hand may be in the way of a better one. "
        "Break up the three of a kind to free a straight flush.",
        ANY, 5, (STRAIGHT_FLUSH, FLUSH, STRAIGHT, FLUSH), decoy=TRIPS,
    ),
    Exam(
        "Break a winner",
        "With four cards of a royal flush, give up a pair, a straight or a flush. "
        "Otherwise, keep a hand that pays.",
        "jacks",
        """4 royal > high pair; 4 royal > flush; flush > 4 straight flush; 4 royal > straight;
        straight > 4 straight flush; two pair > 3 royal; flush > 3 royal; 4 royal > flush;
        three of a kind > 3 royal; straight flush > 4 royal""",
    ),
    Finish(
        "Not so fast",
        "One of these cards can score 100 or more at once. It is worth more somewhere else.",
        "classic", 5, (QUADS, STRAIGHT), HOUSE,
    ),
    Puzzle(
        "Unpick the wool",
        "The straight must come apart. Aim for a royal, four of a kind, a full house and a flush.",
        ADJACENT, 6, (ROYAL, QUADS, FLUSH, HOUSE), decoy=STRAIGHT,
    ),
    Puzzle(
        "Worse before better",
        "The flush must go, and the score will fall before it rises. Aim for two straight flushes.",
        SLIDER, 6, (STRAIGHT_FLUSH, FLUSH, STRAIGHT_FLUSH, HOUSE), decoy=FLUSH,
    ),
    Exam(
        "Aces first",
        "On this machine four aces pay 160 or more. "
        "Break up two pair or a full house to hold aces, and only aces.",
        "double-double",
        """high pair > two pair; two pair > low pair; three of a kind > full house;
        full house > three of a kind; high pair > two pair; two pair > high pair;
        full house > three of a kind; three of a kind > full house; two pair > high pair;
        high pair > two pair""",
    ),
    Puzzle(
        "House clearance",
        "The full house is a trap. A royal and two straight flushes are to be had.",
        ANY, 7, (STRAIGHT_FLUSH, ROYAL, STRAIGHT_FLUSH, HOUSE), tidy=False, decoy=HOUSE,
    ),
    Finish(
        "The cream",
        "Pass up big points that are there for the taking. The best comes to those who wait.",
        "classic", 7, (STRAIGHT_FLUSH, QUADS, HOUSE), STRAIGHT,
    ),
    Puzzle(
        "Nine lives",
        "Give up the flush, and land on your feet with two royals and four of a kind.",
        ADJACENT, 8, (QUADS, ROYAL, FLUSH, ROYAL), tidy=False, decoy=FLUSH,
    ),
    Match(
        "Tabby's match",
        "I close a line as soon as it pays. Wait for better, if you dare.",
        50,
    ),
)  # fmt: skip

_TOWER = (
    Puzzle(
        "Take stock",
        "No card is spare. Count ranks and suits, and work out four hands that add up to the goal.",
        ANY, 7, (STRAIGHT_FLUSH, HOUSE, FLUSH, STRAIGHT), tidy=False,
    ),
    Exam(
        "Count the deuces",
        "A two stands for any card: always hold it. "
        "Add cards that match, or nearly make a straight flush, but no lone high card.",
        "deuces",
        """1 wild; three of a kind; 2 wild; low pair; 4 royal; 3 wild; nothing; 4 straight flush;
        1 wild > 4 flush; 2 wild > 4 flush""",
    ),
    Finish(
        "Small change",
        "Here a pair scores 1 and a straight 12, so every pair counts.",
        "english", 7, (STRAIGHT, HOUSE, TRIPS), TRIPS,
    ),
    Puzzle(
        "Clockwork",
        "Four of a kind twice, and two full houses. Count how many rows each stray card must go down.",
        SLIDER, 8, (QUADS, HOUSE, HOUSE, QUADS),
    ),
    Puzzle(
        "Star chart",
        "A royal, four of a kind, a full house and a flush. Make each switch help both cards.",
        ADJACENT, 9, (HOUSE, FLUSH, ROYAL, QUADS), tidy=False,
    ),
    Exam(
        "The king's paper",
        "Ten hands on all that you have learned. Before you hold, count the cards that would help you.",
        "jacks",
        """3 royal > low pair; low pair > 4 open; high pair > 3 royal; 4 flush > low pair;
        2 royal > 3 high; 4 straight flush > high pair; straight > 4 straight flush;
        3 straight flush > 2 high; low pair > 2 royal; 3 royal > 4 flush""",
    ),
    Puzzle(
        "The orrery",
        "Four straight flushes, and ten slides to bring them round.",
        SLIDER, 10, (STRAIGHT_FLUSH, STRAIGHT_FLUSH, STRAIGHT_FLUSH, STRAIGHT_FLUSH),
    ),
    Finish(
        "One in 40,320",
        "Eight cards can go down in 40,320 ways, and one of them is the best.",
        "classic", 8, (ROYAL, QUADS, STRAIGHT, HOUSE), TRIPS,
    ),
    Puzzle(
        "The crown jewels",
        "Four royal flushes: the highest score there is. Which suit should have which row?",
        ADJACENT, 10, (ROYAL, ROYAL, ROYAL, ROYAL), tidy=False,
    ),
    Match(
        "Orrin's match",
        "I count every card. Beat me, and the crown is yours.",
        40,
    ),
)  # fmt: skip

ROOMS = (
    RoomPlan("The Meadow", "Meadow", "Cards that match", _MEADOW),
    RoomPlan("The Pond", "Pond", "Suits and flushes", _POND),
    RoomPlan("The Fort", "Fort", "Runs and straights", _FORT),
    RoomPlan("The Den", "Den", "Long shots", _DEN),
    RoomPlan("The Palace", "Palace", "Giving up a good hand", _PALACE),
    RoomPlan("The Tower", "Tower", "Counting every card", _TOWER),
)
