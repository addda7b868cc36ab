"""The bookkeeping of the three games."""

import datetime
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from build.stress.play import OWN_TABLE, TODAY, deal_hand, ledger_gap, play_attack, play_hand, play_solitaire
from game.rules.cards import parse_cards
from game.rules.errors import IllegalMoveError
from game.rules.purse import Purse
from game.rules.video import VideoHand
from game.scenes.games.registry import full_profile
from game.storage.attack import AttackRecord, AttackStatistics, BestScore, SavedAttack, SavedRound
from game.storage.daily import streak
from game.storage.document import Document, decode, encode, snapshot
from game.storage.solitaire import SavedSolitaire, SolitaireRecord
from game.storage.tables import built_in
from game.storage.video import SavedHand, VideoRecord

SEEDS = st.integers(0, 2**32).map(Random)
LOSER = parse_cards("2c 5d 8h Js Kc 3d 6h 9s Qc Ad")
ROYAL = parse_cards("As Ks Qs Js Ts 3d 6h 9s Qc Ad")


def reloaded(profile):
    read, again = decode(encode(Document(snapshot(profile))), full_profile())
    assert read.flaws == ()
    return again


def day(offset):
    return TODAY + datetime.timedelta(offset)


def all_held(stock, stake):
    return VideoHand(built_in("jacks"), stake, stock, frozenset(range(5)))


@pytest.mark.slow
@given(SEEDS)
def test_the_ledger_balances_across_modes_and_restarts(random):
    profile = full_profile()()
    for _ in range(12):
        video, mode = profile.video, random.choice(["funky", "joker", "deuces", OWN_TABLE.mode])
        account = video.account_of(mode)
        if saved := account.waiting.get(mode):
            account.settle(saved.restore().draw(), TODAY)
        else:
            deal_hand(video, random, mode)
        profile = reloaded(profile)
        assert profile.video == video
        assert ledger_gap(video) == 0
        assert video.total.played == sum(tally.played for tally in video.statistics.values())


def test_a_restart_gives_no_refund_and_no_fresh_draw():
    profile = full_profile()()
    hand = deal_hand(profile.video, Random(1), "jacks")
    video = reloaded(profile).video
    assert (video.cash, video.hands["jacks"].restore().draw()) == (100 - hand.wager, hand.draw())


def test_a_hand_is_paid_and_counted_once():
    video, hand = VideoRecord(), all_held(ROYAL, 1)
    video.deal(hand)
    video.settle(hand.draw(), TODAY)
    with pytest.raises(IllegalMoveError):
        video.hold(hand)
    for again in (hand, hand.toggle(0)):
        with pytest.raises(IllegalMoveError):
            video.settle(again.draw(), TODAY)
    assert (video.cash, video.total.played, len(video.wins)) == (99 + hand.draw().pay, 1, 1)


@pytest.mark.parametrize(
    ("cash", "wanted", "hands", "bet"),
    [
        (500, 5, 5, 100),
        (499, 5, 5, 50),
        (29, 3, 3, 5),
        (5, 5, 5, 1),
        (4, 5, 3, 1),
        (2, 3, 1, 2),
        (0, 5, 5, 10),
    ],
)
def test_short_cash_lowers_the_bet_before_the_number_of_hands(cash, wanted, hands, bet):
    purse = Purse(cash, 100).ready(wanted)
    assert (purse.hands_covered(wanted), purse.bet) == (hands, bet)


@pytest.mark.parametrize(
    "change",
    [
        {"other_draws": ("2c 3c 4c 5c 6c",)},
        {"other_draws": ("2c 3c 4c 5c 6c", "As 3c 4c 5c 6c")},
        {"other_draws": ("2c 3c 4c 5c 6c", "2c 3c")},
        {"table": {"title": "x", "wild": "threes", "pays": {"flush": 1}}},
        {"table": {"title": "x", "wild": "none", "pays": {"six of a kind": 1}}},
        {"table": {"title": "x", "wild": "none", "pays": {}}},
    ],
)
def test_a_saved_hand_that_no_deal_could_give_is_refused(change):
    saved = {"mode": "jacks", "stake": 5, "stock": "As Ks Qs Js Ts 3d 6h 9s Qc Ad"}
    assert msgspec.convert(saved, SavedHand).restore().stock == ROYAL
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(saved | change, SavedHand)


def test_a_hand_of_an_own_table_is_never_paid_from_the_real_books():
    video = VideoRecord()
    deal_hand(video, Random(1), OWN_TABLE.mode)
    video.hands = dict(video.own.hands)
    assert (list(video.mend()), video.hands, list(video.own.hands)) == (["hands"], {}, [OWN_TABLE.mode])


def test_help_with_a_hold_outlives_a_restart_and_keeps_the_hand_from_medals():
    profile, hand = full_profile()(), all_held(ROYAL, 1)
    for assisted in (True, False):
        profile.video.deal(hand)
        profile.video.hands["jacks"].assisted = assisted
        profile.video.hold(hand)
        profile = reloaded(profile)
        profile.video.settle(hand.draw(), TODAY)
    assert (profile.video.total.hands, profile.video.made_unassisted) == (
        {"royal_flush": 2},
        {"royal_flush": 1},
    )


def test_losing_the_last_dollar_opens_a_fresh_purse():
    video, hand = VideoRecord(bet=100), all_held(LOSER, 100)
    video.deal(hand)
    video.settle(hand.draw(), TODAY)
    assert (video.cash, video.purse, video.total.broke, video.hands["jacks"].broke) == (100, 1, 1, True)


