"""Look back: one control on the results, and one place for Compare, Review and Computer Play."""

import pytest

from game.advice.solitaire import review
from game.rules.cards import parse_cards
from game.rules.effects import Change, Effect
from game.rules.grid import DIAGONALS
from game.rules.hands import Hand
from game.scenes.games.solitaire.look_back import LookBack
from game.scenes.games.solitaire.review_layout import arrange_review
from game.ui.chrome import Frame
from game.ui.fitting import wrapped
from game.ui.theme import CORAL, LINE, MINT
from game.words.reasons import effect_words

SCENES = {"compare": "comparison", "review": "review", "computer": "computer"}


def finished(play, flags):
    player = play(f"--play solitaire --deal 9 {flags}", "240x240")
    player.do("select " * 25)
    player.wait(12)
    return player


def stops(player, notches):
    found = []
    for _ in range(notches):
        found.append(player.focus)
        player.press("next")
    return list(dict.fromkeys(found))


def test_each_part_is_a_stop_of_the_wheel_and_opens_its_page(play):
    player = finished(play, "--rival 1")
    assert "LOOK BACK" in player.text and stops(player, 6) == ["compare", "review", "computer", "go", "menu"]
    for part, scene in SCENES.items():
        player.tap(part)
        assert player.scene == scene
        player.press("back")
        assert (player.scene, player.focus) == ("solitaire", "go")
    player.turn_to("compare")
    player.do("right right")
    assert player.focus == "computer"
    player.press("next")
    assert player.focus == "go"


@pytest.mark.slow
def test_the_wheel_alone_goes_from_tab_to_tab_and_one_back_leaves(play):
    player = finished(play, "--rival 1")
    for tab in ("compare", "review", "computer"):
        player.choose(tab)
        assert player.scene == SCENES[tab]
    player.choose("go")  # skip
    assert "You lose by" in player.text and {"compare", "review", "go"} <= set(player.look()["targets"])
    player.choose("compare", "computer", "go", "review", "back")
    assert player.scene == "solitaire" and player.game["over"]
    player.choose("compare", "go")
    assert player.scene == "solitaire" and player.game["grid"] == [None] * 25


def test_a_variation_has_computer_play_alone(play):
    player = finished(play, "--mode waste")
    assert "LOOK BACK" not in player.text and player.focus == "computer"


def test_review_says_each_reason_and_lights_its_lines(play):
    player = finished(play, "")
    game = player.context.stack.top.game
    found = review(game)
    player.choose("review")
    said = 0
    for turn in found.costliest:
        move, text = found.moves[turn], " ".join(player.look()["text"])
        assert f"Card {turn + 1} of 25" in text and "Expected" not in text
        picture = player.picture().subsurface(player.context.stack.top.layout.grid)
        pixels = [picture.get_at((x, y))[:3] for x in range(picture.width) for y in range(picture.height)]
        for effect in move.reason:
            assert effect_words(effect) in text
            assert pixels.count(MINT if move.best in effect.line else CORAL) > 2 * 5 * 21
            said += 1
        player.press("select")
    assert said >= 3


@pytest.mark.parametrize("mode", ["classic", "waste", "reserve"])
def test_the_hint_gives_its_reason_on_the_smallest_screen(play, mode):
    player = play(f"--play solitaire --mode {mode} --cards 5h,6h,7h,8h,9h", "240x240")
    player.choose("cell-10", "cell-11", "cell-12", "cell-13")
    player.press("hint")
    player.wait(1)
    assert player.game["hint"] == 14 and "Hint: it fills row 3 with 5♥-6♥-7♥-8♥-9♥" in player.look()["text"]


@pytest.mark.parametrize(
    "size", [(240, 240), (240, 320), (320, 240), (320, 320), (300, 600), (479, 479), (640, 360)]
)
@pytest.mark.parametrize(("hand", "wider"), [(Hand.STRAIGHT_FLUSH, 1), (Hand.STRAIGHT, 4 / 3)])
def test_two_long_reasons_have_room(play, size, hand, wider):
    context = play().context
    page, _ = LookBack(context, context.stack.top.focus, None, {}).arrange(Frame.around(size).body)
    comment = arrange_review(page).comment
    longest = Effect(Change.BUILDS, DIAGONALS[0], hand, parse_cards("Th Jh Qh Kh"), 2)
    lines = wrapped(effect_words(longest), int((comment.width - 20) / wider))
    assert (1 + 2 * len(lines)) * LINE <= comment.height - 15
