"""Video Poker as it is played. `choose` uses the wheel alone."""

from itertools import combinations

import pytest

LOSER = "2c 4d 6h 8s Tc 3d 5h 7s 9c Kd"


def test_a_hand_by_wheel(play):
    player = play("--play video --cards 'Qh 7s Qc Kd 3h Qd 9c 4s'")
    assert (player.game["cash"], player.game["bet"], player.game["phase"]) == (100, 5, "bet")
    player.choose("go", "card-0", "card-1", "card-1", "card-2")
    assert (player.game["cash"], player.game["held"]) == (95, [0, 2])
    assert player.look()["text"].count("HELD") == 2 and "Dealt a winner: jacks or better" in player.text
    player.choose("go")
    game = player.game
    assert game["cards"] == ["Qh", "Qd", "Qc", "9c", "4s"]
    assert (game["cash"], game["win"], game["winning"]) == (110, 15, [0, 1, 2])
    player.wait(1)
    assert "Three of a kind wins $15" in player.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "cards", "message", "wilds"),
    [
        ("funky", "Ts Js Qs Ks As", "Royal flush wins $5,000", 0),
        ("funky", "8s 8d 2s Ks As", "Pair of eights: needs jacks or better", 0),
        ("funky", "6s 8d 2s Ks As", "No hand: needs jacks or better", 0),
        ("jacks", "Js Jd 2s Ks As", "Jacks or better pays $5", 0),
        ("double-double", "Ah As Ac Ad 3h", "Four aces with 2-4 wins $2,000", 0),
        ("deuces", "2s 2d Qs Ks As", "Wild royal flush wins $125", 2),
        ("deuces", "6s 6d Qs Qh As", "Two pair: needs three of a kind", 0),
        ("joker", "Jk 6d 9s Qh 3s", "Pair of queens: needs kings or better", 1),
    ],
)
def test_the_screen_says_what_a_hand_pays_or_why_not(play, mode, cards, message, wilds):
    player = play(f"--play video --mode {mode} --cards '{cards}'")
    player.choose("go", *(f"card-{position}" for position in range(5)), "go")
    player.wait(1)
    assert message in player.look()["text"] and player.look()["text"].count("WILD") == wilds


@pytest.mark.slow
def test_any_two_cards_are_held_in_ten_notches_and_presses(play):
    player = play("--play video --deal 1")
    for held in combinations(range(5), 2):
        commands = ["select"]
        for position in range(5):
            commands += ["select", "next"] if position in held else ["next"]
        player.do(" ".join(commands))
        assert (player.game["held"], player.focus) == (list(held), "go")
        player.press("select")
        assert player.game["phase"] == "bet" and len(commands) + 1 <= 10


def test_the_bet_steps_both_ways_between_hands_only(play):
    player = play("--play video")
    bets = []
    for _ in range(7):
        player.choose("bet")
        bets.append(player.game["bet"])
    assert bets == [10, 25, 50, 100, 1, 2, 5]
    player.choose("bet-down")
    assert "$2,000" in player.look()["text"]
    player.choose("go")
    assert "bet" not in player.look()["targets"]
    assert play("--play video").game["bet"] == 2


def test_short_cash_lowers_the_bet_and_none_brings_a_new_hundred(play, stack_deck):
    stack_deck(LOSER)
    player = play("--play video")
    player.context.profile.video.cash = 7
    player.do("go go")
    player.wait(2)
    assert (player.game["cash"], player.game["bet"]) == (2, 2) and "Bet lowered to $2" in player.text
    player.do("go go")
    player.wait(2)
    assert player.game["cash"] == 100 and "You are broke" in player.text
    assert player.context.profile.video.total.broke == 1


def test_changing_game_with_the_last_dollar_staked_brings_no_new_cash(play):
    player = play("--play video")
    player.context.profile.video.cash = 5
    player.choose("go", "menu", "mode", "jacks", "go")
    assert (player.game["cash"], player.game["phase"]) == (0, "bet")
    assert "Draw your Funky hand first" in player.text


def test_a_player_is_not_broke_while_a_hand_waits_in_another_game(play, stack_deck):
    stack_deck(LOSER)
    player = play("--play video")
    video = player.context.profile.video
    video.cash = 10
    player.choose("go", "menu", "mode", "jacks", "go", "go")
    player.wait(2)
    assert (player.game["cash"], video.total.broke) == (0, 0)
    assert "Draw your Funky hand first" in player.text
    player.choose("menu", "mode", "funky", "go")
    assert (player.game["cash"], video.total.broke) == (100, 1)


def test_starting_again_waits_for_a_hand_in_another_game(play):
    player = play("--play video")
    player.choose("go", "menu", "mode", "jacks", "menu", "new")
    assert player.game["cash"] == 95 and "Draw your Funky hand first" in player.text


