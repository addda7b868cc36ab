"""Medals and prizes, as they are won and shown. `choose` uses the wheel alone."""

import datetime
import json
import subprocess
import sys

import pytest

from build.protocol import targets_of
from build.screenshots.moves import best_attack_moves
from build.screenshots.shelf import beat_hosts, open_shelf
from game.engine.scene import Pace
from game.rules.cards import parse_cards
from game.rules.deals import stacked
from game.rules.run.charms import CHARMS
from game.rules.run.ruleset import Held
from game.scenes.games.registry import open_store
from game.scenes.lobby.shelf.awards import medal_groups
from game.storage.attack import AttackRecord, AttackStatistics, BestScore
from game.storage.chain import SAVE
from game.storage.run import BestRun, RunStatistics
from game.ui.cardart import BACKS, SMALL, won_back
from game.ui.theme import CLOTHS, FELTS
from game.words.charms import charm_name, charm_sentence
from tests.scenes.checks import layout_faults
from tests.storage.support import FIRST

MEDALS = {medal.key: medal for _, group in medal_groups() for medal in group}


def won(profile):
    return {key for key, reached in profile.medals.progress.items() if reached >= MEDALS[key].goal}


def told(player):
    return [words for words in player.look()["text"] if "medal" in words.lower()]


def perfect_round(player):
    player.press("go")
    player.choose(*targets_of(best_attack_moves(player)))
    player.press("go")


@pytest.fixture
def royals(monkeypatch):
    """Every hand of Video Poker is dealt a royal flush, outside practice too."""
    royal = parse_cards("Th Jh Qh Kh Ah")
    monkeypatch.setattr("game.scenes.games.video.seat.entropy_deck", lambda deck: stacked(royal, deck))


def hold_all_and_draw(player):
    player.choose(*(f"card-{position}" for position in range(5)), "go")


# Winning


@pytest.mark.slow
def test_a_medal_is_saved_with_the_move_and_told_only_after_the_story(play, tmp_path):
    player = play("--play solitaire --deal 1")
    player.do("select " * 25)
    assert player.application.store.flush()
    assert json.loads((tmp_path / SAVE).read_bytes())["medals"]["progress"]["sprout"] == 1
    steps = 0
    while player.context.stack.top.motion.telling:
        assert not told(player)
        steps += 1
    player.wait(10)
    assert steps > 60 and told(player) == ["Medal: First Shoots"] and not list(layout_faults(player))
    assert player.context.stack.top.pace is Pace.STILL
    player.press("go")
    assert not player.game["over"] and not told(player)


def test_a_quick_player_has_time_to_read_of_a_medal(play):
    player = play("--play solitaire --deal 1")
    player.do("select " * 25 + "go")
    player.wait(1.5)
    player.press("select")
    assert told(player)
    player.wait(3)
    assert not told(player)


@pytest.mark.parametrize(
    ("arguments", "first"),
    [("--deal 1", "hint"), ("--deal 1", "select undo"), ("--cards 'Ah Ad'", "")],
    ids=["hint", "undo", "practice"],
)
def test_solitaire_with_help_or_in_practice_wins_nothing(play, arguments, first):
    player = play(f"--play solitaire {arguments}")
    player.do(first + " select" * 25)
    assert player.game["over"] and player.game["score"]
    assert player.context.profile.medals.progress == {}


@pytest.mark.slow
def test_three_perfect_rounds_win_their_medals_and_none_is_told_during_a_round(play):
    player = play("--play attack --mode any --deal 3")
    perfect_round(player)
    player.wait(0)
    assert won(player.context.profile) == {"gem", "feather", "stopwatch"}
    player.do("go go")
    for phase, press in (("playing", "menu"), ("paused", "back"), ("paused", "go")):
        player.wait(2)
        assert player.game["phase"] == phase and not told(player)
        player.press(press)
    player.choose(*targets_of(best_attack_moves(player)), "go")
    player.wait(15)
    assert told(player) == ["3 medals won"]
    player.press("go")
    perfect_round(player)
    player.wait(0)
    assert won(player.context.profile) == {"gem", "feather", "stopwatch", "shoe", "top-hat"}


