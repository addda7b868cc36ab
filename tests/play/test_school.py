import re

import pytest

from game.rules.cards import DECK, parse_cards
from game.rules.deals import stacked
from game.rules.video import VideoHand
from game.scenes.games.video.advice import judge_hold
from game.scenes.games.video.school.card import CardScreen, weakest_first
from game.storage.strategies import kept_strategy
from game.storage.tables import BUILT_IN, built_in
from game.storage.video import VideoRecord
from game.ui.theme import GOLD
from game.words.lessons import finding_words
from game.words.strategy import line_words
from tests.scenes.checks import layout_faults

PENALTY = "--play video --mode jacks --cards 'Js Ts Kd 3s 5c 8d 2h 9c'"


def words(player):
    return " ".join(player.text.split())


def draw(player, *held):
    player.choose("go", *(f"card-{position}" for position in held), "go")
    player.wait(3)


def to_school(player, *rows):
    player.press("menu")
    player.choose("school", *rows)


def test_without_the_card_a_lesson_does_not_say_that_the_card_is_wrong(tmp_path):
    hand = VideoHand.dealt(built_in("jacks"), 1, stacked(parse_cards("Js Ts Kd 3s 5c"), DECK))
    hand = hand.toggle(0).toggle(1)
    assert "card is wrong" in judge_hold(hand, tmp_path).reason
    plain = judge_hold(hand, tmp_path, for_learner=True)
    assert plain.reason and "card is wrong" not in " ".join(
        [plain.reason, *map(finding_words, plain.findings)]
    )


def test_a_mistake_shows_both_holds_their_lines_and_the_penalty_card(play):
    player = play(PENALTY)
    player.context.change_options(VideoRecord, trainer="after")
    draw(player, 0, 1)
    for said in (
        "J 10 of one suit",
        "K J, A J or A K of mixed suits",
        "The card is wrong here: it forgets that 3♠ is gone",
        "That cost $0.01",
    ):
        assert said in words(player)
    assert player.scene == "video"
    assert player.context.stack.top.feedback.banner.colour != GOLD
    player.choose("go")
    assert "J 10 of one suit" not in words(player)


def test_the_card_opens_at_the_hand_in_play_and_that_is_a_hint(play):
    player = play("--play video --mode deuces --cards '2h 2s 7s Kd 3c'")
    player.choose("go")
    to_school(player, "strategy")
    assert player.look()["label"] == "Two deuces: the deuces alone"
    player.do("back back")
    player.wait(0)
    assert "Best: two deuces" in words(player)
    player.choose("go")
    assert player.context.stack.top.record.school.accuracy == {}


def test_a_hand_is_set_up_by_wheel_and_any_hold_has_odds_and_a_lesson(play):
    player = play("--play video --mode jacks")
    to_school(player, "analyse", "go")
    assert "Choose five cards first" in words(player)
    for rank in "AKQJ":
        player.choose(f"rank-{rank}", "suit-s")
    player.choose("rank-J", "suit-s")
    assert "in the hand already" in words(player)
    player.choose("suit-h")
    assert player.focus == "go"
    player.press("select")
    assert "1 in 47 Royal flush" in words(player)
    assert "17.0% Flush" in words(player)
    player.choose("hold-1")
    assert "Four cards of a royal flush beat a high pair here" in words(player)


def test_hands_and_accuracy_outlast_a_restart_until_a_reset(play):
    player = play("--play video --mode jacks")
    for _ in range(22):
        draw(player)
    last = player.game["cards"]
    player = play("--play video")
    record = player.context.profile.video
    assert len(record.school.recent) == 20
    assert sum(met for _, met in record.school.accuracy["jacks"].values()) == 22
    to_school(player, "recent", "hand-0")
    assert player.look()["scene"] == "lesson"
    assert f"The draw: {last[0][0].replace('T', '10')}" in words(player)
    player.context.go.statistics("video", "jacks")
    player.press("next")
    assert "Any pair" in words(player)
    record.reset_statistics()
    assert (record.school.recent, record.school.accuracy) == ([], {})


