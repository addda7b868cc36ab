"""The deal and the draw are told in order, and nothing is given away before its cards."""

import pytest

from game.cues import Cue
from game.rules.cards import parse_cards
from game.rules.video import VideoHand
from game.scenes.games.video.stories import win_size
from game.storage.tables import built_in
from game.ui.stories import TURN, WinSize
from tests.support import pixels

OUTCOMES = {Cue.LOSE, Cue.PUSH, Cue.WIN, Cue.BIG_WIN, Cue.JACKPOT, Cue.BROKE}


def listen(player):
    heard = []
    player.application.speaker.play = heard.append
    return heard


def frames_until_turned(player, key=(TURN, 4)):
    """The text and the picture of each frame in which that card has not landed."""
    motion, frames = player.context.stack.top.motion, []
    while True:
        frame = player.look()["text"], player.application.display.canvas.copy()
        if motion.progress(key) == 1:
            return frames
        frames.append(frame)


def keep_and_draw(player, count):
    player.choose("go", *(f"card-{position}" for position in range(count)))
    player.turn_to("go")
    player.wait(1)
    heard = listen(player)
    player.press("select")
    return heard


def test_a_royal_is_paid_at_once_and_told_after_its_last_card(play):
    player = play("--play video --cards 'As Ks Qs Js 4d Ts'")
    heard = keep_and_draw(player, 4)
    assert (player.game["cash"], player.game["win"]) == (5095, 5000) and not OUTCOMES & set(heard)
    assert not any("wins" in words for text, _ in frames_until_turned(player) for words in text)
    player.wait(60)
    assert {"Royal flush wins $5,000", "$5,095"} <= set(player.look()["text"]) and Cue.JACKPOT in heard
    assert "Two pair" not in player.text
    player.press("select")
    assert player.game["phase"] == "hold" and "Two pair" in player.text


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_a_jackpot_and_ruin_look_and_sound_the_same_until_the_last_card_turns(play, stack_deck, size):
    told = []
    for last in ("Ts", "3d"):
        stack_deck(f"As Ks Qs Js 4d {last}")
        player = play("--play video", size)
        record = player.context.profile.video
        record.reset_statistics()
        record.cash, record.bet, record.total.chart = 25, 25, [100, 25]
        record.lead = record.goals = 0
        heard = keep_and_draw(player, 4)
        frames, card = frames_until_turned(player), player.context.stack.top.layout.cards[4]
        for _, picture in frames:
            picture.fill("black", card.inflate(0, 14))
        told.append([(text, pixels(picture)) for text, picture in frames])
    assert told[0] == told[1] and len(told[0]) > 30
    player.wait(2)
    assert Cue.BROKE in heard and "You are broke" in player.text


@pytest.mark.parametrize(
    ("mode", "cards", "waits"),
    [
        ("jacks", "As Ks Qs Js 4d 3c", True),
        ("jacks", "As 2s 3s 5s 9d 9c", True),
        ("jacks", "As Ks Qs 9s 4d 3s", False),
        ("jacks", "As Ks Qs Jd 4d Ts", False),
        ("deuces", "2d 9s Js Qs 4d 3c", True),
    ],
)
def test_the_last_card_waits_only_on_four_to_a_straight_flush(play, mode, cards, waits):
    player = play(f"--play video --mode {mode} --cards '{cards}'")
    keep_and_draw(player, 4)
    assert (len(frames_until_turned(player)) > 20) == waits


def test_a_dealt_winner_is_named_after_the_fifth_card(play):
    player = play("--play video --cards 'Qh 7s 3c Kd Qc'")
    player.press("go")
    frames = frames_until_turned(player)
    assert frames and not any("Dealt" in words for text, _ in frames for words in text)
    assert "Dealt a winner" in player.text


def test_the_sum_of_several_hands_waits_for_the_last_of_them(play):
    player = play("--play video --hands 5 --deal 1 --cards 'Qh Qc Qs Kd 3h'")
    keep_and_draw(player, 3)
    frames = frames_until_turned(player, (TURN, 3, 4))
    assert frames and all("$75" in text and "of 5 hands" not in " ".join(text) for text, _ in frames)
    assert "5 of 5 hands win" in player.text


def test_a_press_ends_the_story_with_its_sound_and_does_its_own_work(play):
    player = play("--play video --cards 'Qh Qc Qs Kd 3h Qd 9c'")
    heard = keep_and_draw(player, 3)
    player.press("next")
    assert heard.count(Cue.BIG_WIN) == 1 and player.focus == "bet"
    assert {"Four of a kind wins $125", "$220"} <= set(player.look()["text"])


def test_with_reduced_motion_the_result_is_there_at_once(play):
    play().context.change_settings(reduced_motion=True)
    player = play("--play video --cards 'As Ks Qs Js 4d Ts'")
    heard = keep_and_draw(player, 4)
    assert heard == [Cue.JACKPOT] and {"Royal flush wins $5,000", "$5,095"} <= set(player.look()["text"])
    assert not player.context.stack.top.motion.moving


@pytest.mark.parametrize(
    ("mode", "cards", "size"),
    [
        ("jacks", "2c 4d 6h 8s Tc", WinSize.NONE),
        ("jacks", "Jc Jd 6h 8s Tc", WinSize.MONEY_BACK),
        ("jacks", "2c 4c 6c 8c Tc", WinSize.SMALL),
        ("jacks", "5c 6c 7c 8c 9c", WinSize.LARGE),
        ("jacks", "Tc Jc Qc Kc Ac", WinSize.TOP),
        ("deuces", "2c 2d 2h 2s Tc", WinSize.TOP),
    ],
)
def test_the_four_sizes_of_win(mode, cards, size):
    hand = VideoHand(built_in(mode), 5, parse_cards(cards), frozenset(range(5)))
    assert win_size(hand.draw()) is size


def test_hands_that_bring_back_less_than_they_cost_are_not_cheered():
    two_pair, nothing = parse_cards("2c 4d 6h 8s Tc 3d 3h 5s 5c Kd"), parse_cards("2d 4h 6s 8c Td")
    hand = VideoHand(built_in("jacks"), 5, two_pair, other_draws=(nothing, nothing)).draw()
    assert (hand.pay, hand.wager, win_size(hand)) == (10, 15, WinSize.MONEY_BACK)
