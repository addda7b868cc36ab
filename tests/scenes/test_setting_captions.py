import pytest

from game.scenes.lobby.settings import captions
from game.storage.packs import BUILT_IN_SOUND_SETS
from game.ui.cardart import BACKS, BUILT_IN_DECKS
from game.ui.motion import TEMPOS
from game.ui.theme import CLOTHS, FELTS


@pytest.mark.parametrize(
    ("named", "values"),
    [
        (captions.felts, FELTS),
        (captions.prizes, CLOTHS),
        (captions.backs, BACKS),
        (captions.decks, BUILT_IN_DECKS),
        (captions.sound_sets, BUILT_IN_SOUND_SETS),
        (captions.speeds, TEMPOS),
    ],
)
def test_every_built_in_choice_has_a_caption_in_its_order(named, values):
    assert list(named()) == list(values)
