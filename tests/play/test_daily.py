import datetime
import json

import pytest

from game.background.work import finished
from game.scenes.games.daily_kind import DailyKind
from game.scenes.games.registry import GAMES
from game.scenes.lobby.daily.screen import MONTHS_BACK
from game.scenes.shell.navigation import Start
from game.storage.attack import AttackRecord, SavedAttack, SavedRound
from game.storage.book import BookRecord
from game.storage.daily import MOST_OPEN_DAYS, DailyResult
from tests.storage.support import FIXTURES

DAY = datetime.date(2027, 1, 31)
OLD_SECOND_HAND = ["6d", "Kd", "7h", "Jh", "8s"]


def open_daily(play, day):
    player = play()
    player.context.today = lambda: day
    player.choose("daily")
    return player


@pytest.mark.parametrize(
    ("game", "mode", "added"), [("solitaire", "classic", 0), ("attack", "tournament", 10**8)]
)
def test_the_flag_gives_todays_number(play, game, mode, added):
    before = datetime.date.today()
    state = play(f"--play {game} --deal daily").game
    assert state["mode"] == mode
    assert str(state["deal"] - added) in {day.strftime("%Y%m%d") for day in (before, datetime.date.today())}


def test_no_two_games_share_a_daily_deal():
    deals = {kind.name: kind.daily_deal(DAY) for kind in GAMES.values() if isinstance(kind, DailyKind)}
    assert deals.items() >= {"solitaire": 20270131, "attack": 120270131, "video": 220270131}.items()
    assert len(set(deals.values())) == len(deals)


def test_the_daily_games_of_one_day_do_not_assist_each_other(play):
    open_daily(play, DAY).choose("attack", "go")
    open_daily(play, DAY).choose("video", "go")
    player = open_daily(play, DAY)
    player.choose("solitaire")
    assert not player.game["assisted"]


def test_daily_games_begun_in_format_2_resume_on_their_cards(play, tmp_path):
    (tmp_path / "save.json").write_bytes((FIXTURES / "written-by-494717b.json").read_bytes())
    day = datetime.date(2026, 12, 30)
    player = open_daily(play, day)
    player.choose("attack")
    assert (player.game["deal"], player.game["switches"]) == (20261230, 1)
    player = open_daily(play, day)
    player.choose("video")
    assert (player.game["cards"], player.game["held"], len(player.game["answers"])) == (
        OLD_SECOND_HAND,
        [1],
        1,
    )


def format_2(tmp_path, **records):
    (tmp_path / "save.json").write_text(json.dumps({"version": 2, **records}))


def test_an_exam_opened_in_format_2_keeps_its_first_hand(play, tmp_path):
    format_2(tmp_path, video={"daily": {"begun": {str(DAY): {}}}})
    player = open_daily(play, DAY)
    player.choose("video")
    assert player.game["cards"] == ["4s", "5h", "Ad", "6s", "8s"]


def test_a_day_played_in_format_2_gets_the_par_of_the_cards_that_it_had(play, tmp_path):
    format_2(tmp_path, attack={"daily": {str(DAY): {"score": 100}}})
    old, new = (finished(GAMES["attack"].daily_par(deal)) for deal in (20270131, 120270131))
    assert f"You 100, best {old}" in open_daily(play, DAY).text and old != new


def test_a_daily_that_was_only_opened_in_format_2_gets_the_new_cards(play, tmp_path):
    game = {"mode": "tournament", "deal": 20270131, "day": str(DAY), "rounds": [{}]}
    format_2(tmp_path, attack={"games": {"daily": game}, "current": "daily"})
    assert play("--play attack").game["deal"] == 120270131


def test_a_daily_that_was_pushed_out_in_format_2_gets_a_slot(play, tmp_path):
    game = {"mode": "classic", "deal": 20270131, "day": str(DAY), "moves": ["place 3"]}
    format_2(tmp_path, solitaire={"replaced": game})
    assert list(play().context.profile.solitaire.games) == ["daily-2027-01-31"]


def test_the_calendar_follows_midnight_by_itself(play):
    player = open_daily(play, DAY)
    assert "January 2027" in player.text
    player.context.today = lambda: DAY + datetime.timedelta(1)
    player.application.after_frame()
    assert player.context.stack.top.stale
    assert "February 2027" in player.text and "Daily deal 2027-02-01" in player.text


