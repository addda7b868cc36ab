"""The six characters whom a player can meet in a Solitaire match: their names, faces and words."""

from typing import Literal, TypeAlias

import pygame
from msgspec import Struct

from game.ui.atlas import load_atlas

Mood: TypeAlias = Literal["calm", "glad", "glum"]
SMALL_PORTRAIT, LARGE_PORTRAIT = (33, 33), (51, 53)


class Rival(Struct, frozen=True):
    name: str
    title: str
    habit: str  # how it plays: see advice/solitaire/rivals.py
    average: int  # in classic, roughly
    greeting: str
    # What it says on taking the lead, on losing the lead, and on winning and losing the match.
    ahead: tuple[str, ...]
    behind: tuple[str, ...]
    won: tuple[str, ...]
    lost: tuple[str, ...]


RIVALS = {
    1: Rival(
        "Pip", "Pip the Page", "Sees only pairs", 250, "I know what a pair is!",
        ("Two of them! Look!", "Am I winning? I am!", "Hop, hop, ahead!"),
        ("Ooh, what was that one?", "Wait for me!"),
        ("I won? Tell my mum!", "Pairs! I told you so!"),
        ("What's a straight?", "Again! Again!"),
    ),
    2: Rival(
        "Lily", "Lady Lily", "Chases flushes", 330, "Everything must match, dear.",
        ("It all goes so well together.", "A leap ahead, dear.", "Style tells."),
        ("But those suits clash!", "How very vulgar."),
        ("Flushed with success!", "Good taste wins, dear."),
        ("Mine was prettier.", "I may just croak."),
    ),
    3: Rival(
        "Brock", "Sir Brock", "Forgets the diagonals", 400, "Rank and file, by the book.",
        ("Steady in the ranks!", "The line holds.", "Forward, march!"),
        ("Outflanked, by Jove!", "Dig in, lads."),
        ("Drill wins the day.", "A sound campaign."),
        ("Diagonals? Unsporting!", "I yield. Well fought."),
    ),
    4: Rival(
        "Rusty", "Rusty the Rogue", "Gambles on long draws", 470, "Feeling lucky? I am.",
        ("Never in doubt.", "Catch me if you can.", "Fortune likes a fox."),
        ("All part of the plan.", "Just one more card..."),
        ("Outfoxed, my friend.", "The long shot lands!"),
        ("One card short. Again.", "Sour grapes, anyway."),
    ),
    5: Rival(
        "Tabby", "Queen Tabby", "Cashes in too soon", 535, "Do not keep me waiting.",
        ("Mine. And that. Mine.", "Purr-fectly timed.", "Why wait? Pounce."),
        ("I meant to allow that.", "My tail is twitching."),
        ("The cream, as ever.", "You may go. I shall nap."),
        ("We are not amused.", "I have eight lives left."),
    ),
    6: Rival(
        "Orrin", "King Orrin", "Counts every card", 595, "Take your time. I shall.",
        ("As the odds foretold.", "Patience, and counting.", "Hoo. Just so."),
        ("Hoo! Interesting.", "The night is young."),
        ("A wise game. Come again.", "Every card was counted."),
        ("Who taught you? Who?", "The crown is yours."),
    ),
}  # fmt: skip


def portrait(number: int, mood: Mood = "calm", *, large: bool = False) -> pygame.Surface:
    return load_atlas("rivals")[f"{number}-{mood}-{'large' if large else 'small'}"]
