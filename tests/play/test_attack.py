"""Poker Attack as it is played. `choose` uses the wheel alone."""

import math

import pytest

from build.protocol import targets_of
from build.screenshots.moves import FOUR_ROYALS
from build.stress.restarts import stored_profile
from build.stress.running import Running
from game.advice.attack import solve
from game.rules.attack import MODES
from game.rules.cards import parse_cards
from game.storage.document import profile_of, snapshot
from tests.support import eventually


def play_best_round(player, level):
    player.choose("go")
    solution = solve(level, parse_cards(" ".join(player.game["grid"])))
    player.choose(*targets_of(solution.moves))
    assert player.game["switches"] == len(solution.moves)
    player.choose("go")
    return solution.score


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_a_whole_game_by_wheel_enters_the_best_scores(play, mode):
    player, total = play(f"--play attack --mode {mode} --deal 3"), 0
    for number, level in enumerate(MODES[mode].levels, 1):
        game = player.game
        assert (game["round"], game["grid"], game["seconds_left"]) == (number, [None] * 20, level.seconds)
        total += (score := play_best_round(player, level))
        assert player.game["score"] == total
        player.wait(10)
        assert f"You made {score}, best possible {score}" in player.text
        player.choose("go")
    player.choose("key-Z", "key-E", "key-D", "go")
    assert player.game["phase"] == "over" and "ZED" in player.look()["text"]
    tally = play().context.profile.attack.statistics[mode]
    assert [(entry.initials, entry.score) for entry in tally.best] == [("ZED", total)]
    assert (tally.games, tally.rounds, tally.stars, tally.recent) == (1, 3, 9, [100] * 3)


def test_choosing_a_card_again_lets_it_go_and_a_far_one_takes_the_selection(play):
    player = play(f"--play attack --mode adjacent --cards '{FOUR_ROYALS}'")
    player.choose("go", "cell-4", "cell-4")
    assert player.game["selected"] is None
    player.choose("cell-4")
    player.tap("cell-5")
    assert (player.game["selected"], player.game["switches"]) == (5, 0)
    player.wait(1)
    assert player.look()["text"].count("500") == 4
    player.choose("cell-0")
    player.wait(1)
    assert player.game["grid"][:6:5] == ["Td", "Tc"] and player.look()["text"].count("500") == 2
    assert player.game["score"] == 0


@pytest.mark.parametrize("way", ["pause", "menu"])
def test_a_pause_hides_the_cards_and_costs_no_time(play, way):
    player = play("--play attack --deal 3")
    player.press("go")
    player.wait(10)
    player.choose(way)
    paused = player.game
    player.wait(600)
    assert player.game == paused and (paused["phase"], paused["grid"]) == ("paused", [None] * 20)
    assert paused["seconds_left"] == pytest.approx(80, abs=0.5)
    player.press("select")
    assert player.game["phase"] == "playing" and player.focus == "cell-0"


def test_a_round_comes_back_paused_with_its_moves_and_its_time(play):
    player = play("--play attack --mode slider --deal 3")
    player.choose("go", "row-1", "column-2")
    player.wait(30.5)
    before = player.game
    player = play("--play attack")
    assert (player.game["phase"], player.game["seconds_left"]) == ("paused", before["seconds_left"])
    player.press("go")
    assert (player.game["grid"], player.game["switches"]) == (before["grid"], 2)


def test_the_clock_ticks_saves_every_few_seconds_and_ends_the_round(play, monkeypatch):
    player = play("--play attack --deal 3")
    player.press("go")
    cues, saves = [], []
    monkeypatch.setattr(player.application.speaker, "play", cues.append)
    monkeypatch.setattr(player.application.store, "save", lambda: saves.append(1))
    player.wait(89.9)
    assert player.game["phase"] == "playing" and "best" not in player.text
    player.wait(0.1)
    assert (player.game["phase"], player.game["seconds_left"]) == ("round-over", 0)
    assert cues == ["tick"] * 10 + ["time-up"] and 20 < len(saves) < 60


@pytest.mark.slow
def test_show_me_plays_to_the_best_score_and_changes_nothing(play):
    player = play("--play attack --mode slider --deal 3")
    player.do("go hint")
    assert player.scene == "attack"
    player.press("go")
    before = player.game
    player.choose("show")
    player.wait(60)
    assert f"Best possible: {before['best']}," in player.text
    player.press("select")
    assert (player.scene, player.game) == ("attack", before)


