from itertools import combinations

import pytest
from pygame import Rect

from game.cues import TALLY, Cue
from game.rules.hands import Hand
from game.ui.cardart import CardArt, CardStyle
from game.ui.chrome import Frame
from game.ui.headline import LARGE_HEIGHT
from game.ui.motion import Motion
from game.ui.painter import Painter
from game.ui.results import Measure, News, Part, ResultLine, Results, judging, tallying
from game.ui.results_layout import arrange_results
from game.ui.results_news import news_places
from game.ui.results_view import draw_results
from game.ui.theme import SMALLEST_TARGET, theme_for
from game.words.hands import hand_names

ART = CardArt(CardStyle())


def lines(*points):
    names = hand_names(Hand.STRAIGHT_FLUSH)
    return tuple(ResultLine(("Column 5",), names, each, (0, 1, 2, 3, 4)) for each in points)


PAR, HIGH = Measure(("Par",), 595), Measure(("High score", "High"), 2500)
GRID = Results(
    tuple(range(25)), lines(*[300] * 12), "FINAL SCORE", 3600, (PAR, HIGH), None, (), "New high score", True
)
ROUND = Results(tuple(range(20)), lines(70, 0, 250, 10), "ROUND 1", 330, (PAR, HIGH), 2, ribbon="A record")
GAME = ROUND._replace(score=6000, stars=None, parts=(Part("Round 3", "2000/2000", 3),) * 3, assisted=True)
NO_CARDS = Results((), (ResultLine(("Hand 10",), ("A low pair",), 1),) * 10, "RIGHT", 10, stars=3)
NEWS = GRID._replace(
    lines=(),
    news=(
        News("You passed Brock", "Brock averages 389", rival=3),
        News("Next: pass Rusty", "Rusty averages 474", rival=4),
        News("Best: Three of a kind", "Column 5, 500 points", (0, 1, 2, 3, 4)),
        News("Nearly a straight flush", "Column 5: 10♣ spoiled it", (0, 1, 2, 3)),
    ),
)


def labels(results, size=(240, 240), motion=None):
    theme = theme_for("green", False)
    painter = Painter(theme)
    painter.begin(size, theme)
    layout = arrange_results(Frame.around(size).body, results, 3)
    draw_results(painter, layout, results, ART, motion or Motion())
    return layout, painter.labels


@pytest.mark.slow
@pytest.mark.parametrize("results", [GRID, GRID._replace(stars=3), ROUND, GAME, NO_CARDS, NEWS])
def test_it_all_fits_on_any_canvas(results):
    for size in [(width, height) for width in range(240, 700, 40) for height in range(240, 560, 40)]:
        layout, drawn = labels(results, size)
        boxes = [*layout.sheets, *layout.parts, layout.summary, *layout.buttons]
        assert all(Frame.around(size).body.contains(box) for box in boxes), size
        assert min(min(button.size) for button in layout.buttons) >= SMALLEST_TARGET
        assert all(
            label.room.left <= label.rect.left <= label.rect.right <= label.room.right for label in drawn
        )
        for group in (boxes, [*layout.cells, *(label.rect for label in drawn)]):
            assert not any(Rect.colliderect(*pair) for pair in combinations(group, 2)), size
        assert str(results.score) in [label.text for label in drawn]


def test_all_four_pieces_of_news_fit_and_the_score_is_not_counted_again():
    for size in ((240, 240), (320, 240), (240, 320), (320, 320), (640, 360)):
        assert len(news_places(labels(NEWS, size)[0].news, NEWS.news)) == 4, size
    motion = Motion()
    motion.tell(*tallying(NEWS))
    while motion.moving:
        assert "3600" in [label.text for label in labels(NEWS, motion=motion)[1]]
        motion.step()


def test_the_score_climbs_line_by_line_and_nothing_is_given_away():
    heard, scores = [], []
    motion = Motion(heard.append)
    motion.tell(*tallying(ROUND), *judging(ROUND, Cue.RECORD))
    while motion.moving:
        _, drawn = labels(ROUND, motion=motion)
        words = [label.text for label in drawn]
        scores += [int(label.text) for label in drawn if label.text.isdigit() and label.rect.height > 20]
        assert ("250" in words[:12]) == (len(heard) >= 2)
        assert "2500" not in words or scores[-1] == 330
        assert "A record" not in words or Cue.RECORD in heard
        motion.step()
    assert scores == sorted(scores)
    assert {0, 70, 320, 330} <= set(scores)
    assert heard == [TALLY[2], TALLY[4], TALLY[7], Cue.STAR, Cue.STAR, Cue.RECORD]
    assert {"A record", "2500"} <= set(words)


def test_the_score_keeps_its_large_letters_all_the_way_up():
    results = ROUND._replace(lines=lines(100, 11), score=111)  # most numbers before it are wider
    motion = Motion()
    motion.tell(*tallying(results))
    while motion.moving:
        assert max(label.rect.height for label in labels(results, motion=motion)[1]) == LARGE_HEIGHT
        motion.step()
