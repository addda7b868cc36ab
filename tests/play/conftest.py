import pytest

from game.rules.cards import parse_cards
from game.rules.deals import stacked


@pytest.fixture
def stack_deck(monkeypatch):
    """Real Video Poker, not practice, with these cards on top of every shuffle."""

    def stack(text):
        top = parse_cards(text)
        monkeypatch.setattr("game.scenes.games.video.seat.entropy_deck", lambda deck: stacked(top, deck))

    return stack
