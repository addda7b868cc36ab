"""Every game, played with keys alone by a player who knows only what is spoken."""

import re

import pytest

from tests.speech.listener import Listener


@pytest.fixture
def listen(play):
    def start(arguments, size="240x240"):
        player = play(f"--speak {arguments}", size)
        return player, Listener(player)

    return start


def place_cards(listener, until):
    for _ in range(25):
        if re.search(until, listener.heard):
            return
        assert "Your card: " in listener.heard and ", empty" in listener.heard
        listener.press("RETURN")
    assert re.search(until, listener.heard)


@pytest.mark.slow
@pytest.mark.parametrize("size", ["240x240", "1280x720"])
def test_a_game_of_solitaire_and_its_review(listen, size):
    player, listener = listen("--play solitaire --deal 1", size)
    place_cards(listener, "final score")
    assert listener.number_after("final score") == player.game["score"] > 0
    assert re.search(r"Column 3: Three of a kind, 60 points \| Score \d+", listener.all_heard)
    assert re.search(r"to row \d, column \d.* was better in row \d", listener.choose("^Review"))


@pytest.mark.slow
def test_a_match_tells_each_move_of_the_rival_before_the_next_card(listen):
    player, listener = listen("--play solitaire --deal 1 --rival 2")
    heard = listener.press("RETURN").split(" | ")
    row, column = divmod(player.game["rival"]["grid"].index("Kd"), 5)
    assert heard[:3] == [
        "King of diamonds to row 3, column 3",
        f"Lily: King of diamonds to row {row + 1}, column {column + 1}",
        "Your card: Ten of spades",
    ]
    place_cards(listener, "your score")
    assert listener.number_after("your score") == player.game["score"]
    assert listener.number_after(r"\| Lily(?=,)") == player.game["rival"]["score"]


@pytest.mark.slow
def test_a_duel(listen):
    player, listener = listen("--play solitaire --mode duel --deal 1")
    place_cards(listener, "You (win|lose) by")
    scores = player.game["scores"]
    assert listener.number_after("You (?:win|lose) by") == abs(scores["rows"] - scores["columns"])


def test_a_hand_of_video_poker(listen):
    player, listener = listen("--play video --cards 'Ah As 7d 4c 2h Kd 9s 3c'")
    assert "bet, $10" in listener.press("EQUALS")
    assert "Ace of hearts, Ace of spades, Seven of diamonds" in listener.press("G")
    assert listener.press("RETURN") == "Ace of hearts, held, 1 of 5"
    listener.choose("Ace of spades")
    assert "Jacks or better pays $10" in listener.choose("^Draw")
    listener.press("S")
    assert listener.number_after("cash") == player.game["cash"]


@pytest.mark.slow
def test_a_game_of_attack_with_its_clock(listen):
    player, listener = listen("--play attack --deal 1")
    assert "Row 1: King of diamonds, Ten of spades" in listener.press("G")
    assert "Switch King of diamonds and Five of clubs | Row 1: Pair, 10 points" in listener.press(
        "RETURN", "DOWN", "RETURN"
    )
    assert (listener.wait(61), listener.wait(20)) == ("30 seconds left", "10 seconds left")
    assert listener.wait(10).startswith("Time is up")
    listener.press("G", "G", "G", "G", "G", "G")
    assert listener.number_after("Total") == player.game["score"] and player.game["phase"] == "over"


@pytest.mark.slow
def test_a_puzzle_is_solved_from_the_hosts_words(listen):
    player, listener = listen("--challenge 1")
    for _ in range(2):
        card = re.findall(r"Arrow keys to the (\w+ of \w+)", listener.heard)[-1]
        listener.choose(card)
    assert "3 stars" in listener.heard and listener.number_after("solved") == player.game["score"]


@pytest.mark.slow
def test_a_room_of_a_run(listen):
    player, listener = listen("--play run --deal 1")
    assert "Score 480 to pass" in listener.heard
    listener.choose("^Mop: A line with no hand at all scores 60")
    place_cards(listener, "Passed")
    assert "| Pip: " in listener.heard
    assert (
        "No hand, 60 points | Falling diagonal: Pair, 30 points | Falling diagonal, House rule times 3"
        in listener.all_heard
    )
    assert "3 hearts" in listener.press("S") and listener.number_after("Score") == player.game["score"]


def test_filled_cells_are_visited_and_the_lines_through_them_are_read(listen):
    _, listener = listen("--play solitaire --deal 1")
    assert listener.press("RETURN", "LEFT") == "Row 3, column 3, King of diamonds"
    names = [line.split(":")[0] for line in listener.press("L").split(" | ")]
    assert names == ["Row 3", "Column 3", "Falling diagonal", "Rising diagonal"]
    assert listener.press("RETURN") == "That cell is taken"


def test_sliders_cards_can_be_visited(listen):
    _, listener = listen("--play attack --mode slider --deal 1")
    listener.press("G")
    assert re.fullmatch(r"Row 1: .* points?", listener.press("L"))
    assert listener.go_to(r"^Row 2, column 3, \w+ of \w+$")


@pytest.mark.parametrize("keys", [(), ("G", "P"), ("G", "ESCAPE")], ids=["ready", "paused", "menu"])
def test_attacks_hidden_cards_stay_hidden(listen, keys):
    _, listener = listen("--play attack --deal 1")
    listener.all_heard = listener.press(*keys)
    listener.press("L", "S", "R", *["N"] * 30)
    assert not re.search(" of (clubs|diamonds|hearts|spades)", listener.all_heard)


@pytest.mark.parametrize("game", ["solitaire", "solitaire --mode duel", "run"])
def test_no_card_of_the_deck_is_named_before_it_is_on_show(listen, game):
    player, listener = listen(f"--play {game} --deal 1", "1280x720")
    listener.press("TAB", "RETURN", "RETURN", "L", "S", *["N"] * 45)
    on_show = {*filter(None, player.game["grid"]), player.game["card"]}
    assert len(set(re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", listener.all_heard))) == len(
        on_show
    )
