"""What the rivals and the computer score on average, as measured in docs/figures.md."""

# By score table, and then by rival.
RIVAL_AVERAGES = {
    "classic": {1: 259, 2: 333, 3: 389, 4: 474, 5: 529, 6: 593},
    "american": {1: 54, 2: 78, 3: 87, 4: 97, 5: 106, 6: 124},
    "english": {1: 25, 2: 33, 3: 39, 4: 45, 5: 48, 6: 55},
}
COMPUTER_AVERAGES = {"waste": 158, "reserve": 158, "shuffle": 212}  # in the modes that no rival plays


def rival_passed(mode: str, score: int) -> int | None:
    """Return the strongest rival whose average is below this score."""
    return max((rival for rival, mean in RIVAL_AVERAGES.get(mode, {}).items() if mean < score), default=None)


def next_rival(mode: str, score: int) -> int | None:
    """Return the weakest rival whose average this score has not passed."""
    return min((rival for rival, mean in RIVAL_AVERAGES.get(mode, {}).items() if mean >= score), default=None)