@pytest.mark.parametrize(("chosen", "deal", "late"), [((), 20270201, False), (["day-9"], 20270109, True)])
def test_today_is_read_at_the_press(play, chosen, deal, late):
    player = open_daily(play, DAY)
    player.choose(*chosen)
    player.turn_to("solitaire")
    player.context.today = lambda: DAY + datetime.timedelta(1)
    player.press("select")
    assert (player.game["deal"], player.context.profile.solitaire.game.late) == (deal, late)


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(("game", "move"), [("solitaire", "select"), ("attack", "go")])
def test_each_days_game_waits_in_its_own_slot(play, game, move, late):
    def open_day(number):
        player.context.today = lambda: DAY if late else DAY.replace(day=number)
        player.context.go.title()
        player.choose("daily", f"day-{number}", game)

    player, left = play(), {}
    for number in (1, 2, 3, 4):
        open_day(number)
        player.do(f"{move} menu")
        left[number] = player.game
    player = play()
    for number, state in left.items():
        open_day(number)
        assert player.game == state and not state["assisted"]


def test_only_days_that_have_left_the_calendar_lose_their_slot():
    record = AttackRecord()
    days = [DAY - datetime.timedelta(ago) for ago in range(MOST_OPEN_DAYS + 5)]
    for day in reversed(days):
        record.put(SavedAttack(mode="any", deal=1, day=day, phase="paused", rounds=[SavedRound()]))
    assert {game.day for game in record.games.values()} == set(days[: MOST_OPEN_DAYS + 1])
    assert MOST_OPEN_DAYS > MONTHS_BACK / 12 * 366 + 31


def test_a_daily_with_nothing_left_to_do_gives_up_its_slot(play):
    open_daily(play, DAY).choose("day-3", "solitaire")
    assert list(play("--play solitaire --deal 5").context.profile.solitaire.games) == ["classic"]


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
    for game, standing in (("solitaire", "card 2 of 25"), ("attack", "round 1 of 3")):
        player.turn_to(game)
        assert f"Continue: {standing}" in player.text
    player.choose("solitaire")
    assert player.game["deal"] == 4
    player.choose("menu", "title", "attack")
    assert (player.game["mode"], player.game["phase"]) == ("slider", "paused")


def test_the_exam_is_the_same_five_hands_for_everyone_and_its_first_try_counts(play):
    player = open_daily(play, DAY)
    player.choose("video")
    assert (player.game["cards"], player.game["challenge"]) == (["3d", "Js", "Kc", "7s", "9s"], None)
    player.press("hint")
    assert "The first try has no hints" in player.text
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


def test_further_tries_at_a_daily_leave_the_modes_own_game_alone(play):
    play("--play solitaire --deal 5").choose("cell-0")
    player = play("--play solitaire --deal daily")
    player.choose("cell-0", "menu", "replay", "cell-0", "menu", "replay")
    player = play("--play solitaire --deal daily")
    player.do("select " * 24)
    assert player.game["over"]
    player = play("--play solitaire --deal daily")
    assert player.game["assisted"]
    player.choose("cell-0", "menu", "new")
    assert player.game["deal"] == 5 and player.game["grid"][0]


@pytest.mark.parametrize("game", ["solitaire", "attack", "run", "video", "book"])
def test_a_daily_that_was_only_opened_on_its_day_is_late_on_the_next(play, game):
    def lateness(player):
        profile = player.context.profile
        begun = profile.video.daily.begun | profile.record(BookRecord).begun
        return (begun.get(DAY) or getattr(profile, game).game).late

    player = open_daily(play, DAY)
    player.choose(game)
    assert not lateness(player)
    player = open_daily(play, DAY + datetime.timedelta(1))
    player.context.go.play(game, Start(daily=True, day=DAY))
    assert lateness(player)


def test_the_calendar_leads_back_to_a_score_that_waits_to_be_signed(play):
    player = open_daily(play, DAY)
    player.choose("attack")
    while player.game["phase"] != "over":
        player.press("go")
        player.wait(10)
    player = open_daily(play, DAY)
    player.choose("attack")
    assert player.game["phase"] == "over" and not player.game["assisted"]
