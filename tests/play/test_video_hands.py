"""Three and five hands."""

from collections import Counter

import pytest

from build.stress.play import ledger_gap
from game.rules.cards import parse_cards
from game.scenes.games.video.seat import Seat
from game.storage.tables import BUILT_IN, built_in
from game.storage.video import VideoRecord

LOSER = "2c 4d 6h 8s Tc 3d 5h 7s 9c Kd"


@pytest.mark.parametrize(("mode", "count"), list(zip(BUILT_IN, (3, 5) * 10, strict=False)))
@pytest.mark.slow
def test_each_hand_keeps_the_held_cards_and_is_paid_by_itself(play, mode, count):
    player = play(f"--play video --mode {mode} --hands {count} --deal 11")
    player.choose("go", "card-0", "card-3")
    dealt = player.game["cards"]
    assert player.game["cash"] == 100 - 5 * count
    assert player.game["hands"] == [{"cards": dealt, "win": 0}] * count
    player.press("go")
    game, table = player.game, built_in(mode)
    for hand in game["hands"]:
        assert [card for card in hand["cards"] if card in dealt] == [dealt[0], dealt[3]]
        win = table.win(parse_cards(" ".join(hand["cards"]), table.deck))
        assert hand["win"] == (5 * win.line.pay if win else 0)
    assert len({tuple(hand["cards"]) for hand in game["hands"]}) == count
    assert (game["cards"], game["win"]) == (game["hands"][0]["cards"], sum(h["win"] for h in game["hands"]))
    assert game["cash"] == 100 - 5 * count + game["win"]


def test_a_deal_number_gives_the_same_first_hands_however_many_are_played(play):
    seen = []
    for count in (1, 3, 5):
        player = play(f"--play video --deal 1 --hands {count}")
        seen.append([(player.press("go"), player.game["cards"])[1] for _ in range(6)])
    assert seen[0] == seen[1] == seen[2] and seen[0][0] == ["Kd", "Ts", "Qh", "9s", "5d"]


def test_only_the_first_hand_is_stacked_and_the_others_draw_evenly_from_all_47():
    top, drawn = parse_cards("As Ks Qs Js 4d Ts"), Counter()
    for number in range(1, 236):
        hand = Seat(VideoRecord(), built_in("jacks"), 5).deal(built_in("jacks"), number, top)
        assert hand.stock[:6] == top
        drawn.update(card for draw in hand.other_draws for card in draw)
    assert len(drawn) == 47 and not set(top[:5]) & set(drawn)
    assert 65 < min(drawn.values()) <= max(drawn.values()) < 135  # 100 are expected of each, give or take 10


def test_a_restart_changes_no_draw_and_not_the_number_of_hands(play):
    player = play("--play video --hands 5")
    player.choose("go", "card-1")
    before, fixed = player.game, player.context.profile.video.hands["funky"].restore().draw()
    player = play("--play video --hands 3")
    assert player.game == before
    player.press("go")
    assert [parse_cards(" ".join(hand["cards"])) for hand in player.game["hands"]] == [
        h.cards for h in fixed.each
    ]
    video = play("--play video").context.profile.video
    assert (video.total.played, video.total.cash_in, video.cash, ledger_gap(video)) == (
        5,
        25,
        75 + fixed.pay,
        0,
    )


def test_the_flag_holds_for_the_whole_run_and_the_key_for_good(play):
    player = play("--play video --hands 3")
    player.choose("menu", "mode", "bonus", "menu", "title", "video")
    assert len(player.game["hands"]) == 3
    player = play("--play video")
    counts = []
    for _ in range(4):
        player.choose("hands")
        counts.append(len(player.game["hands"]))
    assert counts == [3, 5, 1, 3] and len(play("--play video").game["hands"]) == 3


def test_more_hands_lower_a_bet_that_the_cash_cannot_cover(play):
    player = play("--play video")
    player.choose("bet", "bet", "bet", "hands")
    assert player.game["bet"] == 25 and "Bet lowered to $25" in player.text
    player.choose("bet")
    assert player.game["bet"] == 1


@pytest.mark.parametrize(("cash", "hands"), [(4, 3), (2, 1)])
def test_a_restart_shows_what_was_on_show_after_short_cash_or_other_hands(play, stack_deck, cash, hands):
    stack_deck(LOSER)
    player = play("--play video")
    player.choose("hands", "hands")
    player.context.profile.video.cash = cash
    player.do("go go")
    shown, player = player.game, play("--play video")
    assert len(shown["hands"]) == hands and player.game == shown
    player.context.profile.video.cash = 50
    player.choose("hands", "hands")
    shown = player.game
    assert shown["cards"] == [] and play("--play video").game == shown


def test_short_cash_plays_fewer_hands_and_none_brings_a_new_hundred(play, stack_deck):
    stack_deck(LOSER)
    player = play("--play video --hands 5")
    video = player.context.profile.video
    video.cash = 29
    player.do("go go")
    player.wait(3)
    assert (video.cash, video.bet) == (4, 1) and "Your cash covers 3 hands at $1" in player.text
    player.do("go go go")
    assert (video.cash, len(player.game["hands"])) == (0, 1)
    player.do("go go")
    assert (video.cash, video.total.broke, len(player.game["hands"])) == (95, 1, 5)
