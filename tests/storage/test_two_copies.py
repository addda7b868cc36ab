from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from build.stress.play import ledger_gap, play_attack, play_hand, play_solitaire
from game.scenes.games.registry import full_profile, open_store
from game.storage import files, notices, saver
from game.storage.chain import LOCK, NEXT, SAVE
from tests.storage.support import Gate, cash_in, set_cash, told
from tests.support import eventually

PLAYS = (
    lambda profile, random: play_hand(profile.video, random),
    lambda profile, random: play_solitaire(profile.solitaire, random, cards=2),
    lambda profile, random: play_attack(profile.attack, random, finish=False),
    lambda profile, random: setattr(profile.settings, "volume", random.randint(0, 10)),
)


def commit(*stores):
    for store in stores:
        store.save()
        assert store.flush()


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(PLAYS), st.integers(0, 99)), max_size=6))
def test_two_copies_used_in_turn_act_as_one(tmp_path_factory, turns):
    folder = tmp_path_factory.mktemp("shared")
    copies, alone = (open_store(folder), open_store(folder)), full_profile()()
    for which, play, seed in turns:
        behind = copies[which].profile != alone
        assert copies[which].refresh() == behind
        play(copies[which].profile, Random(seed))
        play(alone, Random(seed))
        commit(copies[which])
    for copy in copies:
        copy.close()
        assert copy.take_notices() == []
    assert open_store(folder).profile == alone


def test_changes_to_different_parts_both_stand_with_no_refresh(start):
    first, second = start(), start()
    for seed in range(3):
        play_hand(first.profile.video, Random(seed))
        play_solitaire(second.profile.solitaire, Random(seed))
        commit(first, second)
    both = start().profile
    assert (both.video.total.deals, len(both.solitaire.played)) == (3, 3)
    assert first.take_notices() == second.take_notices() == []


def test_settings_and_tips_merge(start):
    first, second = start(), start()
    first.profile.settings.volume, first.profile.tips_seen, first.profile.last_game = 1, ["a"], "video"
    second.profile.settings.large, second.profile.tips_seen, second.profile.last_game = True, ["b"], "attack"
    commit(first, second)
    both = start().profile
    assert (both.settings.volume, both.settings.large) == (1, True)
    assert (both.tips_seen, both.last_game) == (["a", "b"], "attack")
    assert first.refresh()
    assert second.refresh()
    assert first.profile == second.profile == both
    assert first.take_notices() == second.take_notices() == []


def test_the_same_setting_changed_twice_costs_only_that_setting(start):
    first, second = start(), start()
    first.profile.settings.volume = 1
    second.profile.settings.volume, second.profile.settings.large = 2, True
    commit(first, second)
    assert (start().profile.settings.volume, start().profile.settings.large) == (1, True)
    assert second.take_notices() == [notices.overruled(None)]


@pytest.mark.parametrize("saves", [0, 1, 2])
def test_when_both_play_one_game_the_saved_one_stands_and_the_other_is_told(start, saves):
    first, second = start(), start()
    play_hand(first.profile.video, Random(1))
    commit(first)
    play_hand(second.profile.video, Random(2))
    for seed in range(saves):
        play_hand(second.profile.video, Random(seed))
        commit(second)
    assert second.refresh()
    assert told(second) == [str(notices.overruled("Video Poker"))]
    assert start().profile.video == second.profile.video == first.profile.video
    assert ledger_gap(second.profile.video) == 0


def test_refreshing_keeps_unsaved_changes_and_the_parts_that_did_not_change(start):
    first, second = start(), start()
    settings = second.profile.settings
    settings.volume = 1
    set_cash(first, 7)
    commit(first)
    assert second.refresh()
    assert not second.refresh()
    assert second.profile.settings is settings
    commit(second)
    assert (start().profile.video.cash, start().profile.settings.volume) == (7, 1)


def test_copies_that_save_at_once_lose_nothing(start):
    first, second = start(), start()
    for count in range(1, 150):
        set_cash(first, count)
        second.profile.solitaire.note_played(count)
        second.save()
        first.refresh()
        second.refresh()
    commit(first, second)
    both = start().profile
    assert (both.video.cash, both.solitaire.played) == (149, list(range(1, 150)))
    assert first.take_notices() == second.take_notices() == []


def test_a_copy_in_the_middle_of_a_sync_is_followed_and_not_undone(start, tmp_path, monkeypatch):
    gate = Gate(monkeypatch)
    first, second = start(), start()
    set_cash(first, 1)
    assert gate.reached.wait(20)
    assert second.refresh()
    set_cash(second, second.profile.video.cash + 1)
    eventually((tmp_path / NEXT).exists)
    gate.opened.set()
    commit(first, second)
    assert cash_in(tmp_path / SAVE) == 2


def test_a_copy_that_hangs_with_the_lock_does_not_hang_us(start, tmp_path, monkeypatch):
    monkeypatch.setattr(saver, "LOCK_PATIENCE", 0.01)
    with files.locked(tmp_path / LOCK):
        store = start()
        set_cash(store, 7)
        assert not store.refresh()
        assert not store.flush()
        assert str(store.trouble) == "Cannot save: another copy is in the way"
    eventually(lambda: store.trouble is None)
    assert start().profile.video.cash == 7


def test_options_merge_by_key_and_cost_the_other_copy_no_play(start):
    first, second = start(), start()
    first.profile.video.options.trainer = "after"
    first.save()
    assert first.flush()
    second.profile.video.options.hands = 3
    set_cash(second, 77)
    assert second.flush() and second.take_notices() == []
    video = start().profile.video
    assert (video.options.trainer, video.options.hands, video.cash) == ("after", 3, 77)


def test_of_two_changes_to_one_option_the_first_stands(start):
    first, second = start(), start()
    for store, level in ((first, "slider"), (second, "adjacent")):
        store.profile.attack.options.level = level
        store.save()
        assert store.flush()
    assert start().profile.attack.options.level == "slider"
    assert len(second.take_notices()) == 1
