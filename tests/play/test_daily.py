import datetime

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
    player.context.change_settings(timed=False)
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
