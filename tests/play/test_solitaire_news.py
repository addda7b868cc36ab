"""What a grid's moves and its end tell the player, and that each thing is true."""

import re
from random import Random

import pytest

from build.paths import ROOT
from build.screenshots.moves import FOUR_ROYALS
from game.advice.solitaire import advise
from game.rules.cards import DECK, parse_cards
from game.rules.grid import with_card
from game.rules.hands import Hand
from game.rules.scoring import AMERICAN, CLASSIC, ENGLISH, TABLES, score_lines
from game.rules.solitaire import Solitaire
from game.scenes.games.grid.position import LastMove
from game.scenes.games.grid.results import grid_news, near_miss
from game.scenes.games.grid.story import win_size
from game.scenes.games.solitaire.averages import COMPUTER_AVERAGES, RIVAL_AVERAGES
from game.scenes.games.solitaire.ending import high_score, standing
from game.scenes.shell.navigation import Start
from game.ui.stories import WinSize
from tests.scenes.checks import layout_faults

FIVE_CARD_HANDS = {Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE, Hand.STRAIGHT_FLUSH, Hand.ROYAL_FLUSH}
CROSS = (0, 1, 2, 3, 9, 14, 19, 24, 4)  # the last cell finishes the first row and the last column


def last_move(table, cards, cells):
    before = Solitaire.dealt(table, 1, parse_cards(cards)).place(*cells[:-1])
    return LastMove(before, before.place(cells[-1]))


@pytest.mark.parametrize(
    ("table", "cards", "size"),
    [
        (CLASSIC, "2c 5d 9h Js Kc", WinSize.NONE),
        (CLASSIC, "2c 2d 9h 9s Kc", WinSize.MONEY_BACK),
        (ENGLISH, "2c 5c 9c Jc Kc", WinSize.SMALL),
        (AMERICAN, "2c 2d 2h 2s Kc", WinSize.LARGE),
        (ENGLISH, "Tc Jc Qc Kc Ac", WinSize.TOP),
    ],
)
def test_the_show_follows_the_points_on_each_score_table(table, cards, size):
    assert win_size(last_move(table, cards, range(5))) is size


def test_two_lines_earn_the_show_of_their_sum():
    assert win_size(last_move(CLASSIC, "5c 6d 7h 8s 9d 9h Kc Kd 9c", CROSS)) is WinSize.LARGE  # 120 and 100
    assert win_size(last_move(CLASSIC, "9s 6d 7h 2s 9d 3h Kc 4d 9c", CROSS)) is WinSize.SMALL  # two pairs


def test_two_lines_at_once_are_announced_over_the_grid(play):
    player = play("--play solitaire --cards '5c 6d 7h 8s 9d 9h Kc Kd 9c'", "240x240")
    player.choose(*(f"cell-{cell}" for cell in CROSS))
    player.wait(1.1)
    assert "2 lines" in player.look()["text"]
    player.wait(5)
    assert "2 lines" not in player.look()["text"] and "220" in player.look()["text"]


def test_the_averages_are_the_measured_ones():
    lines = (ROOT / "docs" / "figures.md").read_text(encoding="utf-8").splitlines()

    def means(name):
        row = next(line for line in lines if line.startswith(f"| {name}") and "±" in line)
        return [round(float(mean)) for mean in re.findall(r"([\d.]+) ±", row)]

    for rival, name in enumerate(("Pip", "Lily", "Brock", "Rusty", "Tabby", "Orrin"), 1):
        assert [RIVAL_AVERAGES[mode][rival] for mode in TABLES] == means(name)
    assert all([mean] == means(mode.title()) for mode, mean in COMPUTER_AVERAGES.items())


@pytest.mark.parametrize(
    ("mode", "score", "headings"),
    [
        ("classic", 259, ["Next: pass Pip"]),
        ("classic", 340, ["You passed Lily", "Next: pass Brock"]),
        ("english", 40, ["You passed Brock", "Next: pass Rusty"]),
        ("american", 125, ["You passed Orrin"]),
        ("waste", 157, ["1 point below the computer"]),
        ("reserve", 158, ["Level with the computer"]),
        ("shuffle", 222, ["10 points above the computer"]),
    ],
)
def test_a_score_is_measured_against_the_rivals_or_the_computer(mode, score, headings):
    assert [news.heading for news in standing(mode, score)] == headings


