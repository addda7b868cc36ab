"""What the command line prints, always in English: the best holds of a typed hand, and a strategy card."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from game.background.work import Work
from game.rules.cards import card_label, card_labels, parse_card
from game.scenes.games.answers import Advisor, Answer, Question, card_list, spaced
from game.storage.tables import find_table

if TYPE_CHECKING:
    from game.advice.video.card import Strategy, StrategyCard

_HOLDS_SHOWN = 5


def _answer(question: Question) -> Answer:
    from game.advice.video import analyse, describe, odds
    from game.words.holds import hold_words

    table, cards = find_table(question.data_dir, question.mode), [parse_card(word) for word in question.words]
    holds = analyse(table, cards)
    kept = [[cards[position] for position in sorted(hold.positions)] for hold in holds]
    chances = odds(table, cards)
    listed = [
        {"hold": card_list(held), "ev": hold.ev, "odds": chances[hold.positions].counts}
        for held, hold in zip(kept, holds, strict=True)
    ]
    play = card_labels(kept[0])
    lines = [f"{table.title}: hold {play}. The best holds, with their mean pay for a bet of 1:"]
    for hold in holds[:_HOLDS_SHOWN]:
        faces = [card_label(card) if index in hold.positions else "-" for index, card in enumerate(cards)]
        lines.append(f"{spaced(faces)}{hold.ev:11.4f}  {hold_words(describe(table, cards, hold.positions))}")
    return Answer({"hold": listed[0]["hold"], "ev": holds[0].ev, "holds": listed}, "\n".join(lines))


def _card_data(strategy: "Strategy", card: "StrategyCard") -> dict[str, object]:
    from game.words.strategy import headed_line

    lines = [
        {
            "text": headed_line(card.table, line.kinds),
            "holds": [shape.notation for shape in card.holds(number)],
        }
        for number, line in enumerate(card.lines)
    ]
    figures = {"best": strategy.best_return, "variance": strategy.variance, "return": card.percent}
    return {name: round(figure, 4) for name, figure in figures.items()} | {"lines": lines}


def _card_text(strategy: "Strategy", card: "StrategyCard") -> Iterator[str]:
    from game.words.strategy import heading, line_words, notes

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


class _Advisor(Advisor):
    def strategy_card(self, data_dir: Path, mode: str, *, short: bool) -> Work[Answer]:
        from game.storage.strategies import work_out_strategy

        strategy = yield from work_out_strategy(data_dir, find_table(data_dir, mode))
        card = strategy.short if short else strategy.full
        return Answer(_card_data(strategy, card), "\n".join(_card_text(strategy, card)))


ADVISOR = _Advisor("5 cards", _answer)
