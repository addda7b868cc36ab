"""A match against a rival. `choose` uses the wheel alone."""

import json
import os

import pytest

from build.bench.solitaire_players import rival_score
from game.cli import main
from game.rules.solitaire.match import RIVAL_NUMBERS
from game.storage.solitaire import HeadToHead, SavedSolitaire, SolitaireRecord
from game.ui.chrome import Frame
from game.ui.font import SMALL
from game.ui.rivals import RIVALS
from game.ui.theme import GOLD


@pytest.mark.slow
def test_a_match_from_the_title_screen_to_the_statistics(play):
    player = play()
    player.choose("solitaire-mode", "rival", "table", "rival-2")
    assert (player.game["mode"], player.game["rival"]["number"]) == ("american", 2)
    for placed in range(1, 26):
        player.press("select")
        assert set(player.game["rival"]["grid"]) == set(player.game["grid"])
        assert player.game["rival"]["grid"].count(None) == 25 - placed
    game = player.game
    assert game["rival"]["score"] == rival_score(2, "american", game["deal"]) > game["score"]
    player.wait(10)
    assert f"You lose by {game['rival']['score'] - game['score']}" in player.text
    player.press("select")
    assert player.scene == "comparison" and any(str(line) in player.text for line in RIVALS[2].won)
    player.choose("back", "go")
    assert player.game["rival"] == {"number": 2, "grid": [None] * 25, "score": 0}
    assert play().context.profile.record(SolitaireRecord).rivals == {"2": HeadToHead(losses=1)}


def test_a_win_is_named_and_in_practice_is_not_recorded(play):
    player = play("--play solitaire --rival 1 --deal 1 --cards 'Ts Js Qs Ks Td As'")
    player.choose(*(f"cell-{cell}" for cell in (0, 1, 2, 3, 24, *range(4, 24))))
    player.wait(12)
    assert "You beat Pip" in player.text
    assert play().context.profile.record(SolitaireRecord).rivals == {}


def test_there_is_no_hint_and_no_undo(play):
    player = play("--play solitaire --rival 3 --deal 5")
    player.press("select")
    before = player.game
    player.do("hint undo")
    player.wait(1)
    assert player.game == before and "no hint and no undo" in player.text
    assert not {"hint", "undo"} & set(player.look()["targets"])
    player.press("menu")
    assert "hint" not in player.look()["targets"]


@pytest.mark.slow
@pytest.mark.parametrize("flags", ["", "--rival 3", "--rival 3 --mode classic"])
def test_a_match_is_resumed(play, flags):
    player = play("--play solitaire --rival 3 --deal 5")
    player.do("select " * 9)
    before = player.game
    assert play(f"--play solitaire {flags}").game == before


def test_a_match_replaces_no_other_game_and_waits_while_one_is_played(play):
    play("--play solitaire --deal 4").do("select select")
    play("--play solitaire --rival 3 --deal 5").do("select")
    play("--play solitaire --mode english")
    assert play("--play solitaire --mode classic").game["deal"] == 4
    assert play("--play solitaire --rival 3").game["deal"] == 5


@pytest.mark.parametrize(("way", "rival"), [("replay", 3), ("deal go", 3), ("new", None)])
def test_only_new_game_leaves_the_rival(play, way, rival):
    player = play("--play solitaire --rival 3 --deal 5")
    player.choose("cell-0", "menu", *way.split())
    assert (player.game["rival"] or {}).get("number") == rival


def test_a_match_after_a_variation_is_classic_and_is_never_the_daily_game(play):
    play("--play solitaire --mode waste")
    assert play("--play solitaire --rival 1").game["mode"] == "classic"
    player = play("--play solitaire --rival 1 --deal daily")
    player.do("select " * 25)
    assert player.context.profile.record(SolitaireRecord).daily == {}


@pytest.mark.parametrize(
    "damage",
    [{"rival": 7}, {"rival": 0}, {"mode": "waste"}, {"rival_moves": ()}, {"rival_moves": ("discard",)}],
)
def test_a_saved_match_is_checked(damage):
    sound = {"mode": "classic", "deal": 1, "moves": ("place 1",), "rival": 2, "rival_moves": ("place 0",)}
    assert SavedSolitaire(**sound).match().theirs.placed == 1
    with pytest.raises(ValueError, match=r"rival|match|move"):
        SavedSolitaire(**sound | damage)


def test_advise_gives_a_rivals_cell(capsys):
    position = ["Ts", "Js", "Qs", "Ks", "." * 18, "Ad", "..", "As"]
    for rival in "16":
        assert main(["advise", "solitaire", "--json", "--rival", rival, *position]) == 0
    weak, best = map(json.loads, capsys.readouterr().out.splitlines())
    assert (weak["cell"], best["cell"]) == (7, 4) and weak["expected"] < best["expected"]


def test_a_match_and_a_duel_cannot_be_asked_for_at_once(capsys, tmp_path):
    assert main(["--data-dir", str(tmp_path), "--rival", "1", "--players", "2", "--script", os.devnull]) == 2
    assert "--rival does not go with --players" in capsys.readouterr().err


def test_all_that_a_rival_says_fits_the_smallest_screen():
    assert list(RIVALS) == list(RIVAL_NUMBERS)
    for rival in RIVALS.values():
        for line in (rival.greeting, *rival.ahead, *rival.behind, *rival.won, *rival.lost):
            assert SMALL.width(f"{rival.name}: {line}") <= Frame.around((240, 240)).banner_width


def test_a_rival_is_enough_to_begin_a_match_and_a_loss_is_not_told_in_gold(play):
    player = play("--rival 3 --deal 7")
    player.do("select " * 25)
    player.wait(9)
    assert "You lose" in player.text and player.context.stack.top.feedback.banner.colour != GOLD


def test_a_mode_opens_its_own_game_while_a_match_waits(play):
    play("--play solitaire --deal 5").do("select select")
    play("--rival 2").do("select")
    assert play("--play solitaire").game["rival"]["number"] == 2
    game = play("--play solitaire --mode classic").game
    assert (game["deal"], game["rival"]) == (5, None)
    assert any(play("--rival 2").game["grid"])