def test_a_record_stands_beside_the_one_that_it_broke():
    assert high_score(0, 70) == ()
    assert [(each.names[0], each.amount) for each in high_score(60, 70)] == [("Old best", 60)]
    assert [(each.names[0], each.amount) for each in high_score(70, 70)] == [("High score", 70)]


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_the_best_line_and_the_near_miss_are_true(table):
    for deal in range(1, 4):
        game = Solitaire.dealt(table, deal).place(*Random(deal).sample(range(25), 25))
        best = next(grid_news(game.grid, game.lines, game.points))
        assert {line.line: line.points for line in game.lines}[best.cells] == max(
            line.points for line in game.lines
        )
        gains = {
            (then.line, then.hand, cell, then.points - now.points)
            for cell in range(25)
            for card in DECK
            for now, then in zip(
                game.lines, score_lines(table, with_card(game.grid, cell, card)), strict=True
            )
            if then.hand in FIVE_CARD_HANDS and card not in [game.grid[each] for each in then.line]
        }
        miss = near_miss(game.grid, game.lines, game.points)
        assert miss in gains and miss.missed == max(gain for *_, gain in gains)


def test_a_near_miss_names_the_card_that_spoiled_it():
    game = Solitaire.dealt(CLASSIC, 1, parse_cards("Ah Kh 2c Jh Th")).place(*range(25))
    _, miss = grid_news(game.grid, game.lines, game.points)
    assert miss[:3] == ("Nearly a royal flush", "Row 1: 2♣ spoiled it", (0, 1, 3, 4))


def test_the_rival_passed_is_a_press_away_and_plays_in_its_own_room(play):
    player = play(f"--play solitaire --mode english --cards '{FOUR_ROYALS}'", "240x240")
    player.choose(*(f"cell-{cell}" for cell in range(25)))
    player.wait(12)
    assert "You passed Orrin" in player.text and list(layout_faults(player)) == []
    player.choose("rival")
    assert (player.game["rival"]["number"], player.game["mode"]) == (6, "english")
    assert player.context.stack.top.circuit_room == 6


@pytest.mark.parametrize(
    ("size", "options"), [("240x240", "--rival 2"), ("320x320", "--rival 2"), ("240x240", "--mode reserve")]
)
def test_a_small_screen_with_a_panel_has_the_score_table_a_press_away(play, size, options):
    player = play(f"--play solitaire {options} --deal 3", size)
    assert "Straight flush" not in player.look()["text"]
    player.choose("points")
    assert {"Flush", "Straight flush"} <= set(player.look()["text"]) and list(layout_faults(player)) == []
    player.choose("cell-0")
    assert "Straight flush" not in player.look()["text"]


def test_a_won_match_offers_the_next_rival_and_a_lost_one_does_not(play):
    player = play("--play solitaire --rival 1 --deal 34", "240x240")
    while not (game := player.context.stack.top.game).over:
        player.tap(f"cell-{advise(game.table, game.grid, game.card).cell}")
        player.wait(0.5)
    player.wait(12)
    assert "You win by" in player.text and list(layout_faults(player)) == []
    player.choose("rival")
    assert player.game["rival"]["number"] == 2
    player.context.go.play("solitaire", Start("classic", 3, flags={"rival": 6}))
    player.do("select " * 25)
    assert player.game["over"] and "rival" not in player.look()["targets"]


def test_a_new_player_s_wide_screen_has_no_zero_but_the_score(play):
    assert play("--play solitaire --deal 3", "1280x720").look()["text"].count("0") == 1


def test_a_medal_s_notice_never_leaves_the_bottom_strip(play):
    player = play("--play solitaire --deal 3", "240x240")
    player.do("select " * 25)
    screen = player.context.stack.top
    while not screen.motion.showing("medal"):
        player.wait(0.02)
    before = player.picture().subsurface(screen.frame.body).copy()
    while screen.motion.showing("medal"):
        body = player.picture().subsurface(screen.frame.body).copy()
        assert body.get_buffer().raw == before.get_buffer().raw
    assert "Medal: " in player.text


def test_attack_shows_its_points_until_it_has_hands_to_count(play):
    player = play("--play attack --mode any --deal 3", "1280x720")
    player.do("go")
    player.wait(2)
    assert "POINTS FOR A ROW" in player.text and "HANDS MADE" not in player.text
    player.do("go")
    player.wait(12)
    player.do("go")
    player.wait(2)
    assert "HANDS MADE" in player.text
