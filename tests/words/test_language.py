"""Every word that a player reads can be translated."""

import pytest

from build.screenshots.profiles import season
from game.engine.actions import Action, Device, Press
from tests.words.made_up import CIRCLED, WIDE, escapes, speaking, tour_escapes
from tests.words.source import all_faults


@pytest.mark.stress
@pytest.mark.parametrize(
    ("size", "language", "other"),
    [("240x240", WIDE, CIRCLED), ("1280x720", CIRCLED, WIDE)],
)
def test_the_tour_shows_no_word_that_escaped_translation_or_a_change_of_language(play, size, language, other):
    player = play(size=size)
    season(player.context.profile)
    assert list(tour_escapes(player, language, other)) == []


@pytest.mark.slow
@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.PAD, Device.WHEEL, Device.MOUSE, Device.TOUCH])
def test_help_is_translated_to_its_end(play, device):
    player, before = play(size="1280x720"), None
    with speaking(WIDE):
        player.context.go.help()
        while (text := player.text) != before:
            assert escapes(player, WIDE) == set()
            before = text
            for _ in range(5):
                player.send(Press((Action.NEXT,), device))
    assert WIDE.gettext("bring it back.") in " ".join(text.split())


@pytest.mark.slow
def test_the_source_has_no_words_outside_the_translating_calls_and_translates_nothing_too_early():
    assert all_faults() == []
