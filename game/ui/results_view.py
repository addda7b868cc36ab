"""Drawing the results panel, at any moment of its story. `Ending` draws its buttons."""

from collections.abc import Callable
from typing import TypeAlias

from pygame import Rect

from game.rules.cards import Card
from game.ui.captions import Heard
from game.ui.card_motion import landing
from game.ui.cardart import CardArt, CardSize
from game.ui.confetti import draw_confetti
from game.ui.font import MEDIUM, SMALL
from game.ui.headline import LARGE_HEIGHT, SMALL_HEIGHT, draw_headline, headline
from game.ui.layout import REST, centered, columns, grid, inset, rows
from game.ui.ledger import Entry, draw_ledger, draw_name
from game.ui.lines import draw_flying_points, draw_light
from game.ui.minicards import draw_cards
from game.ui.motion import Motion, arc, portion
from game.ui.painter import Painter
from game.ui.prizes import RIBBON_HEIGHT, draw_ribbon, draw_stars, stars_width
from game.ui.results import CONFETTI, LINE, PANEL, PART, POINTS, RIBBON, STAR, TALLIED, ResultLine, Results
from game.ui.results_layout import ACROSS, ResultsLayout
from game.ui.results_news import draw_news
from game.ui.theme import CORAL, DARK_GOLD, GOLD, INK, UNIT, mix
from game.words import tr
from game.words.lists import listed
from game.words.numbers import score_figures

_LANDED = 0.7  # points fly for this share of their beat, and are added to the score in the rest
_RISE = 14

# Is given the summary's place and each line's points so far, and returns where each line's points fly to.
DrawSummary: TypeAlias = Callable[[Rect, list[int]], list[tuple[int, int]]]


