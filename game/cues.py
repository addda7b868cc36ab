"""The events that make a sound. A sound set has one file for each, named by its value."""

from enum import StrEnum


class Cue(StrEnum):
    description: str

    def __new__(cls, value: str, description: str = "") -> "Cue":
        cue = str.__new__(cls, value)
        cue._value_ = value
        cue.description = description
        return cue

    MOVE = "move", "The focus moves"
    SELECT = "select", "A button or menu item is chosen"
    BACK = "back", "A screen is left or a choice is cancelled"
    DENY = "deny", "Something cannot be done"
    DEAL = "deal", "Cards are dealt or drawn"
    PLACE = "place", "A card is put on the grid"
    UNDO = "undo", "A move is taken back"
    HOLD = "hold", "A card is held or picked up"
    RELEASE = "release", "A card is let go"
    SWITCH = "switch", "Two cards change places"
    SLIDE = "slide", "A row or column slides"
    BET = "bet", "The bet changes"
    HINT = "hint", "Advice is shown"
    START = "start", "A game or round begins"
    PAUSE = "pause", "Play is paused"
    TICK = "tick", "One of the last ten seconds passes"
    TIME_UP = "time-up", "The clock runs out"
    LOSE = "lose", "A hand pays nothing"
    PUSH = "push", "A hand returns the bet"
    WIN = "win", "A hand wins"
    BIG_WIN = "big-win", "A strong hand wins"
    JACKPOT = "jackpot", "One of the very best hands wins"
    RECORD = "record", "A best score is set"
    BROKE = "broke", "The cash runs out"
    FLIP = "flip", "A card turns face up"
    STAR = "star", "A star is stamped"
    COINS = "coins", "Coins fall"
    TALLY_1 = "tally-1"
    TALLY_2 = "tally-2"
    TALLY_3 = "tally-3"
    TALLY_4 = "tally-4"
    TALLY_5 = "tally-5"
    TALLY_6 = "tally-6"
    TALLY_7 = "tally-7"
    TALLY_8 = "tally-8"


TALLY = tuple(Cue(f"tally-{step}") for step in range(1, 9))  # the rising notes of a score being counted

# A player's set need not have these: another of its own sounds stands in, so that it is not mixed with ours.
STAND_INS = {Cue.FLIP: Cue.PLACE, Cue.STAR: Cue.HOLD, Cue.COINS: Cue.BET} | dict.fromkeys(TALLY, Cue.TICK)
