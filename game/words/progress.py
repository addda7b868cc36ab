"""How far a player has come towards a goal: "3 of 10 holds"."""

from game.words import number, plural, tr


def points(done: int, goal: int) -> str:
    return plural("{done} of {count} point", "{done} of {count} points", goal, done=number(done))


def games(done: int, goal: int) -> str:
    return plural("{done} of {count} game", "{done} of {count} games", goal, done=done)


def lines(done: int, goal: int) -> str:
    return plural("{done} of {count} line", "{done} of {count} lines", goal, done=done)


def holds(done: int, goal: int) -> str:
    return plural("{done} of {count} hold", "{done} of {count} holds", goal, done=done)


def hands(done: int, goal: int) -> str:
    return plural("{done} of {count} hand", "{done} of {count} hands", goal, done=done)


def rounds(done: int, goal: int) -> str:
    return plural("{done} of {count} round", "{done} of {count} rounds", goal, done=done)


def puzzles(done: int, goal: int) -> str:
    return plural("{done} of {count} puzzle", "{done} of {count} puzzles", goal, done=done)


def finishes(done: int, goal: int) -> str:
    return plural("{done} of {count} finish", "{done} of {count} finishes", goal, done=done)


def exams(done: int, goal: int) -> str:
    return plural("{done} of {count} exam", "{done} of {count} exams", goal, done=done)


def matches(done: int, goal: int) -> str:
    return plural("{done} of {count} match", "{done} of {count} matches", goal, done=done)


def challenges(done: int, goal: int) -> str:
    return plural("{done} of {count} challenge", "{done} of {count} challenges", goal, done=done)


def hosts(done: int, goal: int) -> str:
    return plural("{done} of {count} host", "{done} of {count} hosts", goal, done=done)


def per_cent(done: int, goal: int) -> str:
    return tr("{done} of {goal} per cent", done=done, goal=goal)


def charms(done: int, goal: int) -> str:
    return plural("{done} of {count} charm", "{done} of {count} charms", goal, done=done)


def levels(done: int, goal: int) -> str:
    return plural("{done} of {count} level", "{done} of {count} levels", goal, done=done)
