"""What each medal goes by, and what can be won to look at."""

from typing import get_args

import pytest

from game.rules.circuit import CHALLENGE_NUMBERS, challenges_in
from game.rules.hands import hand_key
from game.rules.paytables import COMMON_LINES
from game.scenes.games.registry import full_profile
from game.scenes.lobby.shelf.awards import award, medal_groups
from game.storage.circuit import Standing
from game.storage.settings import Background
from game.storage.solitaire import SavedSolitaire, SolitaireStatistics
from game.ui.cardart import BACKS, SIZES, CardArt, CardStyle
from game.ui.medals import LARGE_MEDAL, SMALL_MEDAL, medal_picture
from game.ui.theme import CLOTHS, FELTS, theme_for
from tests.support import pixels

MEDALS = [medal for _, group in medal_groups() for medal in group]


@pytest.fixture
def profile():
    return full_profile()()


def test_a_new_player_has_no_progress(profile):
    assert award(profile) == profile.medals.progress == {}


@pytest.mark.parametrize("side", [SMALL_MEDAL, LARGE_MEDAL])
@pytest.mark.parametrize("won", [True, False])
def test_each_medal_has_a_picture_of_its_own(side, won):
    assert len({pixels(medal_picture(medal.key, side, won=won)) for medal in MEDALS}) == len(MEDALS) == 36


@pytest.mark.parametrize("name", COMMON_LINES)
def test_each_pay_line_wins_the_medals_of_its_kind(profile, name):
    profile.video.made_unassisted = {"nothing": 9, hand_key(name): 1}
    marks = {"cherries": [""], "clover": ["four "], "jester": ["five "], "crown": ["royal"]}
    marks["comet"] = ["royal", "straight flush"]
    assert set(award(profile)) == {key for key, words in marks.items() if any(word in name for word in words)}


def test_progress_is_the_furthest_ever_and_a_medal_is_given_once(profile):
    for run, given, kept in ((7, [], 7), (0, [], 7), (10, ["target"], 10), (11, [], 10), (0, [], 10)):
        profile.video.best_holds = run
        assert (list(award(profile)), profile.medals.progress["target"]) == (given, kept)


def test_each_variation_counts_once_and_only_unassisted(profile):
    tallies = profile.solitaire.statistics
    for mode, high in (("waste", 300), ("reserve", 125), ("shuffle", 124)):
        tallies[mode] = SolitaireStatistics(high=400, high_unassisted=high)
    assert "juggler" not in award(profile) and profile.medals.progress["juggler"] == 2
    tallies["shuffle"].high_unassisted = 125
    assert "juggler" in award(profile)


@pytest.mark.parametrize(
    ("assisted", "lead", "medals"),
    [(False, 1, {"flower", "robot"}), (False, 0, {"flower"}), (True, 1, set())],
)
def test_the_last_grid_is_judged_by_its_lines_and_against_the_computer(profile, assisted, lead, medals):
    top = "2c 2d 7c 4s 3c 2h 2s 4c 3d 9c 7d 4d 7h 4h 9d 5c 5d 7s 6c 6d 3h 5h Tc 6h 6s"
    moves = tuple(f"place {cell}" for cell in range(25))
    saved = SavedSolitaire(mode="classic", deal=1, top=top, moves=moves, assisted=assisted)
    saved.computer = saved.restore().score - lead
    profile.solitaire.finished = saved
    assert set(award(profile)) == medals


def test_the_circuit_gives_its_medals_for_three_stars_and_for_the_hosts(profile):
    def give(numbers, stars):
        for number in numbers:
            profile.circuit.challenges[str(number)] = Standing(stars=stars)
        return set(award(profile))

    assert give(CHALLENGE_NUMBERS, 2) == {"castle"}
    assert give(challenges_in(2), 3) == {"star", "broom"}
    assert [profile.medals.progress[key] for key in ("jigsaw", "palette", "apple", "swords")] == [5, 2, 2, 1]
    assert give(CHALLENGE_NUMBERS, 3) == {"jigsaw", "palette", "apple", "swords", "laurel"}


def test_a_save_may_name_every_table():
    assert get_args(Background) == (*FELTS, *CLOTHS)


@pytest.mark.parametrize("size", SIZES)
def test_each_prize_is_a_back_of_its_own(size):
    backs = [CardArt(CardStyle(back=name)).back(size) for name in (*BACKS, *CLOTHS)]
    assert len(set(map(pixels, backs))) == len(backs) and {back.size for back in backs} == {size}


def contrast(*colours):
    """The ratio as WCAG 2 defines it."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour)
        )
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", CLOTHS)
@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_words_can_be_read_on_each_table(name, high_contrast, least):
    theme = theme_for(name, high_contrast)
    assert min(contrast(theme.text, ground) for ground in (theme.felt, theme.weave, theme.button)) >= least
    assert contrast(theme.dim, theme.panel) >= least