@pytest.mark.slow
@pytest.mark.parametrize("why", ["untimed", "replayed", "practice"])
def test_attack_wins_nothing_when(play, why):
    profile = (player := play()).context.profile
    player.context.change_options(AttackRecord, timed=why != "untimed")
    profile.attack.played += [3] * (why == "replayed")
    player = play("--play attack --mode any --deal 3" + " --cards Ah" * (why == "practice"))
    for _ in range(3):
        perfect_round(player)
        player.press("go")
    assert player.context.profile.medals.progress == {}


@pytest.mark.slow
def test_an_attack_score_counts_though_assisted_games_fill_the_list(play):
    player = play("--play attack --mode any --deal 3")
    best = [BestScore("ABC", 2000, 1, datetime.date(2027, 1, 1), assisted=True)] * 10
    player.context.profile.attack.statistics["any"] = AttackStatistics(best=best)
    for _ in range(3):
        assert "shoe" not in won(player.context.profile)
        perfect_round(player)
        player.press("go")
    assert "shoe" in won(player.context.profile)


def test_a_royal_flush_wins_its_medals_and_they_outlive_a_reset(play, royals):
    player = play("--play video")
    player.press("go")
    hold_all_and_draw(player)
    assert not told(player)
    player.wait(10)
    assert told(player) == ["3 medals won"]
    player.context.profile.video.reset_statistics()
    medals = (profile := play().context.profile).medals
    assert won(profile) == {"cherries", "comet", "crown"} and medals.progress["target"] == 1


def test_a_hint_is_remembered_through_a_restart(play, royals):
    (player := play("--play video")).do("go hint")
    player.wait(0)
    hold_all_and_draw(player := play("--play video"))
    assert player.game["win"] and player.context.profile.medals.progress == {}


@pytest.mark.parametrize("arguments", ["--deal 1", "--mode corner"])
def test_video_poker_wins_nothing_in_practice_or_at_a_table_of_the_player(play, royals, tmp_path, arguments):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/corner.toml").write_text('title = "Corner"\n[pays]\n"royal flush" = 800\n')
    player = play(f"--play video {arguments}" + " --cards 'Th Jh Qh Kh Ah'" * ("deal" in arguments))
    player.press("go")
    hold_all_and_draw(player)
    assert player.game["win"] and player.context.profile.medals.progress == {}


# Keeping


def test_an_older_save_is_given_what_it_proves_before_anything_can_be_reset(play, tmp_path):
    data = json.loads(FIRST)
    american = data["solitaire"]["statistics"]["american"]
    american |= {"high": 200, "wins": 3}  # with help, for all that the save knows
    data["solitaire"]["statistics"]["english"] = {"high": 75, "high_unassisted": 75}
    data["video"]["total"]["hands"]["four 2s-4s with A-4"] = 1
    data["attack"]["statistics"]["slider"]["best"][0]["score"] = 410
    data["attack"]["statistics"]["slider"]["recent"] = [100] * 3  # perhaps copied from Show me
    (tmp_path / SAVE).write_text(json.dumps(data))
    (player := play()).look()
    assert won(profile := player.context.profile) == {
        "sprout",
        "teapot",
        "cherries",
        "clover",
        "shoe",
        "penguin",
    }
    assert (profile.medals.progress["baseball"], profile.medals.progress["rainbow"]) == (16, 2)


def test_two_copies_keep_the_medals_of_both(tmp_path):
    first, second = open_store(tmp_path), open_store(tmp_path)
    first.profile.medals.progress = {"kite": 500, "rocket": 510, "gem": 20}
    second.profile.medals.progress = {"kite": 90, "gem": 100, "crown": 1}
    for store in (first, second):
        store.close()
        assert store.take_notices() == []
    assert open_store(tmp_path).profile.medals.progress == {
        "kite": 500,
        "rocket": 510,
        "gem": 100,
        "crown": 1,
    }


@pytest.mark.slow
def test_the_title_screen_loads_nothing_of_the_medals_but_their_record(tmp_path):
    code = (
        "import sys, pathlib; from build.player import playing\n"
        "with playing(pathlib.Path(sys.argv[1])) as player:\n"
        "    player.look(); print(*(name for name in sys.modules if 'medal' in name))"
    )
    done = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["game.storage.medals"]


