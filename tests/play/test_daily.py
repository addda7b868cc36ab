import datetime

import pytest

from game.storage.attack import AttackRecord
from game.storage.daily import DailyResult

DAY = datetime.date(2027, 1, 31)


def open_daily(play, day):
    player = play()
    player.context.today = lambda: day
    player.choose("daily")
    return player


def test_the_flag_gives_todays_number(play):
    before = datetime.date.today()
    game = play("--play attack --deal daily").game
    assert game["mode"] == "tournament"
    assert str(game["deal"]) in {day.strftime("%Y%m%d") for day in (before, datetime.date.today())}


@pytest.mark.slow
def test_the_first_try_counts_and_cannot_be_started_afresh(play):
    player = open_daily(play, DAY)
    player.choose("solitaire", "cell-0", "menu", "new")
    player = open_daily(play, DAY)
    player.choose("solitaire")
    assert (player.game["deal"], player.game["grid"].count(None)) == (20270131, 24)
    player.do("select " * 24)
    first = player.game["score"]
    player = open_daily(play, DAY)
    player.choose("solitaire", *(f"cell-{cell}" for cell in range(25)))
    assert player.game["score"] != first
    player = open_daily(play, DAY)
    text, result = player.text, player.context.profile.solitaire.daily[DAY]
    assert f"You {first}, computer {result.par}" in text and result.par > first
    assert "Streak: 1 day" in text


def test_the_daily_tournament_is_timed_and_shows_the_best_possible(play):
    player = open_daily(play, DAY)
    player.context.change_options(AttackRecord, timed=False)
    player.choose("attack")
    assert player.game["seconds_left"] == 90
    best = 0
    for _ in range(3):
        player.do("go go")
        best, score = best + player.game["best"], player.game["score"]
        player.press("go")
    assert f"You {score}, best {best}" in open_daily(play, DAY).text


def test_a_clock_that_goes_back_loses_no_history(play):
    player = play()
    for days in range(3):
        player.context.profile.solitaire.daily[DAY - datetime.timedelta(days)] = DailyResult(400 + days, 600)
    player = open_daily(play, datetime.date(1970, 1, 1))
    assert "January 1970" in player.text
    player.choose("later", "day-30")
    assert "You 401, computer 600" in player.text
    player.choose("solitaire")
    assert player.game["deal"] == 20270130
    assert "Streak: 3 days" in open_daily(play, DAY + datetime.timedelta(1)).text


def test_the_title_names_the_game_that_it_opens_and_a_daily_hides_none(play):
    play("--play attack --mode slider").press("go")
    play("--play attack --deal daily")
    play("--play solitaire --deal 4").press("select")
    play("--play solitaire --deal daily").do("select " * 25)
    player = play()
    assert "Continue: card 2 of 25" in player.text and "Continue: round 1 of 3" in player.text
    player.choose("solitaire")
    assert player.game["deal"] == 4
    player.choose("menu", "title", "attack")
    assert (player.game["mode"], player.game["phase"]) == ("slider", "paused")


def test_the_exam_is_the_same_five_hands_for_everyone_and_its_first_try_counts(play):
    player = open_daily(play, DAY)
    player.choose("video")
    assert (player.game["cards"], player.game["challenge"]) == (["4s", "5h", "Ad", "6s", "8s"], None)
    player.do("go go select menu")
    assert "new" not in player.look()["targets"]
    player = open_daily(play, DAY)
    assert "Continue" in player.text
    player.choose("video")
    assert (player.game["held"], len(player.game["answers"])) == ([0], 1)
    player.do("go go " * 4)
    right = sum(player.game["answers"])
    player.choose("again")
    for question in player.context.stack.top.attempt.game:
        player.choose(*(f"card-{position}" for position in question.best), "go", "go")
    assert player.game["answers"] == [True] * 5 and right < 5
    player.press("go")
    assert f"You {right}, out of 5" in player.text and "Streak: 1 day" in player.text
    assert player.context.profile.video.cash == 100


@pytest.mark.slow
def test_a_missed_day_is_kept_but_adds_nothing_to_the_streak(play):
    player = open_daily(play, DAY)
    player.choose("solitaire", "cell-0")
    player = open_daily(play, DAY)
    player.choose("day-30", "solitaire", "cell-3", "cell-4")
    player = open_daily(play, DAY)
    player.choose("day-30", "solitaire")
    assert (player.game["deal"], player.game["grid"].count(None)) == (20270130, 23)
    player.do("select " * 23)
    score = player.game["score"]
    player = open_daily(play, DAY)
    player.choose("day-30", "video")
    player.do("go go " * 5 + "go")
    player.choose("solitaire")
    player.do("select " * 24)
    player = open_daily(play, DAY)
    player.choose("day-30")
    assert f"You {score} (late)" in player.text and "(late), out of 5" in player.text
    assert "Streak: 1 day" in player.text