def draw_results(
    painter: Painter,
    layout: ResultsLayout,
    results: Results,
    art: CardArt,
    motion: Motion,
    own_summary: DrawSummary | None = None,
) -> None:
    flights = [motion.progress((POINTS, index)) for index in range(len(results.lines))]
    with painter.shifted(*landing((0, -_RISE), (0, 0), motion.progress(PANEL))):
        painter.caption(layout.summary, heard=Heard.ALWAYS)
        for sheet in (*layout.sheets, *layout.parts):
            painter.caption(sheet, heard=Heard.IN_FULL)
        for sheet in layout.sheets:
            painter.panel(sheet)
        if layout.cells:
            painter.part(
                _draw_cards, layout.cells[0].union(layout.cells[-1]), results.cards, layout.size, art
            )
        if results.lines:
            _draw_lines(painter, layout, results, motion)
        else:
            draw_news(painter, layout.news, layout.cells, results.news, motion)
        _draw_parts(painter, layout, results, motion)
        if own_summary:
            shares = zip(results.lines, flights, strict=True)
            totals = own_summary(
                layout.summary, [round(line.points * portion(share, _LANDED, 1)) for line, share in shares]
            )
        else:
            painter.panel(layout.summary, edge=DARK_GOLD)
            totals = [_draw_score(painter, layout.score, results, motion, flights)] * len(flights)
            _draw_measures(painter, layout.measures, results, motion.reached(TALLIED))
    for line, rect, flight, total in zip(results.lines, layout.lines, flights, totals, strict=False):
        start = layout.cells[line.cells[len(line.cells) // 2]].center if line.cells else rect.center
        draw_flying_points(painter, start, total, f"+{line.points}", portion(flight, 0, _LANDED))
    if motion.showing(CONFETTI):
        draw_confetti(painter, layout.summary.unionall(layout.sheets), motion.progress(CONFETTI))


def _draw_cards(
    painter: Painter, area: Rect, cards: tuple[Card | None, ...], size: CardSize, art: CardArt
) -> None:
    draw_cards(painter, art, cards, grid(area.topleft, (ACROSS, len(cards) // ACROSS), size, 1))


def _draw_lines(painter: Painter, layout: ResultsLayout, results: Results, motion: Motion) -> None:
    wording = 0 if layout.lines[0].width >= 140 else -1
    indent = max(SMALL.width(line.places[wording]) for line in results.lines) + 2 * UNIT
    for index, (line, rect) in enumerate(zip(results.lines, layout.lines, strict=True)):
        counted, lit = motion.reached((LINE, index)), bool(line.points) and motion.showing((LINE, index))
        painter.part(_draw_line, rect, line, line.places[wording], indent, counted, lit)
        if lit:
            draw_light(painter, [layout.cells[cell] for cell in line.cells], motion.progress((LINE, index)))


def _draw_line(
    painter: Painter, rect: Rect, line: ResultLine, place: str, indent: int, counted: bool, lit: bool
) -> None:
    theme, tall = painter.theme, rect.height >= 22
    if lit or tall:
        painter.panel(inset(rect, 0, int(tall)), GOLD if lit else mix(theme.panel, theme.button, 0.5))
    room = inset(rect, UNIT + tall, 0)
    painter.caption(rect, listed((line.places[0], line.names[0], score_figures(line.points))), Heard.IN_FULL)
    if tall:  # the place goes above the name
        above, words = rows(centered(room, room.width, 2 * SMALL.height + UNIT), REST, REST)
        painter.text(line.places[0], above, INK if lit else theme.dim, "left")
    else:
        painter.text(place, room, INK if lit else theme.dim, "left")
        words = Rect(room.x + indent, room.y, room.width - indent, room.height)
    if counted:
        name, amount = (INK, INK) if lit else (theme.text, GOLD) if line.points else (theme.dim, theme.dim)
        points = painter.text(score_figures(line.points), room, amount, "right", MEDIUM if tall else SMALL)
        words.width = points.x - UNIT - words.x
        draw_name(painter, words, line.names, name)


def _draw_parts(painter: Painter, layout: ResultsLayout, results: Results, motion: Motion) -> None:
    for index, (part, rect) in enumerate(zip(results.parts, layout.parts, strict=True)):
        painter.panel(rect)
        width = 15 if rect.height >= 30 and rect.width >= stars_width(15) else 9
        words, stars = rows(centered(rect, rect.width - 6, width + 12), SMALL.height + 2, REST, gap=1)
        painter.caption(words, listed((part.name, part.score)), Heard.IN_FULL)
        if not motion.reached((PART, index)):
            painter.text(part.name, words, painter.theme.dim)
        elif SMALL.width(f"{part.name} {part.score}") <= words.width:
            painter.text(part.name, words, painter.theme.dim, "left")
            painter.text(part.score, words, align="right")
        else:
            painter.text(part.score, words.inflate(6, 0))
        stamps = [motion.progress((STAR, index, star)) for star in range(part.stars)]
        draw_stars(painter, stars.center, width, stamps)


def _draw_score(
    painter: Painter, rect: Rect, results: Results, motion: Motion, flights: list[float]
) -> tuple[int, int]:
    """Draw the score with its caption and stars, and return the place that points fly to."""
    room = rect.width - 2 * UNIT - (0 if results.stars is None else stars_width(15) + 2 * UNIT)
    final = headline(score_figures(results.score), room, rect.height - RIBBON_HEIGHT - 2)
    width, height = final.size if final else (room, SMALL_HEIGHT)
    caption, figures = rows(centered(rect, rect.width, RIBBON_HEIGHT + height), REST, height, gap=0)
    if results.ribbon and motion.reached(RIBBON):
        draw_ribbon(painter, caption.center, results.ribbon, motion.progress(RIBBON))
    else:
        painter.text(results.caption, caption, painter.theme.dim)
    number = centered(figures, width, height)
    if results.stars is not None:
        star = 21 if height == LARGE_HEIGHT and width + stars_width(21) + 4 * UNIT <= rect.width else 15
        both = centered(figures, width + stars_width(star) + 2 * UNIT, height)
        number, stars = columns(both, width, REST)
        draw_stars(
            painter,
            stars.center,
            star,
            [motion.progress((STAR, n)) for n in range(results.stars)],
            Heard.ALWAYS,
        )
    painter.caption(
        number.union(caption),
        listed((results.ribbon, results.caption, score_figures(results.score))),
        Heard.ALWAYS,
    )
    taken = [portion(flight, _LANDED, 1) for flight in flights]
    to_come = sum(round(line.points * (1 - share)) for line, share in zip(results.lines, taken, strict=True))
    jolt = max((arc(share, 2) for share in taken), default=0)
    counting = number.inflate(height * bool(to_come), 0)  # a number on the way may be wider than the last
    draw_headline(painter, counting.move(0, -jolt), score_figures(results.score - to_come))
    return number.center


def _draw_measures(painter: Painter, places: list[Rect], results: Results, known: bool) -> None:
    for (names, amount), rect in zip(results.measures, places, strict=False):
        if known:
            draw_ledger(painter, rect, [Entry(names, "…" if amount is None else score_figures(amount))])
    if results.assisted:
        painter.text(tr("Assisted"), inset(places[-1], 2, 0), CORAL, "left")
