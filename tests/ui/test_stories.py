"""The shared beats, and what draws them."""

import pygame
import pytest
from pygame import Rect

from game.cues import Cue
from game.ui import sprites
from game.ui.card_motion import landing
from game.ui.chrome import Frame
from game.ui.headline import LARGE_HEIGHT, SMALL_HEIGHT, draw_headline, headline
from game.ui.lines import draw_light
from game.ui.medals import draw_plaque, plaque_rect
from game.ui.motion import NEWS, Motion
from game.ui.painter import Painter
from game.ui.prizes import draw_coins
from game.ui.stories import TOP_HAND, TURN, WinSize, hop_height, turning, winning
from game.ui.theme import CREAM, theme_for
from game.ui.wins import draw_finish, draw_top_hand
from tests.support import pixels

SIZE = (240, 240)
TABLE = Rect(0, 15, 240, 185)


def painted(draw):
    theme = theme_for("green", False)
    painter, canvas = Painter(theme), pygame.Surface(SIZE)
    painter.begin(SIZE, theme)
    draw(painter)
    painter.finish(canvas)
    return canvas, [label.text for label in painter.labels]


def moments(motion):
    while motion.moving:
        yield
        motion.step()
    yield


@pytest.mark.parametrize("suspense", [False, True])
@pytest.mark.parametrize("size", WinSize)
def test_a_win_is_neither_named_nor_heard_until_the_last_card_has_turned(size, suspense):
    heard = []
    motion = Motion(heard.append)
    motion.tell(*turning([1, 2, 4], suspense=suspense), *winning(size))
    for _ in moments(motion):
        turns = [motion.progress((TURN, place)) for place in (1, 2, 4)]
        assert turns == sorted(turns, reverse=True)
        assert motion.reached(NEWS) == (size.cue in heard) == (turns[-1] == 1)
    assert motion.telling == motion.showing(TOP_HAND) == (size is WinSize.TOP)


def test_in_suspense_the_last_card_waits_until_the_others_have_been_seen():
    motion = Motion()
    motion.tell(*turning([0, 1], suspense=True))
    waiting = [motion.progress((TURN, 0)) == 1 and not motion.reached((TURN, 1)) for _ in moments(motion)]
    assert sum(waiting) == 30


@pytest.mark.parametrize(("size", "together"), [(WinSize.SMALL, True), (WinSize.LARGE, False)])
def test_cards_hop_together_for_a_small_win_and_in_a_wave_for_a_large_one(size, together):
    motion = Motion()
    motion.tell(*winning(size))
    heights = [[hop_height(motion, order) for order in range(5)] for _ in moments(motion)]
    assert all(len(set(moment)) == 1 for moment in heights) == together
    assert min(map(max, zip(*heights, strict=True))) >= 6
    assert heights[-1] == [0] * 5


def test_a_large_win_with_no_motion_is_one_sound():
    heard = []
    motion = Motion(heard.append)
    motion.tempo = 0
    motion.tell(*turning(range(5)), *winning(WinSize.LARGE))
    assert heard == [Cue.BIG_WIN]


def test_a_card_lands_two_pixels_past_its_place_and_comes_back():
    way = [landing((0, 0), (100, 0), step / 10)[0] for step in range(11)]
    assert (way[0], max(way), way[-1]) == (0, 102, 100)


def test_the_light_visits_each_card_in_order_and_leaves_none_lit():
    cells = [Rect(40 * order, 50, 30, 36) for order in range(5)]
    bare, _ = painted(lambda _: None)
    first_lit = {}
    for step in range(17):
        canvas, _ = painted(lambda painter, step=step: draw_light(painter, cells, step / 16))
        for order, cell in enumerate(cells):
            if canvas.get_at(cell.center) != bare.get_at(cell.center):
                first_lit.setdefault(order, step)
    assert list(first_lit) == [0, 1, 2, 3, 4]
    assert len(set(first_lit.values())) == 5
    assert pixels(canvas) == pixels(bare)


def test_coins_keep_to_their_area():
    bare, _ = painted(lambda _: None)
    for step in range(1, 10):
        canvas, _ = painted(lambda painter, step=step: draw_coins(painter, TABLE, step / 10))
        assert pixels(canvas) != pixels(bare)
        canvas.blit(bare, TABLE, TABLE)
        assert pixels(canvas) == pixels(bare)


def test_a_headline_takes_the_largest_letters_that_fit():
    assert headline("Royal flush", 234, 80).size[1] == 2 * LARGE_HEIGHT
    assert headline("Royal flush", 234, 60).size[1] == SMALL_HEIGHT
    assert headline("Royal flush", 400, 80).size[1] == LARGE_HEIGHT


def test_words_that_the_large_letters_lack_are_still_shown():
    assert painted(lambda painter: draw_headline(painter, TABLE, "Café & co"))[1] == ["Café & co"]


def test_the_top_hand_takes_the_place_of_the_text_under_it():
    def draw(painter):
        painter.text("under", TABLE)
        painter.text("below", Rect(0, 210, 240, 10))
        cards = [(sprites.panel((40, 50), CREAM), (44 * order, 100)) for order in range(5)]
        draw_top_hand(painter, TABLE, cards, "Natural royal flush", "$4,000", 1)

    assert painted(draw)[1] == ["below", "Natural royal flush", "$4,000"]


def test_the_finish_says_its_words():
    assert painted(lambda painter: draw_finish(painter, TABLE, "Time's up", 0.5))[1] == ["Time's up"]


@pytest.mark.parametrize("keys", [["apple"], ["apple", "star", "broom", "castle"]])
def test_medals_at_rest_cover_nothing_above_the_bottom_strip(keys):
    footer, words = Frame.around(SIZE).footer, "Medal: Top of the Class"
    place, above = plaque_rect(footer, words, len(keys)), Rect(0, 0, SIZE[0], footer.y)
    canvas, labels = painted(lambda painter: draw_plaque(painter, place, words, keys, 1))
    bare, _ = painted(lambda _: None)
    assert labels == [words] and pixels(canvas.subsurface(above)) == pixels(bare.subsurface(above))