def test_untimed_practice_keeps_out_of_the_lists(play):
    player = play("--play attack --deal 3")
    player.choose("menu", "settings", "play", "timed", "back", "back", "resume", "go")
    player.wait(1000)
    assert (player.game["phase"], player.game["seconds_left"]) == ("playing", None)
    player.do("go go go go go go go")
    assert player.game["phase"] == "over" and player.game["score"] > 0
    assert not player.context.profile.attack.statistics


def test_the_level_setting_never_throws_a_game_away(play):
    player = play("--play attack")
    player.choose("menu", "settings", "level", "back", "resume")
    assert player.game["mode"] == "adjacent"
    player.choose("go", "menu", "settings", "level", "back", "resume")
    assert (player.game["mode"], player.game["phase"]) == ("adjacent", "playing")
    player.choose("menu", "new")
    assert player.game["mode"] == "slider"
    assert play("--play attack --mode adjacent").game["phase"] == "paused"


@pytest.mark.parametrize(("size", "shown"), [("240x240", False), ("240x320", True), ("1280x720", True)])
def test_spare_room_shows_the_hands_made_once_there_are_any(play, size, shown):
    player = play("--play attack", size)
    assert "HANDS MADE" not in player.text
    player.do("go go go")
    assert ("HANDS MADE" in player.text) == shown


def test_the_wheel_comes_to_a_picked_cards_neighbours_first(play):
    player = play("--play attack --mode adjacent")
    player.choose("go", "cell-7")
    stops = []
    for turn in ("next", "next", "prev", "prev", "prev", "prev"):
        player.press(turn)
        stops.append(int(player.focus[5:]))
    assert stops == [8, 12, 8, 7, 6, 2]


def test_a_reset_before_signing_leaves_a_sound_save(play, tmp_path):
    player = play("--play attack --deal 3")
    player.do("go " * 8)
    player.choose("menu", "settings", "reset", "reset-attack", "yes")
    assert not play().context.notices and not list(tmp_path.glob("*damaged*"))


def test_the_saved_clock_is_never_behind_the_real_one_and_a_pause_corrects_it(play):
    player = play("--play attack --deal 3")
    player.press("go")
    screen = player.context.stack.top
    for _ in range(300):
        player.wait(1 / 60)
        assert 15 <= screen.dealer.saved.rounds[0].steps - screen.game.round.steps_used <= 135
    left = player.game["seconds_left"]
    assert play("--play attack").game["seconds_left"] == left


def test_the_steps_that_may_be_taken_late_end_at_each_new_second_and_each_save(play):
    player = play("--play attack --deal 3")
    player.press("go")
    player.wait(2.3)
    screen = player.context.stack.top

    def shown_and_saved():
        return math.ceil(screen.game.round.steps_left / 60), screen.dealer.saved.rounds[0].steps

    for _ in range(8):
        before = shown_and_saved()
        for _ in range(screen.steps_to_spare):
            screen.step()
        assert shown_and_saved() == before
        screen.step()
        assert shown_and_saved() != before


def test_a_save_in_the_last_second_of_a_round_loads(play):
    player = play("--play attack --deal 3")
    player.press("go")
    player.wait(89.5)
    copy = profile_of(snapshot(player.context.profile), type(player.context.profile))
    assert copy.attack.game.restore().round.steps_left == 1


@pytest.mark.slow
def test_a_kill_gives_no_time_back(tmp_path):
    left = 90
    for _ in range(3):
        running = Running(tmp_path, "attack", slow=False)
        try:
            assert left - 2.25 <= running.ask()["game"]["seconds_left"] <= left
            running.ask("go")
            left = running.ask("wait 1.8")["game"]["seconds_left"]
            eventually(lambda left=left: saved_seconds_left(tmp_path) <= left)
        finally:
            running.end()
    assert saved_seconds_left(tmp_path) <= 90 - 3 * 1.8


def saved_seconds_left(folder):
    saved = stored_profile(folder).attack.game
    return saved.restore().round.steps_left / 60 if saved else 90