# The shelf


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "320x320", "800x480", "480x800", "1280x720"])
def test_the_wheel_comes_to_every_medal_and_prize_and_each_says_what_it_asks(play, size):
    open_shelf(player := play(size=size))
    player.context.profile.medals.progress = {key: medal.goal - 1 for key, medal in MEDALS.items()}
    beat_hosts(player, 4)
    open_shelf(player)
    for medal in MEDALS.values():
        words = " ".join(player.look()["text"])
        assert player.focus == f"medal-{medal.key}"
        assert str(medal.title) in words and str(medal.asks) in words
        assert (f"{medal.goal - 1} of {medal.goal}" if medal.goal > 1 else "Not yet") in words.replace(
            ",", ""
        )
        assert not list(layout_faults(player))
        player.press("next")
    player.choose("tab-prizes")
    for room in range(1, 7):
        assert player.focus == f"prize-{room}" and not list(layout_faults(player))
        player.press("next")
    player.press("select")
    assert player.scene == "circuit"


@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_every_charm_has_its_name_and_sentence_and_says_whether_it_has_won(play, size):
    player = play(size=size)
    player.context.profile.run.won_with = ["kite", "one that has gone"]
    player.choose("shelf", "tab-charms")
    assert "1 of 45 charms" in player.text
    for key in CHARMS:
        words = " ".join(player.look()["text"])
        assert player.focus == f"charm-{key}" and not list(layout_faults(player))
        assert charm_name(key) in words and charm_sentence(Held(key, 1)) in words
        assert ("You have won with it" if key == "kite" else "No win with it yet") in words
        player.press("next")


def test_the_best_run_of_each_level_is_shown(play):
    record = (player := play()).context.profile.run
    record.levels_won = 1
    best = BestRun(40, 10**12, dict.fromkeys([*CHARMS, "one that has gone"], 1), assisted=True)
    record.statistics["level-1"] = RunStatistics(wins=1, best=best)
    record.statistics["level-2"] = RunStatistics(best=BestRun(1, 900, {"kite": 1}))
    player.choose("shelf", "tab-runs")
    assert "1 of 5 levels won" in player.text
    for label, words in (
        ("Level 1, Won, assisted", "won 40 rooms"),
        ("Level 2, Not won yet", "won 1 room, and scored 900"),
        ("Level 3, Not won yet", "Win level 2 with no hint"),
    ):
        assert player.look()["label"] == label and words in " ".join(player.look()["text"])
        assert not list(layout_faults(player))
        player.press("next")


def test_a_new_medal_has_the_focus_and_is_new_only_once(play):
    player = play()
    player.context.profile.medals.progress["gem"] = 100
    open_shelf(player)
    assert player.look()["label"] == "Flawless, Just won" and "1 of 36 medals" in player.text
    open_shelf(player := play())
    player.turn_to("medal-gem")
    assert player.look()["label"] == "Flawless, Won"


def test_a_prize_is_used_and_put_away_from_the_shelf(play):
    context = (player := play()).context
    context.change_settings(background="wine", card_back="waves")
    beat_hosts(player, 2)
    open_shelf(player)
    player.choose("tab-prizes", "prize-1")
    assert (context.settings.background, context.settings.card_back) == ("wine", "waves")
    player.choose("prize-2")
    assert context.art.back(SMALL) is won_back("pond", SMALL)
    assert player.picture().get_at((0, 100))[:3] in (CLOTHS["pond"], context.preferences.theme.weave)
    player.choose("prize-2")
    assert (context.settings.background, context.settings.card_back) == ("wine", "waves")
    player.choose("prize-2")
    context = play().context
    assert (context.settings.background, context.settings.card_back) == (
        "pond",
        "pond",
    ) and not context.notices
    open_shelf(player := play())
    player.choose("tab-prizes", "prize-2")
    assert (player.context.settings.background, player.context.settings.card_back) == ("wine", "waves")


@pytest.mark.parametrize(("rooms", "prizes"), [((), []), ((5, 1), ["meadow", "palace"])])
def test_settings_offer_the_prizes_that_are_won_after_what_everyone_has(play, rooms, prizes):
    beat_hosts(player := play(), *rooms)
    player.choose("settings")
    for path, setting, usual in (
        (["background"], "background", FELTS),
        (["decks", "card-back"], "card_back", BACKS),
    ):
        player.choose(*path[:-1])
        offered = []
        while (value := getattr(player.context.settings, setting)) not in offered:
            offered.append(value)
            player.choose(path[-1])
        assert offered == [*usual, *prizes]