def test_the_drill_brings_the_weak_line_back_with_new_cards_and_no_cash(play):
    player = play("--play video --mode jacks --cards '4h 4c 7h 9h Kh'")
    draw(player, 0, 1)
    record, cash = player.context.stack.top.record, player.game["cash"]
    (key,) = record.school.accuracy["jacks"]
    player.press("menu")
    player.choose("drill", "weakest")
    assert "Drill 1 of 10" in words(player)
    hands = player.context.stack.top.hands
    assert len({frozenset(hand.cards) for hand in hands}) == 10
    card = kept_strategy(player.context.data_dir, built_in("jacks")).full
    for hand in hands:
        choice = card.follow(hand.cards)
        assert line_words(card.table, card.lines[choice.line].kinds) == "Four cards of a flush"
        player.choose(*(f"card-{position}" for position in choice.positions), "go")
        assert "The best hold" in words(player)
        player.choose("go")
    assert record.school.accuracy["jacks"] == {key: (10, 11)}
    assert (player.scene, player.game["cash"]) == ("school", cash)


def test_lines_that_are_often_missed_are_weaker_than_one_slip(tmp_path):
    card = kept_strategy(tmp_path, built_in("jacks")).full
    accuracy = {
        card.lines[line].key: tally for line, tally in {0: (9, 9), 3: (0, 1), 5: (2, 10), 7: (9, 10)}.items()
    }
    order = weakest_first(card, accuracy)
    assert (order[:3], order[-1]) == ([5, 3, 7], 0)


@pytest.mark.stress
def test_play_goes_on_while_the_card_of_an_own_table_is_made(play, tmp_path):
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/bar.toml").write_text('wild = "deuces"\n[pays]\n"four of a kind" = 9\nflush = 4')
    player = play("--play video --mode bar")
    to_school(player, "strategy")
    assert "MAKING THE CARD" in words(player)
    assert player.scene == "school"
    player.press("back")
    player.choose("go", "go")
    assert player.game["phase"] == "bet"
    player.wait(0)
    to_school(player, "strategy")
    assert "Four of a kind" in words(player)


@pytest.mark.parametrize("page", ["strategy", "accuracy"])
def test_a_hand_is_assisted_by_the_card_and_not_by_the_schools_menu(play, page):
    player = play("--play video")
    player.press("go")
    to_school(player)
    assert not player.context.profile.video.hands["funky"].assisted
    player.choose(page)
    player.wait(0)
    assert player.context.profile.video.hands["funky"].assisted


def test_a_recent_deal_of_several_hands_says_which_it_shows(play):
    player = play("--play video --hands 5")
    player.do("go go")
    player.wait(6)
    to_school(player, "recent")
    assert "first of 5 hands" in words(player)


@pytest.mark.stress
def test_no_line_is_cut_short_in_the_narrowest_list(play):
    player = play("--play video --size 240x240")
    said = set()
    for mode in BUILT_IN:
        for card in kept_strategy(player.context.data_dir, built_in(mode))[2:]:
            player.context.stack.push(screen := CardScreen(player.context, "Card", card, print))
            for line in list(screen.lines)[::-4]:
                assert player.has_target(line)
                said |= set(player.look()["text"])
            player.context.stack.pop()
    assert not [words for words in said if "…" in words]
    assert {"Four cards of a flush", "and the like"} <= said


def test_the_menu_names_the_trainer_as_settings_does(play):
    player = play("--play video")
    player.context.change_options(VideoRecord, trainer="before")
    player.press("menu")
    player.turn_to("trainer")
    assert "Warn before the draw" in words(player)
    assert not list(layout_faults(player))


@pytest.mark.parametrize(
    ("mode", "cards", "held", "said"),
    [
        ("joker", "Jk Ks 9d 5c 2h", [0], ", joker: With one K"),
        ("deuces", "2h 2d 2s 9c 4d", [0], ", three deuces: The deuces alone"),
        ("double-double", "Ah Ad As Ac 9d", range(5), "four aces and the 9♦"),
    ],
)
@pytest.mark.slow
def test_a_lesson_is_clear_by_itself_and_adds_up(play, mode, cards, held, said):
    player = play(f"--play video --mode {mode} --cards '{cards}'")
    player.context.change_options(VideoRecord, trainer="after")
    draw(player, *held)
    assert said in words(player)
    best, yours, cost = (
        int(re.sub("[.,]", "", figure))
        for figure in re.findall(r"(?:worth|cost) \$([\d,]+\.\d\d)", words(player))
    )
    assert best - yours == cost
    assert not list(layout_faults(player))
