"""What a match counts as: a deal seen before wins nothing, giving up is a loss, and waiting is neither."""

import json

import pytest

from game.rules.circuit import match as host_match
from game.rules.solitaire import MODES
from game.rules.solitaire.match import Match
from game.scenes.games.registry import open_store
from game.scenes.games.solitaire.advice import rival_cell
from game.storage.circuit import CircuitRecord
from game.storage.solitaire import HeadToHead, SavedSolitaire, SolitaireRecord
from tests.scenes.checks import layout_faults

DEAL = 77
MATCH = f"--rival 1 --deal {DEAL}"


def record_of(player):
    return player.context.profile.record(SolitaireRecord)


def play_well(player, placed=0):
    """Place the rest of the cards as the fourth rival would, which beats the first on this deal."""
    game = MODES[player.game["mode"]].dealt(DEAL)
    for index in range(25):
        cell = rival_cell(Match(4, game, game))
        game = game.place(cell)
        if index >= placed:
            player.choose_by_id(f"cell-{cell}")
    assert player.game["score"] > player.game["rival"]["score"]


def test_a_deal_wins_once_however_often_it_is_played(play):
    player = play(MATCH, "240x240")
    play_well(player)
    player.wait(12)
    assert "You beat Pip" in player.text
    player.choose("menu", "replay")
    assert "wins nothing" in player.text
    play_well(player)
    player.wait(12)
    assert "wins nothing" in player.text and "NO WIN" in player.text and "You beat" not in player.text
    assert list(layout_faults(player)) == []
    player.choose("compare")
    assert "no win" in player.text and "You win" not in player.text
    assert record_of(play()).rivals == {"1": HeadToHead(wins=1)}


def test_a_waiting_match_wins_nothing_once_its_deal_is_played_alone(play):
    play(MATCH).choose("cell-0")
    play(f"--play solitaire --deal {DEAL}").do("select")
    assert record_of(play("--rival 1")).game.match().seen_before


def test_a_seen_deal_can_still_be_lost(play):
    play(f"--play solitaire --deal {DEAL}").do("select")
    player = play(f"--rival 3 --deal {DEAL}")
    player.do("select " * 25)
    assert player.game["assisted"] and record_of(player).rivals == {"3": HeadToHead(losses=1)}


@pytest.mark.parametrize("route", ["new", "replay", "deal go"])
def test_the_menu_says_that_giving_up_is_a_loss_and_it_is_one(play, route):
    player = play(MATCH, "240x240")
    player.press("select")
    player.choose("menu")
    player.turn_to(route.split()[0])
    assert "Counts as a loss" in player.look()["label"]
    assert {"Counts as a loss", "Play this deal again", "Enter a deal number"} <= set(player.look()["text"])
    player.choose(*route.split())
    assert not any(player.game["grid"])
    player.choose("menu")
    assert "restore" not in player.look()["targets"] and "loss" not in player.text
    player = play("--rival 1")
    assert not any(player.game["grid"]) and record_of(player).rivals == {"1": HeadToHead(losses=1)}


@pytest.mark.parametrize(("cards", "losses"), [(0, 0), (1, 1)])
def test_a_deal_on_the_command_line_gives_up_a_match_after_its_first_card(play, cards, losses):
    play(MATCH).do("select " * cards)
    play("--rival 1 --deal 5")
    assert record_of(play("--rival 1 --deal 6")).against(1) == HeadToHead(losses=losses)


def test_each_rival_and_score_table_keeps_its_match_and_waiting_is_no_loss(play):
    flags = ["--rival 1 --mode classic", "--rival 2 --mode classic", "--rival 1 --mode english"]
    games = []
    for each in flags:
        (player := play(each)).do("select select")
        games.append(player.game)
    player.choose("menu", "title", "solitaire-mode", "rival")
    assert player.look()["text"].count("Continue") == 1
    player.choose("rival-3", "menu", "new")
    play("--play solitaire --deal 9").do("select")
    assert [play(each).game for each in flags] == games
    assert record_of(play()).rivals == {}


def test_a_match_that_another_copy_gave_up_cannot_be_played_on(play, tmp_path):
    player = play(MATCH)
    player.choose("cell-0")
    player.application.store.flush()
    other = open_store(tmp_path)
    record = other.profile.record(SolitaireRecord)
    record.give_up(record.current)
    record.put(SavedSolitaire(mode="classic", deal=9))
    other.close()
    assert "Another copy" in player.text and (player.game["deal"], player.game["rival"]) == (9, None)


def old_match(rival, deal):
    return {"mode": "classic", "deal": deal, "moves": ["place 3"], "rival": rival, "rival_moves": ["place 4"]}


def write_old_save(folder, replaced):
    solitaire = {"games": {"match": old_match(2, 5)}, "current": "match", "replaced": replaced}
    (folder / "save.json").write_text(json.dumps({"version": 2, "solitaire": solitaire}))


def test_both_matches_of_a_released_save_wait_for_their_rivals(play, tmp_path):
    write_old_save(tmp_path, old_match(1, 6))
    player = play("--play solitaire")
    assert (player.game["deal"], player.game["rival"]["number"]) == (5, 2) and not player.context.notices
    assert play("--rival 1").game["deal"] == 6 and record_of(play()).rivals == {}


def test_a_released_save_s_second_match_with_one_rival_comes_back_at_the_cost_of_the_first(play, tmp_path):
    write_old_save(tmp_path, old_match(2, 6))
    player = play("--play solitaire")
    player.choose("menu")
    player.turn_to("restore")
    assert "Counts as a loss" in player.look()["label"]
    player.press("select")
    assert player.game["deal"] == 6 and record_of(player).rivals == {"2": HeadToHead(losses=1)}


@pytest.fixture
def host(play, monkeypatch):
    """Return a function that opens the first room's match, which is always on the same deal."""
    monkeypatch.setattr(host_match, "fresh_deal", lambda: DEAL)

    def open_match():
        player = play()
        player.choose("circuit")
        player.choose_by_id("challenge-10")
        return player

    return open_match


def test_a_host_is_beaten_on_a_fresh_deal_which_then_wins_nothing_elsewhere(play, host):
    play_well(player := host())
    assert player.context.profile.record(CircuitRecord).hosts_beaten == [1]
    play_well(player := play(MATCH))
    assert record_of(player).rivals == {}


@pytest.mark.parametrize("placed", [0, 1])
def test_a_host_gives_no_star_or_prize_for_a_deal_seen_before_or_during_the_match(play, host, placed):
    if placed:
        game = MODES[(player := host()).game["mode"]].dealt(DEAL)
        player.choose_by_id(f"cell-{rival_cell(Match(4, game, game))}")
    play(f"--play solitaire --deal {DEAL}").do("select")
    play_well(player := host(), placed)
    player.wait(12)
    assert player.game["challenge"]["stars"] == 0 and "wins nothing" in player.text
    assert player.context.profile.record(CircuitRecord).hosts_beaten == []


def test_restart_after_the_first_card_is_one_loss_to_the_host_and_leaving_is_none(host):
    host().choose("menu", "new", "cell-0", "menu", "leave")
    player = host()
    assert player.game["grid"][0] and not player.game["assisted"]
    player.choose("menu")
    assert "Counts as a loss" in player.text
    player.choose("new")
    standing = player.context.profile.record(CircuitRecord).standing(10)
    assert (standing.failures, standing.playing) == (1, None)