def test_a_restart_gives_no_fresh_draw_no_refund_and_no_second_count(play, stack_deck):
    stack_deck("Ah As 4c 6d 9h Ac Ad Kh")
    player = play("--play video")
    player.choose("go", "card-0", "card-1")
    before = player.game
    stack_deck(LOSER)
    player = play("--play video")
    assert player.game == before
    player.press("go")
    player = play("--play video")
    assert (player.game["cash"], player.context.profile.video.total.played) == (220, 1)


def test_practice_leaves_the_save_alone(play, tmp_path):
    play("--play video").do("go go")
    play().application.store.flush()
    stored = (tmp_path / "save.json").read_bytes()
    hands = []
    for _ in range(2):
        player = play("--play video --mode deuces --deal 7")
        assert player.game["cash"] == 100
        player.do("go go go")
        hands.append(player.game["cards"])
    play()
    assert hands[0] == hands[1] and (tmp_path / "save.json").read_bytes() == stored


def test_the_hint_prices_both_holds_and_the_list_is_one_press_on(play):
    player = play("--play video --mode jacks --cards 'Qh 7s Qc Kd 3h'")
    player.choose("go", "card-3")
    player.wait(1)
    assert "BEST" not in player.text and "Best" not in player.text
    player.choose("hint")
    player.wait(0)
    assert "Best: a high pair" in player.text and "On average it pays $7.68, and yours $" in player.text
    assert player.look()["text"].count("✓BEST") == 2
    player.press("select")
    player.turn_to("hold-31")
    player.choose("hold-0")
    assert (player.game["held"], player.focus) == ([0, 2], "go")


def test_the_trainer_is_silent_when_off_but_keeps_the_mistake_for_a_drill(play, stack_deck):
    stack_deck("2h 6h 9h Jh 6s 3d 5c Kc")
    player = play("--play video")
    player.choose("go", "card-1", "card-4", "go")
    player.wait(2)
    assert "beat" not in player.text
    cash = player.game["cash"]
    player.choose("menu", "drill", "card-0", "card-1", "card-2", "card-3", "go")
    assert "✓ The best hold" in player.text and "1 of 1" in player.text
    player.choose("go")
    tally = player.context.profile.video.total
    assert (player.scene, player.game["cash"], tally.judged, tally.mistakes) == ("video", cash, 1, 1)


@pytest.mark.parametrize(("presses", "phase"), [(1, "bet"), (2, "hold")])
def test_the_trainer_tells_after_or_warns_before(play, presses, phase):
    player = play("--play video --cards '2h 6h 9h Jh 6s'")
    player.choose("menu", "settings", "play", *["trainer"] * presses, "back", "back", "resume")
    player.choose("go", "card-1", "card-4", "go")
    assert player.game["phase"] == phase
    player.wait(2)
    assert "Four cards of a flush beat a low pair" in player.text and "$1.04" in player.text
    player.press("go")
    assert player.game["phase"] != phase


def test_the_trainer_is_set_in_the_menu(play):
    player = play("--play video")
    player.choose("menu", "trainer")
    assert (player.look()["label"], player.context.profile.video.options.trainer) == (
        "Trainer, Tell me after",
        "after",
    )
    player.do("left left")
    assert play().context.profile.video.options.trainer == "before"


def test_a_bet_that_the_player_lowered_is_not_blamed_on_the_cash(play):
    player = play("--play video")
    player.choose("go", "menu", "mode", "jacks", "bet-down", "menu", "mode", "funky", "go")
    player.wait(5)
    assert player.game["bet"] == 2 and "lowered" not in player.text


def test_starting_again_asks_first(play, stack_deck):
    stack_deck(LOSER)
    player = play("--play video")
    player.do("go go")
    player.choose("menu", "new")
    player.press("select")
    assert player.game["cash"] == 95
    player.choose("menu", "new", "yes")
    assert player.game["cash"] == 100


def test_practice_deals_the_same_whatever_was_played_last(play):
    play("--play video --mode joker")
    player = play("--play video --deal 1")
    player.press("go")
    assert player.game["cards"] == ["Kd", "Ts", "Qh", "9s", "5d"]
    player.choose("menu", "mode", "jacks", "go", "menu", "leave")
    assert (player.game["mode"], player.game["cash"]) == ("joker", 100)


def test_the_highest_cash_counts_the_first_purse_and_each_new_one(play, stack_deck):
    stack_deck("Qh 8c 7s Kd 3h 4d 9c 2s Jh 6d")
    player = play("--play video")
    record = player.context.profile.video
    player.choose("go", "go")
    assert (record.cash, record.total.highest_cash, record.statistics["funky"].highest_cash) == (95, 100, 100)
    record.reset_statistics()
    record.cash = 5
    player.wait(2)
    player.choose("go", "go")
    assert (record.total.broke, record.total.highest_cash) == (1, 100)
    record.reset_statistics()
    player.choose("menu", "new", "yes")
    assert record.total.highest_cash == 100
