"""A deck numbered 1 to 13, in which each picture's colour tells its number."""

import pygame
import pytest

from game.app import deck_prompt
from game.rules.cards import parse_card
from game.ui.cardart import LARGE, CardArt
from tests.support import pixels

ROYAL = "--play video --deck mine --cards 'Ts Js Qs Ks As'"


def colour(number):
    return 10 + 15 * number, 0, 120, 255


def write_deck(data_dir, scheme="{suit}_{number}", numbers=range(1, 14), blank=()):
    folder = data_dir / "decks" / "mine"
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    picture = pygame.Surface(LARGE)
    for suit in ("clubs", "diamonds", "hearts", "spades"):
        for number in numbers:
            picture.fill("white" if number in blank else colour(number))
            pygame.image.save(picture, folder / f"{scheme.format(suit=suit, number=number)}.png")


@pytest.fixture(autouse=True)
def numbered_deck(tmp_path):
    write_deck(tmp_path)


def royal(player):
    """Return the numbers of the pictures that are shown for a royal flush, with None for our own card."""
    player.look()
    art = player.context.art
    numbers = {colour(number): number for number in range(15)}
    cards = [parse_card(f"{rank}s") for rank in "TJQKA"]
    ours = CardArt(art.style)
    return [
        None
        if pixels(face := art.face(card, LARGE)) == pixels(ours.face(card, LARGE))
        else numbers[tuple(face.get_at((40, 60)))]
        for card in cards
    ]


def choose_the_deck(player):
    player.choose("settings", "decks", "deck", "deck")
    player.look()


@pytest.mark.parametrize(
    ("answer", "shown"),
    [("yes", [10, 11, 12, 13, 1]), ("no", [9, 10, 11, 12, 13]), ("neither", [None] * 5)],
)
def test_it_is_asked_once_with_the_picture_and_the_answer_is_kept(play, answer, shown):
    player = play("--jog")
    choose_the_deck(player)
    assert "Is this the ace?" in player.text and royal(player) == [None] * 5
    assert pygame.mask.from_threshold(player.picture(), colour(1), (4, 4, 4)).count() > 8000
    player.choose(answer)
    assert (royal(player), player.scene) == (shown, "settings-decks")
    player = play()
    player.choose("settings", "decks")
    assert (royal(player), player.scene) == (shown, "settings-decks")
    assert ("Rename its cards" in player.text) == (answer == "neither")


def test_the_answer_can_be_put_off_and_changed(play):
    player = play()
    choose_the_deck(player)
    player.choose("later")
    assert (royal(player), player.scene) == ([None] * 5, "settings-decks")
    player.choose("deck-order", "yes")
    assert royal(player)[-1] == 1
    player.choose("deck-order", "no")
    assert royal(player)[-1] == 13


def test_new_names_are_asked_about_again(play, tmp_path):
    player = play()
    choose_the_deck(player)
    player.choose("no")
    write_deck(tmp_path, "{number}_of_{suit}")
    player = play()
    player.choose("settings", "decks")
    assert (royal(player), player.scene) == ([None] * 5, "deck-question")


def test_a_blank_frame_at_one_end_of_each_suit_is_passed_over(play, tmp_path):
    write_deck(tmp_path, numbers=range(1, 15), blank=[1])
    player = play(ROYAL)
    assert royal(player) == [10, 11, 12, 13, 14] and not player.context.packs.deck_problems
    write_deck(tmp_path, numbers=range(1, 15), blank=[14])
    player = play()
    choose_the_deck(player)
    player.choose("yes")
    assert royal(player) == [10, 11, 12, 13, 1]


def test_a_script_gets_a_notice_and_our_cards_and_no_question(play):
    player = play(ROYAL)
    assert "Deck mine is unclear" in player.text
    player.wait(5)
    assert "Answer in Settings" in player.text and royal(player) == [None] * 5
    player.do("go menu")
    player.choose("title")
    player.wait(5)
    assert player.scene == "title"


@pytest.fixture
def idle(monkeypatch):
    """Lets real seconds pass for a player who is at the device, and not a script."""
    clock = [0.0]
    monkeypatch.setattr(deck_prompt, "monotonic", lambda: clock[0])

    def pass_seconds(player, seconds):
        player.look()
        player.application.in_real_time = True
        for passed in (0, seconds):
            clock[0] += passed
            player.application.after_frame()
        player.application.in_real_time = False

    return pass_seconds


def test_in_real_play_it_waits_for_a_quiet_moment_away_from_the_game(idle, play):
    player = play("--play attack --deck mine")
    player.press("go")
    idle(player, 30)
    assert (player.scene, player.game["phase"]) == ("attack", "playing")
    player.press("menu")
    idle(player, 0.5)
    player.press("next")
    idle(player, 0.7)
    assert player.scene == "menu"
    idle(player, 0.7)
    assert (player.scene, player.focus) == ("deck-question", "later")
    player.wait(1)
    player.press("select")
    idle(player, 30)
    assert player.scene == "menu"


def test_a_press_that_comes_as_it_opens_goes_to_the_screen_under_it(idle, play):
    player = play("--deck mine")
    player.turn_to("help")
    idle(player, 2)
    assert player.scene == "deck-question"
    player.press("select")
    assert player.scene == "help" and not player.context.settings.deck_answers
    player.press("back")
    idle(player, 2)
    assert player.scene == "deck-question"
