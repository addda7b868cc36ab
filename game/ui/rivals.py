"""The six characters whom a player can meet in a Solitaire match: their names, faces and words."""

from typing import Literal, TypeAlias

import pygame
from msgspec import Struct

from game.ui.atlas import load_atlas
from game.words import Phrase, later, later_as

Mood: TypeAlias = Literal["calm", "glad", "glum"]
SMALL_PORTRAIT, LARGE_PORTRAIT = (33, 33), (51, 53)


class Rival(Struct, frozen=True):
    name: Phrase
    title: Phrase
    habit: Phrase  # how it plays: see advice/solitaire/rivals.py
    greeting: Phrase
    # What it says as a host of the Circuit: as its door opens, to three stars, and when first beaten.
    welcome: Phrase
    praise: Phrase
    concession: Phrase
    # What it says on taking the lead, on losing the lead, and on winning and losing the match.
    ahead: tuple[Phrase, ...]
    behind: tuple[Phrase, ...]
    won: tuple[Phrase, ...]
    lost: tuple[Phrase, ...]


RIVALS = {
    1: Rival(
        name=later_as("rival", "Pip"),
        # Translators: a young rabbit. Its remarks have its name as their context; a pun may be replaced.
        title=later("Pip the Page"),
        habit=later("Sees only pairs"),
        greeting=later_as("Pip", "I know what a pair is!"),
        welcome=later_as("Pip", "Hello! I'm Pip, and this is the Meadow!"),
        praise=later_as("Pip", "Wow! Teach me that!"),
        concession=later_as("Pip", "You beat me! Here, have my best cards. I only chewed one."),
        ahead=(
            later_as("Pip", "Two of them! Look!"),
            later_as("Pip", "Am I winning? I am!"),
            later_as("Pip", "Hop, hop, ahead!"),
        ),
        behind=(later_as("Pip", "Ooh, what was that one?"), later_as("Pip", "Wait for me!")),
        won=(later_as("Pip", "I won? Tell my mum!"), later_as("Pip", "Pairs! I told you so!")),
        lost=(later_as("Pip", "What's a straight?"), later_as("Pip", "Again! Again!")),
    ),
    2: Rival(
        name=later_as("rival", "Lily"),
        # Translators: a frog. Its remarks have its name as their context; a pun may be replaced.
        title=later("Lady Lily"),
        habit=later("Chases flushes"),
        greeting=later_as("Lily", "Everything must match, dear."),
        welcome=later_as("Lily", "I am Lily. Welcome to the Pond, dear. Do wipe your feet."),
        praise=later_as("Lily", "Simply exquisite, dear."),
        concession=later_as("Lily", "Oh, very well. Take these, dear. They do at least match."),
        ahead=(
            later_as("Lily", "It all goes so well together."),
            later_as("Lily", "A leap ahead, dear."),
            later_as("Lily", "Style tells."),
        ),
        behind=(later_as("Lily", "But those suits clash!"), later_as("Lily", "How very vulgar.")),
        won=(later_as("Lily", "Flushed with success!"), later_as("Lily", "Good taste wins, dear.")),
        lost=(later_as("Lily", "Mine was prettier."), later_as("Lily", "I may just croak.")),
    ),
    3: Rival(
        name=later_as("rival", "Brock"),
        # Translators: a badger. Its remarks have its name as their context; a pun may be replaced.
        title=later("Sir Brock"),
        habit=later("Forgets the diagonals"),
        greeting=later_as("Brock", "Rank and file, by the book."),
        welcome=later_as("Brock", "Sir Brock, at your service. The Fort is open. Fall in!"),
        praise=later_as("Brock", "Top marks, recruit!"),
        concession=later_as("Brock", "I yield! Take my colours, and carry them with honour."),
        ahead=(
            later_as("Brock", "Steady in the ranks!"),
            later_as("Brock", "The line holds."),
            later_as("Brock", "Forward, march!"),
        ),
        behind=(later_as("Brock", "Outflanked, by Jove!"), later_as("Brock", "Dig in, lads.")),
        won=(later_as("Brock", "Drill wins the day."), later_as("Brock", "A sound campaign.")),
        lost=(later_as("Brock", "Diagonals? Unsporting!"), later_as("Brock", "I yield. Well fought.")),
    ),
    4: Rival(
        name=later_as("rival", "Rusty"),
        # Translators: a fox. Its remarks have its name as their context; a pun may be replaced.
        title=later("Rusty the Rogue"),
        habit=later("Gambles on long draws"),
        greeting=later_as("Rusty", "Feeling lucky? I am."),
        welcome=later_as("Rusty", "The name's Rusty. Step into the Den, and try your luck."),
        praise=later_as("Rusty", "Ha! Nicely played."),
        concession=later_as("Rusty", "Outfoxed! Take my lucky deck. It's hardly marked at all."),
        ahead=(
            later_as("Rusty", "Never in doubt."),
            later_as("Rusty", "Catch me if you can."),
            later_as("Rusty", "Fortune likes a fox."),
        ),
        behind=(later_as("Rusty", "All part of the plan."), later_as("Rusty", "Just one more card...")),
        won=(later_as("Rusty", "Outfoxed, my friend."), later_as("Rusty", "The long shot lands!")),
        lost=(later_as("Rusty", "One card short. Again."), later_as("Rusty", "Sour grapes, anyway.")),
    ),
    5: Rival(
        name=later_as("rival", "Tabby"),
        # Translators: a cat. Its remarks have its name as their context; a pun may be replaced.
        title=later("Queen Tabby"),
        habit=later("Cashes in too soon"),
        greeting=later_as("Tabby", "Do not keep me waiting."),
        welcome=later_as("Tabby", "Queen Tabby will see you now. Welcome to the Palace."),
        praise=later_as("Tabby", "We are almost impressed."),
        concession=later_as("Tabby", "We let you win, of course. Take these, and tell no one."),
        ahead=(
            later_as("Tabby", "Mine. And that. Mine."),
            later_as("Tabby", "Purr-fectly timed."),
            later_as("Tabby", "Why wait? Pounce."),
        ),
        behind=(later_as("Tabby", "I meant to allow that."), later_as("Tabby", "My tail is twitching.")),
        won=(later_as("Tabby", "The cream, as ever."), later_as("Tabby", "You may go. I shall nap.")),
        lost=(later_as("Tabby", "We are not amused."), later_as("Tabby", "I have eight lives left.")),
    ),
    6: Rival(
        name=later_as("rival", "Orrin"),
        # Translators: an owl. Its remarks have its name as their context; a pun may be replaced.
        title=later("King Orrin"),
        habit=later("Counts every card"),
        greeting=later_as("Orrin", "Take your time. I shall."),
        welcome=later_as("Orrin", "I am Orrin. Come up to the Tower. I have been counting on you."),
        praise=later_as("Orrin", "Hoo! Not a card wasted."),
        concession=later_as("Orrin", "I counted every card, but I did not count on you. Well played."),
        ahead=(
            later_as("Orrin", "As the odds foretold."),
            later_as("Orrin", "Patience, and counting."),
            later_as("Orrin", "Hoo. Just so."),
        ),
        behind=(later_as("Orrin", "Hoo! Interesting."), later_as("Orrin", "The night is young.")),
        won=(later_as("Orrin", "A wise game. Come again."), later_as("Orrin", "Every card was counted.")),
        lost=(later_as("Orrin", "Who taught you? Who?"), later_as("Orrin", "The crown is yours.")),
    ),
}


def portrait(number: int, mood: Mood = "calm", *, large: bool = False) -> pygame.Surface:
    return load_atlas("rivals")[f"{number}-{mood}-{'large' if large else 'small'}"]