@pytest.mark.parametrize(("cash", "expected"), [(0, (100, 50)), (7, (7, 5))])
def test_a_loaded_purse_can_always_pay_for_a_hand(cash, expected):
    video = reloaded(full_profile()(video=VideoRecord(cash=cash, bet=50))).video
    video.money = video.money.ready()
    assert (video.cash, video.bet) == expected


@given(SEEDS, st.integers(0, 25), st.booleans())
def test_games_of_solitaire_and_attack_reload_equal(random, cards, finish):
    profile = full_profile()()
    play_solitaire(profile.solitaire, random, cards, random.choice([None, TODAY]))
    play_attack(profile.attack, random, finish=finish, day=random.choice([None, TODAY]))
    again = reloaded(profile)
    assert again == profile
    assert again.attack.game.restore().phase == ("over" if finish else "paused")


def test_attack_comes_back_paused_with_its_cards_and_time():
    profile, saved = full_profile()(), SavedAttack(mode="slider", deal=5, rounds=[SavedRound()])
    profile.attack.put(saved)
    game = saved.restore().start().move(("row", 1)).tick().move(("column", 4)).tick()
    profile.attack.update(saved, game, "ACE", TODAY)
    ahead = game.with_round(game.round._replace(steps_used=game.round.steps_used + 135))
    assert reloaded(profile).attack.game.restore() == ahead.pause()


def test_solitaire_and_the_computer_are_counted_once():
    profile = full_profile()()
    profile.solitaire.count_computer(play_solitaire(profile.solitaire, Random(1)), 100, 9999)
    record = reloaded(profile).solitaire
    record.update(record.game, record.game.restore())
    record.count_computer(record.game, 100, 0)
    tally = record.statistics_of(record.game.mode)
    assert (tally.games, tally.recent, tally.losses, tally.wins) == (1, [record.game.restore().score], 1, 0)


def test_attack_and_its_rating_are_counted_once():
    profile = full_profile()()
    play_attack(profile.attack, Random(1))
    record = reloaded(profile).attack
    record.update(record.game, record.game.restore(), "TWO", TODAY)
    record.rate(record.game, 2, 500, 500)
    assert record == profile.attack
    tally = record.statistics_of(record.game.mode)
    assert (tally.games, tally.rounds, len(tally.best), tally.points) == (
        1,
        3,
        1,
        record.game.restore().score,
    )


def test_an_untimed_game_enters_no_list():
    record, saved = AttackRecord(), SavedAttack(mode="any", deal=5, timed=False, rounds=[SavedRound()])
    record.update(saved, saved.restore().start().finish_round(), "ACE", TODAY)
    assert (saved.phase, record.statistics) == ("round-over", {})


def test_equal_scores_rank_by_fewer_switches_and_then_by_who_came_first():
    tally = AttackStatistics()
    entries = [("A", 300, 9), ("B", 300, 5), ("C", 310, 40), ("D", 300, 5), ("E", 0, 0)]
    assert [tally.enter(BestScore(*entry, TODAY)) for entry in entries] == [0, 0, 0, 2, None]
    assert [entry.initials for entry in tally.best] == ["C", "B", "D", "A"]


def test_the_best_score_list_has_ten_places():
    tally = AttackStatistics()
    for score in range(10, 130, 10):
        tally.enter(BestScore("A", score, 1, TODAY))
    assert tally.enter(BestScore("B", 30, 1, TODAY)) is None
    assert [entry.score for entry in tally.best] == list(range(120, 20, -10))


def test_a_new_game_keeps_the_unfinished_one_that_it_pushes_out():
    record = SolitaireRecord()
    begun, fresh = (
        SavedSolitaire(mode="classic", deal=1, moves=("place 3",)),
        SavedSolitaire(mode="classic", deal=2),
    )
    record.put(begun)
    record.put(fresh)
    assert (record.game, record.replaced) == (fresh, begun)
    record.put(begun)
    assert (record.game, record.replaced) == (begun, None)


def test_only_the_first_try_at_a_daily_deal_counts():
    record = SolitaireRecord()
    first, second = (play_solitaire(record, Random(seed), day=TODAY).restore().score for seed in (1, 2))
    assert record.daily[TODAY].score == first != second


@pytest.mark.parametrize(
    ("days", "today", "expected"),
    [
        ([day(-2), day(-1), day(0)], day(0), 3),
        ([day(-2), day(-1)], day(0), 2),
        ([day(-3), day(-2)], day(0), 0),
        ([day(-1), day(0), day(4000), datetime.date(1970, 1, 1)], day(0), 2),
        ([day(-1), day(0)], datetime.date(1970, 1, 1), 0),
        ([datetime.date.min], datetime.date.min, 1),
        ([], datetime.date.min, 0),
        ([datetime.date.max], datetime.date.max, 1),
    ],
)
def test_streaks_whatever_the_clock_says(days, today, expected):
    assert streak(set(days), today) == expected


def test_a_day_played_with_a_wrong_clock_is_not_the_first_forgotten(monkeypatch):
    monkeypatch.setattr("game.storage.daily.REMEMBERED_DAYS", 2)
    record = SolitaireRecord()
    for offset in (9000, -9000, 0):
        play_solitaire(record, Random(1), day=day(offset))
    assert list(record.daily) == [day(-9000), day(0)]


@pytest.mark.slow
def test_lists_stay_bounded():
    profile, random = full_profile()(), Random(1)
    for deal in range(1, 2100):
        profile.solitaire.note_played(deal)
    for _ in range(1200):
        play_hand(profile.video, random, "jacks")
    video = reloaded(profile).video
    lists = (profile.solitaire.played, video.total.chart, video.mistakes, video.wins, video.peaks)
    assert list(map(len, lists)) == [2000, 300, 100, 10, 10]
