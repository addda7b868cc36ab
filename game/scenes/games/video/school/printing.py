"""A strategy card for the command line, which is always in English."""

from collections.abc import Iterator
from pathlib import Path

from game.advice.video.card import Strategy, StrategyCard
from game.background.work import Work
from game.rules.cards import card_label
from game.scenes.games.answers import Answer
from game.storage.strategies import work_out_strategy
from game.storage.tables import find_table
from game.words.strategy import headed_line, heading, line_words, notes


def printed_card(data_dir: Path, mode: str, short: bool) -> Work[Answer]:
    strategy = yield from work_out_strategy(data_dir, find_table(data_dir, mode))
    card = strategy.short if short else strategy.full
    return Answer(_data(strategy, card), "\n".join(_text(strategy, card)))


def _data(strategy: Strategy, card: StrategyCard) -> dict[str, object]:
    lines = [
        {
            "text": headed_line(card.table, line.kinds),
            "holds": [shape.notation for shape in card.holds(number)],
        }
        for number, line in enumerate(card.lines)
    ]
    figures = {"best": strategy.best_return, "variance": strategy.variance, "return": card.percent}
    return {name: round(figure, 4) for name, figure in figures.items()} | {"lines": lines}


def _text(strategy: Strategy, card: StrategyCard) -> Iterator[str]:
    yield f"{card.table.title}: this card returns {card.percent:.4f}%."
    yield f"Best play returns {strategy.best_return:.4f}%, with a variance of {strategy.variance:.4f}."
    words = [line_words(card.table, line.kinds) for line in card.lines]
    headings = [heading(card.table, line.kinds[0].wilds) for line in card.lines]
    width = max(map(len, words))
    for number, line in enumerate(card.lines):
        if not number or headings[number] != headings[number - 1]:
            yield f"\n{headings[number]}".rstrip("\n")
        kept = card.follow(line.example).positions
        faces = (f"[{face}]" if i in kept else face for i, face in enumerate(map(card_label, line.example)))
        yield f"{number + 1:3}  {words[number]:{width}}  {' '.join(faces)}"
    yield ""
    yield from notes(card.table, card.kinds)
    yield "In each example, the cards to hold are in brackets."
